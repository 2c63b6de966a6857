import { ALERT_CLASSES } from "@aab/core/classes";
import { toCsvText } from "@aab/tables/csv";
import { type CsvCell, FACT_COLUMNS, fixed } from "@aab/triage/choices";
import { sexagesimalOf } from "./coordinates.ts";
import type { Selection, Taken } from "./taken.ts";
import { knownText } from "./words.ts";

type Columns = Record<string, (target: Taken) => CsvCell>;

function tableOf(targets: readonly Taken[], columns: Columns): string {
  const cells = Object.values(columns);
  return toCsvText([Object.keys(columns), ...targets.map((target) => cells.map((cell) => cell(target)))]);
}

const known = ({ listed }: Taken) => listed?.known.map(knownText).join("; ");
const note = ({ choice }: Taken) => choice?.note;
const { ra, dec, ...measurements } = FACT_COLUMNS;

/** Its columns are the same whatever was asked for, so that a script can rely on them. */
export function targetsCsv({ targets }: Selection): string {
  const probabilities = ALERT_CLASSES.map((name) => [
    `p_${name}`,
    ({ listed }: Taken) => fixed(listed?.probabilities[name], 4),
  ]);
  return tableOf(targets, {
    rank: ({ listed }) => listed?.rank,
    oid: ({ oid }) => oid,
    candid: ({ candid }) => candid,
    ra,
    dec,
    // In one cell, since a spreadsheet takes a signed declination for a formula.
    sexagesimal: (target) => sexagesimalOf(target).join(" "),
    survey: ({ listed }) => listed?.survey,
    ...measurements,
    galactic_latitude: ({ listed }) => fixed(listed?.galacticLatitude, 2),
    probability: ({ listed }) => fixed(listed?.probability, 4),
    ...Object.fromEntries(probabilities),
    reasons: ({ listed }) => listed?.reasons.join("; "),
    model_class: ({ listed }) => listed?.opinion?.class,
    model_agrees: ({ listed }) => listed?.opinion?.agrees,
    known,
    best_airmass: ({ visibility }) => fixed(visibility?.bestAirmass, 3),
    best_time: ({ visibility }) => (visibility?.bestAirmass ? visibility.bestTime : null),
    hours_up: ({ visibility }) => fixed(visibility?.hoursUp, 2),
    moon_distance: ({ visibility }) => fixed(visibility?.moonDistance, 1),
    link: ({ listed }) => listed?.links[0]?.url,
    saved_as: ({ choice }) => choice?.label,
    note,
  });
}

/** TOM Toolkit keeps the columns after `epoch` as a target's extras. It takes any text for true, so false is empty. */
export function tomCsv({ targets }: Selection): string {
  const extras = Object.entries<Columns[string]>({ ...measurements, known, note }).map(([name, cellOf]) => [
    name,
    (target: Taken) => (cellOf(target) === false ? null : cellOf(target)),
  ]);
  return tableOf(targets, {
    name: ({ oid, simulated }) => (simulated ? `SIMULATED-${oid}` : oid),
    type: () => "SIDEREAL",
    ra,
    dec,
    epoch: () => 2000,
    ...Object.fromEntries(extras),
  });
}
