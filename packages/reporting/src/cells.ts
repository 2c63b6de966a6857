import type { Interval, Measured, Proportion } from "@aab/metrics";
import type { Cell } from "./table.ts";

/** Stands for a figure that is undefined, which is not the same as zero. */
export const UNDEFINED = "–";

export function fixed(value: number | null, digits: number, sign = false): string {
  if (value === null) return UNDEFINED;
  // Nudged, so that a half rounds up even where its binary form falls just short.
  const size = (Math.abs(value) * (1 + 1e-13)).toFixed(digits);
  if (Number(size) === 0) return size;
  return `${value < 0 ? "−" : sign ? "+" : ""}${size}`;
}

/** A proportion in percentage points. */
export function points(value: number | null, digits = 2, sign = false): string {
  return fixed(value === null ? null : 100 * value, digits, sign);
}

export function percent(value: number | null, digits = 2): string {
  return value === null ? UNDEFINED : `${points(value, digits)}%`;
}

export function numberCell(value: number | null, digits: number, sign = false): Cell {
  return { text: fixed(value, digits, sign), value };
}

export function countCell(value: number | null): Cell {
  return { text: value === null ? UNDEFINED : fixed(value, 0).replace(/\B(?=(\d{3})+$)/g, ","), value };
}

export function percentCell(value: number | null, digits = 2): Cell {
  return { text: percent(value, digits), value, unit: "proportion" };
}

const inPoints = (value: number | null) => (value === null ? null : 100 * value);

/** The end of a difference's interval. Its side of zero is the verdict, so it keeps its sign when it rounds to nothing. */
const boundOf = (end: number, digits: number): string =>
  `${end < 0 ? "−" : "+"}${Math.abs(end).toFixed(digits)}`;

/** "+0.52 (+0.31 to +0.74)". */
export function measuredCell({ n, value, ci95 }: Measured, sign = false, digits = 2): Cell {
  const [low = null, high = null] = ci95 ?? [];
  const ends = ci95?.map((end) => (sign ? boundOf(end, 2) : fixed(end, 2)));
  const text = fixed(value, digits, sign) + (ends ? ` (${ends.join(" to ")})` : "");
  return { text, value, details: { n, "95% low": low, "95% high": high } };
}

/** The interval of a proportion, or with `isDifference` that of a difference of two, in points. */
export function intervalCell(interval: Interval | null, isDifference = false): Cell {
  const [low = null, high = null] = (interval ?? []).map((end) => (isDifference ? 100 * end : end));
  const ends = interval?.map((end) => (isDifference ? boundOf(100 * end, 1) : percent(end, 1)));
  const unit = isDifference ? "points" : "proportion";
  return { text: ends?.join(" to ") ?? UNDEFINED, value: low, unit, isRange: true, details: { low, high } };
}

/** A proportion, with whatever is known of it. A published one may have only its standard error. */
export type Share = Pick<Proportion, "value" | "se"> & {
  k?: number | null;
  n?: number | null;
  ci95?: Interval | null;
};

/** A percentage alone. Its counts and its interval go with it into exports, and show when it is pointed at. */
export function proportionCell({ k = null, n = null, value, se, ci95 }: Share, digits = 2): Cell {
  const [low = null, high = null] = ci95 ?? [];
  const details = { se, k: Number.isInteger(k) ? k : null, n, "95% low": low, "95% high": high };
  return { ...percentCell(value, digits), details };
}

/** "60.60% ± 1.26", as the paper writes a proportion and its standard error. */
export function shareCell(share: Share = { value: null, se: null }): Cell {
  const cell = proportionCell(share);
  return share.value === null || share.se === null
    ? cell
    : { ...cell, text: `${cell.text} ± ${points(share.se)}` };
}

/** The counts and interval behind a proportion, in words. */
export function hintOf({ unit, details = {} }: Cell): string | undefined {
  const { k, n, "95% low": low, "95% high": high } = details;
  if (unit !== "proportion" || n == null || low == null || high == null) return undefined;
  return `${k == null ? "n =" : `${k} of`} ${n}; 95% interval ${intervalCell([low, high]).text}`;
}

export function fractionCell({ k, n }: Pick<Proportion, "k" | "n">): Cell {
  return { text: `${countCell(k).text} of ${countCell(n).text}`, value: k, details: { of: n } };
}

/** A difference of two proportions, and its standard error if there is one, in points. */
export function pointsCell(value: number | null, se: number | null = null): Cell {
  const cell: Cell = { text: points(value, 2, true), value: inPoints(value), unit: "points" };
  return value === null || se === null
    ? cell
    : { ...cell, text: `${cell.text} ± ${points(se)}`, details: { se: inPoints(se) } };
}

export function pValueCell(value: number | null): Cell {
  return {
    text: value === null ? UNDEFINED : value < 0.001 ? value.toExponential(1) : value.toPrecision(3),
    value,
  };
}

export function dollars(value: number | null): string {
  if (value === null) return UNDEFINED;
  const amount = fixed(Math.abs(value), value !== 0 && Math.abs(value) < 0.1 ? 4 : 2);
  return `${value < 0 && Number(amount) !== 0 ? "−" : ""}$${amount}`;
}

export function dollarCell(value: number | null): Cell {
  return { text: dollars(value), value, unit: "US dollars" };
}

export function durationCell(seconds: number | null): Cell {
  if (seconds === null) return { text: UNDEFINED, value: null };
  const [size, unit] = seconds < 120 ? [1, "s"] : seconds < 7200 ? [60, "min"] : [3600, "h"];
  return { text: `${fixed(seconds / size, 1)} ${unit}`, value: seconds, unit: "seconds" };
}
