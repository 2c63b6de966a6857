import { someOf } from "@aab/core";
import { sexagesimalOf } from "./coordinates.ts";
import { inObservingOrder, type Telescope } from "./observing-order.ts";
import { nightOf, type Selection, type Taken } from "./taken.ts";
import { magnitudeText, otherIdsOf, SIMULATED_WARNING } from "./words.ts";

export const KECK: Telescope = { name: "Keck", latitude: 19.8263, longitude: -155.4747 };
export const PALOMAR: Telescope = { name: "Palomar", latitude: 33.3563, longitude: -116.865 };

const LOW_AIRMASS = 2;
const LONGEST_NOTE = 300;

/** Any other character could start a comment, a field or a line of its own. */
const safe = (text: string) => text.replace(/[^\w.+-]/g, "_");

/** Distinct names of at most `most` characters. A long ID keeps its end, which is where neighbours differ. */
function namesOf(targets: readonly Taken[], most: number): Map<Taken, string> {
  const used = new Set<string>();
  const names = targets.map((target) => {
    const [oid, { simulated }] = [safe(target.oid), target];
    const fitted = (suffix: string) => {
      const prefix = simulated ? "SIM" : oid.length + suffix.length > most ? "x" : "";
      return (
        prefix +
        (simulated ? oid.replace(/^SIM/, "") : oid).slice(-(most - prefix.length - suffix.length)) +
        suffix
      );
    };
    let name = fitted("");
    for (let copy = 2; used.has(name.toLowerCase()); copy++) name = fitted(`_${copy}`);
    used.add(name.toLowerCase());
    return [target, name] as const;
  });
  return new Map(names);
}

const SPELLINGS: [RegExp, string][] = [
  [/[\p{M}\p{Cf}]/gu, ""],
  [/[“”]|′′/g, '"'],
  [/[‘’′]/g, "'"],
  [/[\p{Pd}−]/gu, "-"],
  [/[\\⁄]/g, "/"],
  [/±/g, "+/-"],
  [/°/g, " deg"],
  [/≈/g, "~"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/α/g, "alpha"],
  [/β/g, "beta"],
  [/[\s\p{Cc}]+/gu, " "],
  [/[^ -~]+/g, "?"],
];

/** One line of printable ASCII. */
const asciiOf = (text: string) =>
  SPELLINGS.reduce((so, [from, to]) => so.replace(from, to), text.normalize("NFKD")).trim();

const noteOf = ({ choice }: Taken) => asciiOf(choice?.note ?? "");

/** A list of no alerts, for no site, has no night of its own. */
const nightFor = ({ list }: Selection) => nightOf(list) ?? new Date().toISOString().slice(0, 10);

type Entry = ReturnType<typeof inObservingOrder<Taken>>[number];

const planOf = (selection: Selection, telescope: Telescope) =>
  inObservingOrder(selection.targets, telescope, nightFor(selection));

const isLow = ({ bestAirmass }: Entry) => bestAirmass !== null && bestAirmass > LOW_AIRMASS;

/** In ASCII, for a telescope's software. */
function remarkOn(entry: Entry, night: string): string {
  const { target, bestAirmass } = entry;
  const { oid, simulated, mjd, listed, classifiedAs, choice } = target;
  const note = noteOf(target);
  const magnitude = magnitudeText({ ...target, magnitudeError: null });
  const when = mjd === null ? "" : ` at MJD ${mjd.toFixed(2)}`;
  return [
    `${simulated ? "SIMULATED " : ""}${safe(oid)}`,
    bestAirmass === null && `NEVER RISES in the night of ${night}`,
    isLow(entry) && `LOW: airmass ${bestAirmass?.toFixed(1)} at best`,
    magnitude && magnitude + when,
    classifiedAs && `classified as ${classifiedAs.split(" ").map(safe).join(" ")}`,
    ...(listed ? otherIdsOf(listed) : []).map((id) => `also ${safe(id)}`),
    choice?.disagreement && `people disagree: ${asciiOf(choice.disagreement)}`,
    note && `note: ${note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE)}...` : note}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Names go by the list's own order, so that they do not change with the night. */
function entriesOf(selection: Selection, telescope: Telescope, longestName: number) {
  const [names, night] = [namesOf(selection.targets, longestName), nightFor(selection)];
  return planOf(selection, telescope).map((entry) => ({
    target: entry.target,
    name: String(names.get(entry.target)),
    remark: remarkOn(entry, night),
  }));
}

export function keckStarlist(selection: Selection): string {
  const lines = entriesOf(selection, KECK, 15).flatMap(({ name, target, remark }) => [
    `# ${remark}`,
    `${name.padEnd(16)}${sexagesimalOf(target, " ").join(" ")} 2000.0${target.magnitude === null ? "" : ` vmag=${target.magnitude.toFixed(1)}`}`,
  ]);
  if (selection.targets.some(({ simulated }) => simulated)) lines.unshift(`# ${SIMULATED_WARNING}`);
  return lines.map((line) => `${line}\n`).join("");
}

/** Every line must be an entry, so there is no comment on a line of its own. */
export function palomarStarlist(selection: Selection): string {
  return entriesOf(selection, PALOMAR, 18)
    .map(
      ({ name, target, remark }) =>
        `${[name.padEnd(18), ...sexagesimalOf(target, " "), "2000.0", `! ${remark}`].join("  ")}\n`,
    )
    .join("");
}

export function starlistNotices(selection: Selection, telescope: Telescope): string[] {
  const [plan, site] = [planOf(selection, telescope), selection.list.observing?.site];
  if (plan.length === 0) return [];
  const where = `at ${telescope.name} on the night of ${nightFor(selection)}`;
  const isElsewhere =
    site && Math.hypot(site.latitude - telescope.latitude, site.longitude - telescope.longitude) > 1;
  const those = (what: string, isSo: (entry: Entry) => boolean) => {
    const oids = plan.filter(isSo).map(({ target }) => target.oid);
    return oids.length > 0 && `${what}: ${someOf(oids, 20)}.`;
  };
  return [
    !site && `The list has no site or night, so the starlist is in the order for observing ${where}.`,
    isElsewhere &&
      `The list was made for ${site.name}, but the starlist is in the order for observing ${where}.`,
    those(
      `Never above the horizon in the dark ${where}, so marked and put last`,
      (one) => one.bestAirmass === null,
    ),
    those(`Never as high as airmass ${LOW_AIRMASS} ${where}, so marked as low`, isLow),
    those(
      `Notes are cut to ${LONGEST_NOTE} characters in a starlist, and are whole in the CSV`,
      ({ target }) => noteOf(target).length > LONGEST_NOTE,
    ),
  ].filter((notice) => typeof notice === "string");
}
