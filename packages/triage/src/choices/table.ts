// The file of people's choices. The page writes it, and both the page and Node read it.
import { plainText } from "@aab/core";
import { BANDS } from "@aab/core/classes";
import {
  digitsOf,
  isBlank,
  isScientific,
  isSpreadsheetError,
  isTrue,
  labelIn,
  looksRounded,
  lostId,
  type NamedRow,
  type NamedTable,
  numberReader,
  parseTable,
  roundedId,
  timeIn,
} from "@aab/tables/cells";
import { toCsvText } from "@aab/tables/csv";
import { type Choice, nameOf, OID_PATTERN, STANCES, type Stance, timeSchema } from "./choice.ts";
import { type CsvCell, FACT_COLUMNS, type Facts, fixed, LAST_FACT_COLUMNS } from "./facts.ts";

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
  "who",
  "noted_at",
  "settles",
  "night",
] as const;
type Heading = (typeof HEADINGS)[number];
type Row = NamedRow<Heading>;

export const REQUIRED = ["oid", "decision"] as const;
export const COLUMNS = {
  ...(Object.fromEntries(HEADINGS.map((name) => [name, [name]])) as Record<Heading, string[]>),
  oid: ["oid", "objectid", "object_id", "diaobjectid"],
};

const isoOf = (time: number | null) => (time === null ? null : new Date(time).toISOString());

/** An apostrophe keeps a spreadsheet from running a text. A text that begins with one of its own gets another. */
const GUARD = /^'(?='*(\s*[=+\-@]|[\t\n]))/;
const guarded = (cell: CsvCell) => (typeof cell === "string" ? plainText(cell).replace(GUARD, "''") : cell);
const textIn = (row: Row, name: Heading) => row.written(name).replace(GUARD, "");

export function choicesCsv(choices: readonly Choice[]): string {
  const rows = choices.map(({ oid, candid, decision, label, note, decidedAt, listMjd, facts, ...more }) => [
    ...[oid, candid, decision, decision === "undecided" ? null : label, note],
    ...[isoOf(decidedAt), fixed(listMjd, 5)],
    ...Object.values(FACT_COLUMNS).map((cellOf) => facts && cellOf(facts)),
    // A spreadsheet rounds a 64-bit ID, but leaves text alone.
    `id ${oid}/${candid ?? ""}`,
    ...Object.values(LAST_FACT_COLUMNS).map((cellOf) => facts && cellOf(facts)),
    ...[more.who, isoOf(more.notedAt), more.settles || null, more.night],
  ]);
  return toCsvText([HEADINGS, ...rows.map((row) => row.map(guarded))]);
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
  if (!OID_PATTERN.test(oid)) throw new Error(`${where}: ${JSON.stringify(oid)} is not an object's ID.`);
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
/** A spreadsheet's empty date, in 1899, is no time. The server would refuse a change that held it. */
const storableTimeIn = (cell: string) => timeSchema.safeParse(timeIn(cell)).data ?? null;

type NumberIn = (name: (typeof NUMBERS)[number]) => number | null;

function factsIn(row: Row, ids: Pick<Choice, "oid" | "candid">, number: NumberIn): Facts | null {
  const { where, cells } = row;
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
    classifiedAs: isBlank(cells.classified_as) ? null : textIn(row, "classified_as").trim(),
  };
}

/** `name` is the file's, for messages. */
export const parseChoices = (name: string, text: string) =>
  choicesIn(name, parseTable(name, text, COLUMNS, REQUIRED));

export function choicesIn(name: string, { rows, has }: NamedTable<Heading>): Choice[] {
  const column = (heading: Heading) => rows.map(({ cells }) => cells[heading]);
  const areRounded = { oid: looksRounded(column("oid")), candid: looksRounded(column("candid")) };
  const read = numberReader(NUMBERS.flatMap(column), name);
  const choices = rows.map((row): Choice => {
    const ids = idsIn(row, areRounded);
    const number: NumberIn = (heading) => {
      const value = read(row.cells[heading]);
      if (value !== undefined) return value;
      throw new Error(`${row.where}: the ${heading} ${JSON.stringify(row.cells[heading])} is not a number.`);
    };
    const [who, note] = [nameOf(textIn(row, "who")), textIn(row, "note")];
    const decidedAt = storableTimeIn(row.cells.decided_at);
    return {
      who,
      ...ids,
      decision: decisionIn(row),
      label: labelIn(row.cells.label, row.where),
      decidedAt,
      settles: isTrue(row.cells.settles),
      note,
      // Rows with no name may be anybody's, so none of their notes replaces another.
      notedAt: !who
        ? null
        : has("noted_at")
          ? storableTimeIn(row.cells.noted_at)
          : note.trim()
            ? decidedAt
            : null,
      listMjd: number("list_mjd"),
      night: /^\d{4}-\d\d-\d\d$/.test(row.cells.night) ? row.cells.night : null,
      facts: factsIn(row, ids, number),
    };
  });
  return withoutCorrected(choices);
}

/** A row that was typed with no time corrects that person's earlier rows in its file. */
function withoutCorrected(choices: readonly Choice[]): Choice[] {
  const keyOf = ({ oid, who }: Choice) => `${oid} ${who}`;
  const isTyped = ({ decision, decidedAt }: Choice) => decision !== "undecided" && decidedAt === null;
  const lastTyped = new Map(choices.flatMap((choice, at) => (isTyped(choice) ? [[keyOf(choice), at]] : [])));
  return choices.map((choice, at) =>
    at < (lastTyped.get(keyOf(choice)) ?? 0)
      ? { ...choice, decision: "undecided", label: null, decidedAt: null, settles: false }
      : choice,
  );
}
