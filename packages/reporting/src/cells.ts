import type { Interval, Proportion } from "@aab/metrics";
import type { Cell } from "./table.ts";

/** Stands for a figure that is undefined, which is not the same as zero. */
export const UNDEFINED = "–";

export function fixed(value: number | null, digits: number, sign = false): string {
  if (value === null) return UNDEFINED;
  const size = Math.abs(value).toFixed(digits);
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
  return { text: percent(value, digits), value };
}

export function intervalCell(interval: Interval | null, sign = false): Cell {
  const [low, high] = interval ?? [null, null];
  const text = interval ? `${points(low, 1, sign)} to ${points(high, 1, sign)}` : UNDEFINED;
  return { text, value: low, details: { high } };
}

/** "60.60% ± 1.26", as the paper writes a proportion and its standard error. */
export function shareCell({
  k,
  n,
  value,
  se,
}: Pick<Proportion, "value" | "se"> & { k?: number | null; n?: number | null }): Cell {
  const text = value === null || se === null ? percent(value) : `${percent(value)} ± ${points(se)}`;
  return { text, value, details: { se, k: k ?? null, n: n ?? null } };
}

export function fractionCell({ k, n }: Pick<Proportion, "k" | "n">): Cell {
  return { text: `${countCell(k).text} of ${countCell(n).text}`, value: k, details: { of: n } };
}

export function pointsCell(value: number | null): Cell {
  return { text: points(value, 2, true), value };
}

export function pValueCell(value: number | null): Cell {
  return {
    text: value === null ? UNDEFINED : value < 0.001 ? value.toExponential(1) : value.toPrecision(3),
    value,
  };
}

export function dollars(value: number | null): string {
  return value === null ? UNDEFINED : `$${fixed(value, value > 0 && value < 0.1 ? 4 : 2)}`;
}

export function dollarCell(value: number | null): Cell {
  return { text: dollars(value), value };
}

export function durationCell(seconds: number | null): Cell {
  if (seconds === null) return { text: UNDEFINED, value: null };
  const [size, unit] = seconds < 120 ? [1, "s"] : seconds < 7200 ? [60, "min"] : [3600, "h"];
  return { text: `${fixed(seconds / size, 1)} ${unit}`, value: seconds };
}
