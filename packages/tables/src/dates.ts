import { DAY_MS, JD_AT_MJD_ZERO, MJD_AT_UNIX_ZERO } from "@aab/core";
import { isBlank } from "./class-names.ts";
import { numberReader } from "./numbers.ts";

/** As MJDs these are 1968 to 1995, and as a spreadsheet's count of days, 2009 to 2036. */
const SERIAL_DAYS = [40_000, 50_000] as const;

const TIME = String.raw`(?:[T\s,]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s?([ap]m)?\s?(?:Z|UTC?|\+00:?00)?)?`;
const NUMBERED = new RegExp(String.raw`^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})${TIME}$`, "i");

/** Date.parse would make a date of any word and number, such as #DIV/0!. */
const MONTH = /(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

const NO_DAY = "is not a day of the calendar";

export const mjdAt = (unixMs: number) => unixMs / DAY_MS + MJD_AT_UNIX_ZERO;

/** An MJD, from a number that is one or is a Julian Date. */
export const asMjd = (days: number) => (days > JD_AT_MJD_ZERO ? days - JD_AT_MJD_ZERO : days);

/** Reads a cell as an MJD, or null when it is blank. An error's message is a clause. */
export type DateReader = (cell: string) => number | null;

/** Settles from a sample whether the day or the month comes first. Small numbers count from `zeroJd`, if there is one. */
export function dateReader(sample: readonly string[], path: string, zeroJd?: number): DateReader {
  const readNumber = numberReader(sample, path);
  const yearLast = sample
    .map((cell) => NUMBERED.exec(cell))
    .filter((parts) => parts && parts[1]?.length !== 4);
  const exceeds12 = (at: number) => yearLast.some((parts) => Number(parts?.[at]) > 12);
  const [dayFirst, monthFirst] = [exceeds12(1), exceeds12(2)];

  return (cell) => {
    if (isBlank(cell)) return null;
    const fault = (what: string) => new Error(`the date ${JSON.stringify(cell)} ${what}`);
    const days = readNumber(cell);
    if (typeof days === "number") {
      if (zeroJd !== undefined && days < SERIAL_DAYS[0]) return asMjd(days + zeroJd);
      if (asMjd(days) >= SERIAL_DAYS[1] && asMjd(days) < 100_000) return asMjd(days);
      if (days > JD_AT_MJD_ZERO && asMjd(days) < SERIAL_DAYS[1]) return asMjd(days);
      throw fault(
        "is no recent MJD, and may be a spreadsheet's count of days. Write YYYY-MM-DD, or a Julian Date",
      );
    }
    const parts = NUMBERED.exec(cell);
    if (!parts) {
      if (/^\d\d?:\d\d([.,]\d+)?$/.test(cell))
        throw fault(
          "has been cut to minutes and seconds by a spreadsheet. Use the file as it was downloaded",
        );
      const month = MONTH.exec(cell)?.[0].toLowerCase() ?? "";
      const named = month && /\d/.test(cell) ? Date.parse(`${cell} UTC`) : Number.NaN;
      if (Number.isNaN(named)) throw fault("is not a date. Write YYYY-MM-DD, an MJD or a Julian Date");
      // Date.parse would put it in 2001.
      if (!/\d{4}|\d\D+\d/.test(cell.replace(/\d+:[\d:.]+/, "")))
        throw fault("lacks its year or its day, as when a spreadsheet shortens it. Write YYYY-MM-DD");
      // It would also take 31 February for a day in March.
      if (!new Date(named).toUTCString().toLowerCase().includes(month)) throw fault(NO_DAY);
      return mjdAt(named);
    }
    const [a = 0, b = 0, c = 0, hour = 0, minute = 0, second = 0] = parts
      .slice(1, 7)
      .map((part) => Number(part?.replace(",", ".") ?? 0));
    const isYearFirst = parts[1]?.length === 4;
    if (!isYearFirst && dayFirst === monthFirst && a !== b)
      throw fault("could have its day or its month first. Write YYYY-MM-DD");
    const fullYear = c < 100 ? c + (c < 70 ? 2000 : 1900) : c;
    const [year, month, day] = isYearFirst ? [a, b, c] : dayFirst ? [fullYear, b, a] : [fullYear, a, b];
    if (new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1 || day > 31) throw fault(NO_DAY);
    const hours = parts[7] ? (hour % 12) + (/p/i.test(parts[7]) ? 12 : 0) : hour;
    return mjdAt(Date.UTC(year, month - 1, day, hours, minute, second));
  };
}
