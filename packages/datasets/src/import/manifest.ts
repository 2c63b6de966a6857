import { isDeepStrictEqual } from "node:util";
import { LABEL_HEADINGS, OID_HEADINGS } from "@aab/catalogues";
import { messageOf, recordOf, validate } from "@aab/core";
import type { DetectorPosition, Triplet } from "@aab/imaging";
import { ZTF, type ZtfMetadata } from "@aab/surveys";
import {
  asMjd,
  classNamed,
  digitsOf,
  headerWith,
  isBlank,
  isScientific,
  labelIn,
  looksRounded,
  type NamedRow,
  type NumberReader,
  numberReader,
  type Position,
  PositionReader,
  readTable,
  roundedId,
  unitOf,
} from "@aab/tables";
import type { SourceAlert } from "../folder/prepare.ts";
import type { Skipped } from "./add-all.ts";

type MetadataField = keyof ZtfMetadata;
const METADATA_FIELDS = ZTF.fields.map(({ name }) => name as MetadataField);

const COLUMNS = {
  ...recordOf(METADATA_FIELDS, (field) => [field]),
  // In the authors' manifests the plain columns count the whole object's history, and these count the alert's.
  alert_ndethist: ["alert_ndethist"],
  alert_ncovhist: ["alert_ncovhist"],
  oid: OID_HEADINGS,
  // Not their `candid_used`, which is a rounded float.
  candid: ["candid"],
  label: LABEL_HEADINGS,
  classifier: ["classifier"],
  brokerClass: ["class"],
  probability: ["probability"],
  ra: ["ra", "meanra"],
  raDegrees: ["ra_deg"],
  raHours: ["ra_hours"],
  dec: ["dec", "dec_deg", "meandec"],
  // Not `firstmjd`, which is the object's first detection and need not be this alert.
  mjd: ["mjd", "jd"],
  roundedCandid: ["candid_used"],
  xpos: ["xpos"],
  ypos: ["ypos"],
  science: ["science"],
  reference: ["template", "reference"],
  difference: ["difference"],
};
type Column = keyof typeof COLUMNS;

/** A ZTF candid begins with the days since this, multiplied by 10¹⁵. */
const MJD_OF_CANDID_ZERO = 57754;

const NUMERIC = [
  ...METADATA_FIELDS.filter((field) => field !== "isdiffpos"),
  "alert_ndethist",
  "alert_ncovhist",
  "probability",
  "mjd",
  "xpos",
  "ypos",
] as const;

// Spreadsheets and the broker have their own spellings of ZTF's t and f.
const SIGNS = new Map(Object.entries({ true: "t", false: "f", "+1": "1", "-1": "f" }));

function signIn(cell: string): string | null {
  const sign = cell
    .toLowerCase()
    .replace(/(?<=\d)[.,]0+$/, "")
    .replace("\u2212", "-");
  return isBlank(cell) ? null : (SIGNS.get(sign) ?? sign);
}

function probabilityIn(cell: string, readNumber: NumberReader): number | undefined {
  const digits = cell.replace(/\s?%$/, "");
  const value = readNumber(digits);
  if (value === null) return undefined;
  const probability = (value ?? Number.NaN) / (digits === cell ? 1 : 100);
  if (probability >= 0 && probability <= 1) return probability;
  throw new Error(
    `probability is ${JSON.stringify(cell)}, which is not a number from 0 to 1; correct it, or rename the column`,
  );
}

export interface ManifestRow extends DetectorPosition {
  where: string;
  alert: SourceAlert;
  /** The FITS files that the row names, if it names any. */
  files: Triplet<string> | null;
}

export type Manifest = Awaited<ReturnType<typeof readManifest>>;

export const MANIFEST_HEADER = headerWith(COLUMNS, ["oid"]);

/** The rows that differ from an earlier one of their object, and that only a rounded candid could have told from it. */
function lostToRounding(rows: readonly NamedRow<Column>[]): Set<NamedRow<Column>> {
  const areRounded = looksRounded(rows.map(({ cells }) => cells.candid));
  const rounded = rows.filter(
    ({ cells }) => isScientific(cells.candid) || (areRounded && !isBlank(cells.candid)),
  );
  const alike = Map.groupBy(
    rounded,
    ({ cells: { oid, candid } }) => `${oid} ${isScientific(candid) || candid}`,
  );
  return new Set(
    alike
      .values()
      .flatMap(([first, ...later]) => later.filter(({ cells }) => !isDeepStrictEqual(cells, first?.cells))),
  );
}

/** Reads a table with a row for each alert: the authors' manifest, or a user's own. */
export async function readManifest(path: string) {
  const { rows, has, unit } = await readTable(path, COLUMNS, ["oid"]);
  const readNumber = numberReader(
    rows.flatMap(({ cells }) => NUMERIC.map((column) => cells[column])),
    path,
  );
  const ra = has("raDegrees") ? "raDegrees" : has("raHours") ? "raHours" : "ra";
  const written = rows.map(({ cells }) => [cells[ra], cells.dec] as const);
  const positions = new PositionReader(written, unitOf(ra, unit(ra), written));
  const hasField = (field: MetadataField) =>
    has(field) || ((field === "ndethist" || field === "ncovhist") && has(`alert_${field}`));
  const lost = lostToRounding(rows);
  return {
    rows: rows.map((row): ManifestRow | Skipped => {
      const { where, cells } = row;
      if (lost.has(row))
        return {
          where,
          problem: `the candid ${cells.candid} has been rounded, as a spreadsheet does to more than 15 digits, so this alert cannot be told from an earlier one of ${cells.oid}; use the file as it was before, or save that column as text`,
        };
      try {
        return { where, ...readRow(cells, readNumber, positions.read(cells[ra], cells.dec)) };
      } catch (error) {
        return { where, problem: messageOf(error) };
      }
    }),
    /** Fields with no column. Prompts show them as N/A. */
    absentFields: METADATA_FIELDS.filter((field) => !hasField(field)),
    labelledByAlerce: rows.every(({ cells }) => cells.classifier === "stamp_classifier"),
  };
}

/** An alert's time, to about a second, from the leading digits of its candid. */
function timeIn(candid: string): number | undefined {
  const mjd = Number(candid.replace(",", ".")) / 1e15 + MJD_OF_CANDID_ZERO;
  return /^\d[.,]?\d{9}/.test(candid) && mjd > MJD_OF_CANDID_ZERO + 100 ? mjd : undefined;
}

/**
 * Evidence is cut at `firstmjd` where an alert has no time. One of the authors' alerts is years older than
 * that, and would be shown its future.
 */
function timeBefore(firstmjd: number | null, mjd: number | undefined): number | null {
  return mjd !== undefined && firstmjd !== null && mjd < firstmjd - 1 ? mjd : null;
}

function readRow(
  cells: Record<Column, string>,
  readNumber: NumberReader,
  position: Position | null,
): Omit<ManifestRow, "where"> {
  const { oid, isdiffpos, science, reference, difference } = cells;
  const candid = digitsOf(cells.candid);
  if (isScientific(oid)) throw roundedId("oid", oid);
  const number = (column: Column) => {
    const value = readNumber(cells[column]);
    if (value === undefined)
      throw new Error(
        `${column} is ${JSON.stringify(cells[column])}, which is not a number like the file's others`,
      );
    return value;
  };
  const fields = recordOf(METADATA_FIELDS, (field) => {
    if (field === "isdiffpos") return signIn(isdiffpos);
    return (field === "ndethist" || field === "ncovhist" ? number(`alert_${field}`) : null) ?? number(field);
  });
  const metadata = validate(ZTF.metadataSchema, fields, oid);
  const label = labelIn(cells.label, oid);
  // The probability is of the broker's class, which a column of the user's own labels may overrule.
  const isBrokers = label !== null && (isBlank(cells.brokerClass) || classNamed(cells.brokerClass) === label);
  const probability = isBrokers ? probabilityIn(cells.probability, readNumber) : undefined;
  const candidMjd = timeIn(cells.roundedCandid);
  const days = number("mjd") ?? timeBefore(metadata.firstmjd, candidMjd);
  const place = { ...position, ...(days === null ? { candidMjd } : { mjd: asMjd(days) }) };
  return {
    alert: { oid, candid: /^\d+$/.test(candid) ? candid : null, label, probability, ...place, metadata },
    xpos: number("xpos"),
    ypos: number("ypos"),
    files: science || reference || difference ? { science, reference, difference } : null,
  };
}
