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

/** NumPy's linear percentile, operation for operation, so that greys round the same way. It reorders `values`. */
export function percentile(values: Float64Array, percent: number): number {
  if (values.length === 0) return Number.NaN;
  const position = (values.length - 1) * (percent / 100);
  const [below, above] = neighboursAt(values, position);
  const fraction = position - Math.floor(position);
  return fraction < 0.5 ? below + (above - below) * fraction : above - (above - below) * (1 - fraction);
}
