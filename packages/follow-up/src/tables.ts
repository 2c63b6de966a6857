import { ALERT_CLASSES } from "@aab/core/classes";
import { toCsvText } from "@aab/tables/csv";
import { type CsvCell, FACT_COLUMNS, fixed, LAST_FACT_COLUMNS } from "@aab/triage/choices";
import { directionOf } from "@aab/triage/terms";
import { sexagesimalOf } from "./coordinates.ts";
import type { Selection, Taken } from "./taken.ts";
import { knownText, otherIdsOf } from "./words.ts";

type Columns = Record<string, (target: Taken) => CsvCell>;

function tableOf(targets: readonly Taken[], columns: Columns): string {
  const cells = Object.values(columns);
  return toCsvText([Object.keys(columns), ...targets.map((target) => cells.map((cell) => cell(target)))]);
}

const known = ({ listed }: Taken) => listed?.known.map(knownText).join("; ");
const note = ({ choice }: Taken) => choice?.note;
const disagreement = ({ choice }: Taken) => choice?.disagreement;
const { ra, dec, ...measurements } = FACT_COLUMNS;

/** Rules of thumb give no probability. */
const scored = ({ listed }: Taken) => (listed?.byRules ? null : listed);

/** The columns of format 1. Scripts rely on their places, so a new one goes after them. */
const FIRST_COLUMNS: Columns = {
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
  probability: (target) => fixed(scored(target)?.probability, 4),
  ...Object.fromEntries(
    ALERT_CLASSES.map((name) => [
      `p_${name}`,
      (target: Taken) => fixed(scored(target)?.probabilities[name], 4),
    ]),
  ),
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
};

const OBJECT_COLUMNS: Columns = {
  ...LAST_FACT_COLUMNS,
  trend: directionOf,
  peak_magnitude: ({ listed }) => fixed(listed?.peak?.magnitude, 3),
  peak_band: ({ listed }) => listed?.peak?.band,
  peak_mjd: ({ listed }) => fixed(listed?.peak?.mjd, 5),
  last_limit_magnitude: ({ listed }) => fixed(listed?.lastLimit?.magnitude, 3),
  last_limit_band: ({ listed }) => listed?.lastLimit?.band,
  last_limit_mjd: ({ listed }) => fixed(listed?.lastLimit?.mjd, 5),
  g_minus_r: ({ listed }) => fixed(listed?.colour, 3),
  g_minus_r_error: ({ listed }) => fixed(listed?.colourError, 3),
  host_offset_arcsec: ({ listed }) => fixed(listed?.hostOffset, 2),
  redshift: ({ listed }) => listed?.redshift,
  absolute_magnitude: ({ listed }) => fixed(listed?.absoluteMagnitude, 2),
  other_ids: ({ listed }) => listed && otherIdsOf(listed).join(" "),
  flags: ({ listed }) => listed?.flags.join(" "),
};

/** Its columns are the same whatever was asked for, so that a script can rely on them. */
export function targetsCsv({ targets, list }: Selection): string {
  return tableOf(targets, {
    ...FIRST_COLUMNS,
    ...OBJECT_COLUMNS,
    by_rules: ({ listed }) => listed?.byRules,
    standing: ({ listed }) => listed?.standing,
    order: ({ listed }) => (listed?.rank ? list.order : null),
    disagreement,
  });
}

/** The table that stands beside a list of format 1, unless somebody has edited it. */
export const firstColumnsCsv = ({ targets }: Selection): string => tableOf(targets, FIRST_COLUMNS);

/** TOM Toolkit keeps the columns after `epoch` as a target's extras. It takes any text for true, so false is empty. */
export function tomCsv({ targets }: Selection): string {
  const extras = Object.entries<Columns[string]>({
    ...measurements,
    known,
    note,
    ...OBJECT_COLUMNS,
    disagreement,
  }).map(([name, cellOf]) => [name, (target: Taken) => (cellOf(target) === false ? null : cellOf(target))]);
  return tableOf(targets, {
    name: ({ oid, simulated }) => (simulated ? `SIMULATED-${oid}` : oid),
    type: () => "SIDEREAL",
    ra,
    dec,
    epoch: () => 2000,
    ...Object.fromEntries(extras),
  });
}
