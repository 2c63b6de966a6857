import { type Random, randomBelow } from "@aab/metrics";

export const BINS = 64;

/** One feature. A row's bin is the number of thresholds that its value is over. */
export interface Column {
  thresholds: number[];
  bins: Uint8Array;
}

/** A short number from `low` up to, but not including, `high`. It keeps the file small and free of any alert's values. */
function between(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  for (let digits = 2; digits < 16; digits++) {
    const rounded = Number(middle.toPrecision(digits));
    if (Math.abs(rounded - middle) < (high - low) / 4) return rounded || 0;
  }
  return low;
}

/** An unknown value takes that of a random row, so that being unknown says nothing of the class. */
export function columnOf(values: readonly number[], random: Random): Column {
  const known = Float64Array.from(values.filter((value) => !Number.isNaN(value))).sort();
  const thresholds: number[] = [];
  for (let at = 1, last = -Infinity; at < known.length; at++) {
    const [low, high] = [known[at - 1] as number, known[at] as number];
    // A value that many rows share, such as a count of 1, needs a threshold on both its sides.
    const stride = known.length <= BINS ? 1 : Math.ceil((2 * known.length) / (BINS - 2));
    if (low < high && (at - last >= stride || known[at + stride] === high) && thresholds.length < BINS - 1) {
      thresholds.push(between(low, high));
      last = at;
    }
  }
  const bins = Uint8Array.from(values, (value) => {
    const filled = Number.isNaN(value) ? (known[randomBelow(random, known.length)] ?? 0) : value;
    return thresholds.findLastIndex((threshold) => filled > threshold) + 1;
  });
  return { thresholds, bins };
}
