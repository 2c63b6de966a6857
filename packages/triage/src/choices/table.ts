// The file of a scanner's choices. The page writes it, and both the page and Node read it.
import { type AlertClass, BANDS } from "@aab/core/classes";
import {
  digitsOf,
  isBlank,
  isScientific,
  isSpreadsheetError,
  labelIn,
  looksRounded,
  lostId,
  type NamedRow,
  type NamedTable,
  numberReader,
  parseTable,
  roundedId,
} from "@aab/tables/cells";
import { toCsvText } from "@aab/tables/csv";
import type { Target } from "../shortlist.ts";
import { FACT_COLUMNS, type Facts, fixed, LAST_FACT_COLUMNS } from "./facts.ts";

export const STANCES = ["saved", "rejected", "undecided"] as const;
export type Stance = (typeof STANCES)[number];

/** An undecided one holds a note, or takes back an earlier decision. */
export interface Choice {
  oid: string;
  candid: string | null;
  decision: Stance;
  label: AlertClass | null;
  note: string;
  /** In milliseconds. Null if it has only ever had a note, or if the file does not say. */
  decidedAt: number | null;
  /** The time of the last alert behind the list on which it was decided. */
  listMjd: number | null;
  /** Null if the file has no position for it. */
  facts: Facts | null;
}

const namesOf = <Columns extends object>(columns: Columns) => Object.keys(columns) as (keyof Columns)[];
const HEADINGS = [
  "oid",
  "candid",
  "decision",
  "label",
  "note",
  "decided_at",
  "list_mjd",
  ...namesOf(FACT_COLUMNS),
  "exact_ids",
  ...namesOf(LAST_FACT_COLUMNS),
] as const;
type Heading = (typeof HEADINGS)[number];
type Row = NamedRow<Heading>;

export const REQUIRED = ["oid", "decision"] as const;
export const COLUMNS = {
  ...(Object.fromEntries(HEADINGS.map((name) => [name, [name]])) as Record<Heading, string[]>),
  oid: ["oid", "objectid", "object_id", "diaobjectid"],
};

export function choicesCsv(choices: readonly Choice[]): string {
  const rows = choices.map(({ oid, candid, decision, label, note, decidedAt, listMjd, facts }) => [
    ...[oid, candid, decision, decision === "undecided" ? null : label, note],
    ...[decidedAt === null ? null : new Date(decidedAt).toISOString(), fixed(listMjd, 5)],
    ...Object.values(FACT_COLUMNS).map((cellOf) => facts && cellOf(facts)),
    // A spreadsheet rounds a 64-bit ID, but leaves text alone.
    `id ${oid}/${candid ?? ""}`,
    ...Object.values(LAST_FACT_COLUMNS).map((cellOf) => facts && cellOf(facts)),
  ]);
  return toCsvText([HEADINGS, ...rows]);
}

const WORDS: Record<Stance, RegExp> = {
  saved: /^saved?$/i,
  rejected: /^reject(ed)?$/i,
  undecided: /^undecided$/i,
};

function decisionIn({ where, cells: { decision } }: Row): Stance {
  const found = isBlank(decision) ? "undecided" : STANCES.find((name) => WORDS[name].test(decision));
  if (found) return found;
  throw new Error(
    `${where}: ${JSON.stringify(decision)} is not a decision. Write saved or rejected, or leave it blank.`,
  );
}

const SPREADSHEET_DIGITS = 15;

/** The exact ID, if the cell is what rounding makes of it. Any other cell was typed, and stands. */
function restored(cell: string, exact: string | undefined): string | undefined {
  if (!exact || !/^\d{1,20}$/.test(exact)) return undefined;
  const written = isScientific(cell) ? cell.replace(",", ".") : digitsOf(cell);
  const asFloat = Number(exact);
  if ([exact, String(asFloat), String(BigInt(asFloat))].includes(written)) return exact;
  if (!isScientific(cell) && !looksRounded([written])) return undefined;
  const digits = Math.min(SPREADSHEET_DIGITS, written.replace(/e.*|\./gi, "").length);
  return Math.abs(Number(written) - asFloat) <= 10 ** (exact.length - digits) ? exact : undefined;
}

function idsIn(
  { where, cells }: Row,
  areRounded: Record<"oid" | "candid", boolean>,
): Pick<Choice, "oid" | "candid"> {
  if (isSpreadsheetError(cells.oid)) throw lostId(where, cells.oid);
  if (isBlank(cells.oid)) throw new Error(`${where} has no oid. Name its object, or remove the row.`);
  const [, exactOid, exactCandid] = /^id (.+)\/(\d*)$/.exec(cells.exact_ids) ?? [];
  const idIn = (name: "oid" | "candid", exact: string | undefined) => {
    const isLost = isScientific(cells[name]) || (areRounded[name] && /^\d{16,}$/.test(digitsOf(cells[name])));
    return restored(cells[name], exact) ?? (isLost || isBlank(cells[name]) ? null : digitsOf(cells[name]));
  };
  const oid = idIn("oid", exactOid);
  if (oid === null) throw roundedId(where, cells.oid);
  if (!/^\w[\w.+-]*$/.test(oid)) throw new Error(`${where}: ${JSON.stringify(oid)} is not an object's ID.`);
  return {
    oid: oid.replace(/^ztf(\d\d[a-z]+)$/i, (_, rest: string) => `ZTF${rest.toLowerCase()}`),
    candid: idIn("candid", exactCandid),
  };
}

const NUMBERS = [
  "list_mjd",
  "ra",
  "dec",
  "mjd",
  "magnitude",
  "magnitude_error",
  "rise_per_day",
  "rise_error",
  "age_days",
  "detections",
] as const;
/** Spreadsheets write these in their own language. */
const isTrue = (cell: string) => /^(true|t|yes|1|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i.test(cell);

/** The apostrophe kept a spreadsheet from running the text. */
const textIn = (cell: string) => cell.replace(/^'(?=\s*[=+\-@])/, "");

type NumberIn = (name: (typeof NUMBERS)[number]) => number | null;

function factsIn({ where, cells }: Row, ids: Pick<Choice, "oid" | "candid">, number: NumberIn): Facts | null {
  const [ra, dec] = [number("ra"), number("dec")];
  if (ra === null || dec === null) return null;
  if (ra < 0 || ra > 360 || Math.abs(dec) > 90)
    throw new Error(
      `${where}: ${cells.ra}, ${cells.dec} is no position in degrees. A spreadsheet may have dropped its decimal points.`,
    );
  return {
    ...ids,
    ra,
    dec,
    mjd: number("mjd"),
    band: BANDS.find((band) => band === cells.band.toLowerCase()) ?? null,
    magnitude: number("magnitude"),
    magnitudeError: number("magnitude_error"),
    rise: number("rise_per_day"),
    riseError: number("rise_error"),
    riseIsLimit: isTrue(cells.rise_is_limit),
    age: number("age_days"),
    ageIsLimit: isTrue(cells.age_is_limit),
    detections: number("detections"),
    simulated: isTrue(cells.simulated),
    classifiedAs: isBlank(cells.classified_as) ? null : textIn(cells.classified_as),
  };
}

/** Only a date that begins with its year says whether the day or the month is next. */
function timeIn(cell: string): number | null {
  const [, day, time = "00:00", hours = "+00", minutes = "00"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(?:Z|([+-]\d\d)(?::?(\d\d))?)?)?$/.exec(cell) ?? [];
  return (day && Date.parse(`${day}T${time}${hours}:${minutes}`)) || null;
}

/** `name` is the file's, for messages. */
export const parseChoices = (name: string, text: string) =>
  choicesIn(name, parseTable(name, text, COLUMNS, REQUIRED));

export function choicesIn(name: string, { rows }: NamedTable<Heading>): Choice[] {
  const column = (heading: Heading) => rows.map(({ cells }) => cells[heading]);
  const areRounded = { oid: looksRounded(column("oid")), candid: looksRounded(column("candid")) };
  const read = numberReader(NUMBERS.flatMap(column), name);
  return rows.map((row) => {
    const ids = idsIn(row, areRounded);
    const number: NumberIn = (heading) => {
      const value = read(row.cells[heading]);
      if (value !== undefined) return value;
      throw new Error(`${row.where}: the ${heading} ${JSON.stringify(row.cells[heading])} is not a number.`);
    };
    return {
      ...ids,
      decision: decisionIn(row),
      label: labelIn(row.cells.label, row.where),
      note: textIn(row.cells.note),
      decidedAt: timeIn(row.cells.decided_at),
      listMjd: number("list_mjd"),
      facts: factsIn(row, ids, number),
    };
  });
}

const isOnlyNote = ({ decision, decidedAt }: Choice) => decision === "undecided" && decidedAt === null;

/** The later of two choices on an object. Where their times do not tell, that is the one that was read last. */
export function laterOf(first: Choice | undefined, last: Choice): Choice {
  if (!first) return last;
  const isStale =
    last.decidedAt === null
      ? isOnlyNote(last) && !isOnlyNote(first)
      : last.decidedAt < (first.decidedAt ?? 0);
  const [kept, other] = isStale ? [first, last] : [last, first];
  return {
    ...kept,
    note: kept.note || (isOnlyNote(other) ? other.note : ""),
    facts: kept.facts ?? other.facts,
  };
}

/** One for each object. A choice on any ID of one of `objects` is a choice on that object. */
export function latestChoices(
  choices: readonly Choice[],
  objects: readonly Pick<Target, "ids">[] = [],
): Choice[] {
  const firstIds = new Map(objects.flatMap(({ ids }) => ids.map((id) => [id, ids[0]])));
  const latest = new Map<string, Choice>();
  for (const choice of choices) {
    const key = firstIds.get(choice.oid) ?? choice.oid;
    latest.set(key, laterOf(latest.get(key), choice));
  }
  return [...latest.values()];
}
