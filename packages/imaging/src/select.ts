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

const tail = new Float64Array(64);

/** Leaves in `tail`, in order, the `count` least of the values times `sign`. Few get in, so this is one quick pass. */
function fillTail(values: Float64Array, count: number, sign: number): void {
  tail.fill(Number.POSITIVE_INFINITY);
  let bar = Number.POSITIVE_INFINITY;
  for (let index = 0; index < values.length; index++) {
    const value = sign * (values[index] as number);
    if (value >= bar) continue;
    let at = count - 1;
    for (; at > 0 && (tail[at - 1] as number) > value; at--) tail[at] = tail[at - 1] as number;
    tail[at] = value;
    bar = tail[count - 1] as number;
  }
}

/** The same as `percentile`, but quicker near either end, and it leaves `values` as they are. */
export function tailPercentile(values: Float64Array, percent: number): number {
  return interpolated(values.length, percent, (position) => {
    const sign = percent < 50 ? 1 : -1;
    const fromEnd = (rank: number) => (sign > 0 ? rank : values.length - 1 - rank);
    const [below, above] = [fromEnd(Math.floor(position)), fromEnd(Math.ceil(position))];
    const count = Math.max(below, above) + 1;
    if (count > tail.length) return neighboursAt(values.slice(), position);
    fillTail(values, count, sign);
    return [sign * (tail[below] as number), sign * (tail[above] as number)];
  });
}
