const FEW = 40;
const MOST_BITS = 10;
const starts = new Uint32Array(2 ** MOST_BITS + 1);

/**
 * Sorts the first `length` values, which are under `limit`, and returns whichever array then holds them.
 * Values that differ only in their `idleBits` lowest bits may come in any order.
 * A radix sort is several times quicker here than the native one.
 */
export function sortedWholes(
  values: Uint32Array,
  spare: Uint32Array,
  length: number,
  limit: number,
  idleBits = 0,
): Uint32Array {
  if (length <= FEW) return byInsertion(values, length);
  const allBits = 32 - Math.clz32(limit);
  const keyBits = allBits - idleBits;
  const bits = Math.ceil(keyBits / Math.ceil(keyBits / Math.min(MOST_BITS, 33 - Math.clz32(length))));
  const mask = (1 << bits) - 1;
  let from = values;
  let to = spare;
  for (let shift = idleBits; shift < allBits; shift += bits) {
    starts.fill(0, 0, mask + 2);
    for (let at = 0; at < length; at++) (starts[(((from[at] as number) >>> shift) & mask) + 1] as number)++;
    for (let digit = 1; digit <= mask; digit++) (starts[digit] as number) += starts[digit - 1] as number;
    for (let at = 0; at < length; at++) {
      const value = from[at] as number;
      to[(starts[(value >>> shift) & mask] as number)++] = value;
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  return from;
}

function byInsertion(values: Uint32Array, length: number): Uint32Array {
  for (let next = 1; next < length; next++) {
    const value = values[next] as number;
    let at = next;
    for (; at > 0 && (values[at - 1] as number) > value; at--) values[at] = values[at - 1] as number;
    values[at] = value;
  }
  return values;
}
