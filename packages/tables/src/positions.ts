import { isBlank } from "./class-names.ts";
import { shortDecimal } from "./short-decimal.ts";
import { isSpreadsheetError } from "./spreadsheet.ts";

export interface Position {
  ra: number;
  dec: number;
}

export type AngleUnit = "degrees" | "hours" | "radians";
export type PositionCells = readonly [ra: string, dec: string];
type Axis = "RA" | "Dec";

export const DEGREES_IN = { degrees: 1, hours: 15, radians: 180 / Math.PI };
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const SEXAGESIMAL =
  /^([+-]?) ?(\d{1,3}) ?([:hd°º ]) ?(\d{1,2}(?:\.\d*)?)(?: ?[:m'′’ ] ?(\d{1,2}(?:\.\d*)?) ?(?:[s"″”]|'')?|[m'′’])?$/i;

/** A cell that is no position. Unlike a spreadsheet's damage, it casts no doubt on the other rows. */
export class UnusablePosition extends Error {}

/** What is wrong with a cell, as a clause. */
type Fault = { is: string; kind: new (message: string) => Error };
const unusable = (is: string): Fault => ({ is, kind: UnusablePosition });
const damage = (is: string): Fault => ({
  is: `${is}. Use the file as it was downloaded, or open it with that column as text`,
  kind: Error,
});

/** The unit of an RA column, from what the file states or else from its heading. */
export function unitOf(
  heading: string,
  stated: string | undefined,
  sample: readonly PositionCells[],
): AngleUnit | undefined {
  // VizieR says "deg" of hours, minutes and seconds, and a copy of its table keeps only that.
  const wholes = sample.flatMap(([ra]) => SEXAGESIMAL.exec(tidy(ra))?.[2] ?? []).map(Number);
  const areHours = stated === "deg" && 2 * wholes.length > sample.filter(([ra]) => /\d/.test(ra)).length;
  const trusted = areHours && wholes.every((whole) => whole < 24) ? "" : stated;
  const text = (trusted || heading.replace(/^\W*_?(r\.?a\.?|right.?ascension)/i, "")).toLowerCase();
  // In a VOTable, astropy writes an hour as 15deg.
  if (/hour|hms|^15deg$|(?<![a-z])h(rs?|h)?(?![a-z])/.test(text)) return "hours";
  if (/deg|°|(?<![a-z])d(ms)?(?![a-z])/.test(text)) return "degrees";
  return /rad/.test(text) ? "radians" : undefined;
}

/** An angle is under a thousand, so a comma in one marks decimals. */
function tidy(cell: string): string {
  return cell
    .replace(/^=(?=[+-])|(?<=^[^°]*\d) ?(°|deg)$/g, "")
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/[ʰᵐˢᵈ]/g, (raised) => raised.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(",", ".");
}

const isMissing = (cell: string) => isBlank(cell) || /^(--|-99+(\.0*|\.9+)?)$/.test(cell);

/** Reads a table's positions. One cell may not show what a spreadsheet has done to it, so this looks at some rows first. */
export class PositionReader {
  /** The finest step, in arcseconds, to which the sample's positions are written. */
  readonly step: number;
  /** The RA is a bare number and nothing states its unit, so it is taken for degrees. */
  readonly assumesDegrees: boolean;
  readonly #unit: AngleUnit | undefined;
  readonly #isSexagesimal: boolean;
  /** As in 011913.43, from which a spreadsheet takes the leading zeros. */
  readonly #isPacked: boolean;
  readonly #signsEveryDec: boolean;

  constructor(sample: readonly PositionCells[], unit?: AngleUnit) {
    const rows = sample
      .map(([ra, dec]) => [tidy(ra), tidy(dec)] as const)
      .filter((row) => row.every((cell) => /\d/.test(cell) && !isMissing(cell)));
    const most = (isSo: (row: PositionCells) => boolean) => 2 * rows.filter(isSo).length > rows.length;
    this.#unit = unit;
    this.#isPacked = most(([ra, dec]) => Number(ra) > 360 && Math.abs(Number(dec)) > 90);
    this.#isSexagesimal = rows.some((row) => row.some((cell) => SEXAGESIMAL.test(cell)));
    this.#signsEveryDec = most(([, dec]) => /^[+-]/.test(dec)) && rows.some(([, dec]) => dec.startsWith("+"));
    this.assumesDegrees = !unit && !this.#isPacked && most(([ra]) => DECIMAL.test(ra));
    const finest = (axis: Axis, at: 0 | 1) =>
      rows.reduce((step, row) => Math.min(step, this.#stepOf(row[at], axis)), Number.POSITIVE_INFINITY);
    this.step = Math.max(finest("RA", 0), finest("Dec", 1));
  }

  /** Null where the row has no position. An error's message is a clause, for the caller to name the row. */
  read(ra: string, dec: string): Position | null {
    const position = { ra: this.#angle(ra, "RA"), dec: this.#angle(dec, "Dec") };
    return Number.isNaN(position.ra + position.dec) ? null : position;
  }

  #scale(axis: Axis): number {
    return axis === "Dec" && this.#unit === "hours" ? 1 : DEGREES_IN[this.#unit ?? "degrees"];
  }

  #stepOf(text: string, axis: Axis): number {
    if (/\de/i.test(text)) return 0;
    const lastDigit = 10 ** -(/\.(\d+)\D*$/.exec(text)?.[1]?.length ?? 0);
    if (DECIMAL.test(text) && !this.#isPacked) return 3600 * this.#scale(axis) * lastDigit;
    return lastDigit * (axis === "RA" && this.#unit !== "degrees" && !/[d°º]/i.test(text) ? 15 : 1);
  }

  #angle(cell: string, axis: Axis): number {
    let value = shortDecimal(cell);
    const text = !Number.isNaN(value) || DECIMAL.test(cell) ? cell : tidy(cell);
    if (Number.isNaN(value) && DECIMAL.test(text)) value = Number(text);
    const isDecimal = !Number.isNaN(value) && !this.#isPacked;
    const degrees = isDecimal ? this.#decimal(value, axis) : this.#sexagesimal(text, axis);
    if (
      typeof degrees === "number" &&
      (axis === "RA" ? degrees >= 0 && degrees <= 360 : Math.abs(degrees) <= 90)
    )
      return degrees;
    if (isMissing(text)) return Number.NaN;
    const fault =
      typeof degrees === "number"
        ? unusable("is off the sky. Check its unit, and the order of the columns")
        : degrees;
    throw new fault.kind(`the ${axis} ${JSON.stringify(cell)} ${fault.is}`);
  }

  /** Degrees, or what is wrong. */
  #decimal(value: number, axis: Axis): number | Fault {
    // A spreadsheet keeps a time in days, and 90 hours are 3.75 of them.
    if (this.#isSexagesimal && Math.abs(value) < (axis === "RA" ? 1 : 3.75))
      return damage(
        "stands among sexagesimal ones, so it may be one that a spreadsheet took for a time and saved in days",
      );
    return value * this.#scale(axis);
  }

  #sexagesimal(text: string, axis: Axis): number | Fault {
    const parts = SEXAGESIMAL.exec(this.#isPacked ? unpack(text) : text);
    if (!parts) return faultOf(text);
    const [, sign, whole, mark = "", minutes, seconds] = parts;
    if (mark === ":" && seconds === undefined)
      return damage("has only two parts, as when a spreadsheet takes it for a time and drops the hours");
    if (axis === "Dec" && sign === "" && Number(whole) === 0 && this.#signsEveryDec)
      return damage("has no sign, though the others have, so it may have lost the minus of -00");
    if (Number(minutes) > 60 || Number(seconds) > 60) return unusable("has more than 60 minutes or seconds");
    const isHours = axis === "RA" && (/h/i.test(mark) || (!/[d°º]/i.test(mark) && this.#unit !== "degrees"));
    const size = Number(whole) + Number(minutes) / 60 + Number(seconds ?? 0) / 3600;
    if (isHours && size > 24)
      return unusable("is over 24 hours. If it is in degrees, call its column ra_deg");
    return (sign === "-" ? -size : size) * (isHours ? 15 : 1);
  }
}

function unpack(text: string): string {
  const [, sign, whole, fraction = ""] = /^([+-]?)(\d{1,6})(\.\d*)?$/.exec(text) ?? [];
  return whole ? `${sign}${whole.padStart(6, "0").replace(/(..)(..)(..)/, "$1 $2 $3")}${fraction}` : text;
}

function faultOf(text: string): Fault {
  if (isSpreadsheetError(text))
    return damage("is a spreadsheet's error, as when it takes a leading + or - for a formula");
  if (/[ap]m$|^\d+[/-]\w+[/-]\d+|^\d+\.\d+\.\d{4}\b|days?\b/i.test(text))
    return damage("has been turned into a time or a date by a spreadsheet");
  if (/^[+-]?\d{1,3}([.,]\d{3}){2,}$/.test(text))
    return damage("has lost its decimal point to a spreadsheet that took it for a mark of thousands");
  return unusable("is not an angle. Write degrees, or sexagesimal such as 01:19:13.43 and +31:46:26.1");
}
