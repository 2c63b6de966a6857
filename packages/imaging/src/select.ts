/** Reorders `values` so that the one at `rank` is where sorting would put it (Hoare's selection). */
function select(values: Float64Array, rank: number): number {
  let [left, right] = [0, values.length - 1];
  // An order that defeats the pivot would take quadratic time, so after enough rounds the rest is sorted.
  for (let rounds = 0; left < right && rounds < 64; rounds++) {
    const pivot = values[(left + right) >>> 1] as number;
    let low = left;
    let high = right;
    while (low <= high) {
      while ((values[low] as number) < pivot) low++;
      while ((values[high] as number) > pivot) high--;
      if (low > high) break;
      const held = values[low] as number;
      values[low++] = values[high] as number;
      values[high--] = held;
    }
    if (rank <= high) right = high;
    else left = rank >= low ? low : right;
  }
  values.subarray(left, right + 1).sort();
  return values[rank] as number;
}

/** The values either side of a position in sorted order. Selecting them is several times quicker than sorting. */
export function neighboursAt(values: Float64Array, position: number): [below: number, above: number] {
  const below = select(values, Math.floor(position));
  if (Number.isInteger(position)) return [below, below];
  let above = Number.POSITIVE_INFINITY;
  for (let index = Math.ceil(position); index < values.length; index++)
    above = Math.min(above, values[index] as number);
  return [below, above];
}

/** NumPy's linear percentile, operation for operation, so that greys round the same way. */
function interpolated(
  count: number,
  percent: number,
  neighbours: (position: number) => [number, number],
): number {
  if (count === 0) return Number.NaN;
  const position = (count - 1) * (percent / 100);
  const [below, above] = neighbours(position);
  const fraction = position - Math.floor(position);
  return fraction < 0.5 ? below + (above - below) * fraction : above - (above - below) * (1 - fraction);
}

/** It reorders `values`. */
export function percentile(values: Float64Array, percent: number): number {
  return interpolated(values.length, percent, (position) => neighboursAt(values, position));
}

const SAMPLED = 128;
const [sample, tail] = [new Float64Array(SAMPLED), new Float64Array(1024)];

/** At least the lowest `count` of the values times `sign`, picked by a bar that a sample sets. Null if it takes too few or too many. */
function tailOf(values: Float64Array, count: number, sign: number): Float64Array | null {
  const stride = values.length / SAMPLED;
  for (let at = 0; at < SAMPLED; at++) sample[at] = sign * (values[Math.floor(at * stride)] as number);
  const bar = select(sample, Math.min(SAMPLED - 1, Math.ceil(count / stride) + 3));
  let found = 0;
  for (let at = 0; at < values.length; at++) {
    const value = sign * (values[at] as number);
    if (value <= bar) tail[found++] = value;
  }
  return found >= count && found <= tail.length ? tail.subarray(0, found) : null;
}

/** The same as `percentile`, but quicker near either end, and it leaves `values` as they are. */
export function tailPercentile(values: Float64Array, percent: number): number {
  return interpolated(values.length, percent, (position) => {
    const sign = percent < 50 ? 1 : -1;
    const [lower, upper] = [Math.floor(position), Math.ceil(position)];
    const nearest = sign > 0 ? lower : values.length - 1 - upper;
    const least = tailOf(values, nearest + 2, sign);
    if (!least) return neighboursAt(values.slice(), position);
    const [first, second] = neighboursAt(least, nearest + (upper - lower) / 2);
    return sign > 0 ? [first, second] : [-second, -first];
  });
}
