/** A feature, with each row's rank among its distinct values. Missing ranks lowest. */
export interface Column {
  name: string;
  values: Float64Array;
  distinct: number[];
  ranks: Uint32Array;
}

export interface Leaf {
  predicted: number;
  size: number;
  right: number;
}

export interface Split {
  purity: number;
  /** The highest rank on the lower side. */
  rank: number;
  threshold: number;
}

// An entry is one integer: a row or its rank, then its class, then its copies. So a sort moves all three.
const COPY_BITS = 3;
const CLASS_BITS = 3;
const TAG_BITS = CLASS_BITS + COPY_BITS;
const MOST_COPIES = (1 << COPY_BITS) - 1;
const TAG_MASK = (1 << TAG_BITS) - 1;
export const CLASS_SLOTS = 1 << CLASS_BITS;

const classOf = (entry: number) => (entry & TAG_MASK) >>> COPY_BITS;
const copiesOf = (entry: number) => entry & MOST_COPIES;

/** The rows that a tree grows on. Each node has a stretch of them. A third of a resample is repeats, which share an entry. */
export class Sample {
  readonly length: number;
  readonly #entries: Uint32Array;
  readonly #ranked: Uint32Array;
  readonly #counts = new Int32Array(CLASS_SLOTS);
  readonly #below = new Int32Array(CLASS_SLOTS);
  #start = 0;
  #end = 0;
  #size = 0;
  #squares = 0;

  constructor(classes: Uint8Array, rows: Uint32Array) {
    const copies = new Uint32Array(classes.length);
    for (let at = 0; at < rows.length; at++) (copies[rows[at] as number] as number)++;
    const entries = new Uint32Array(rows.length);
    let length = 0;
    for (let row = 0; row < copies.length; row++)
      for (let left = copies[row] as number; left > 0; left -= MOST_COPIES)
        entries[length++] =
          (row << TAG_BITS) | ((classes[row] as number) << COPY_BITS) | Math.min(left, MOST_COPIES);
    this.length = length;
    this.#entries = entries;
    this.#ranked = new Uint32Array(length);
  }

  /** Turns to one node's stretch, and returns what it would be as a leaf. */
  focusOn(start: number, end: number): Leaf {
    const entries = this.#entries;
    const counts = this.#counts;
    for (let slot = 0; slot < CLASS_SLOTS; slot++) counts[slot] = 0;
    for (let at = start; at < end; at++) {
      const entry = entries[at] as number;
      (counts[classOf(entry)] as number) += copiesOf(entry);
    }
    let predicted = 0;
    this.#start = start;
    this.#end = end;
    this.#size = this.#squares = 0;
    for (let slot = 0; slot < CLASS_SLOTS; slot++) {
      const count = counts[slot] as number;
      this.#size += count;
      this.#squares += count * count;
      if (count > (counts[predicted] as number)) predicted = slot;
    }
    return { predicted, size: this.#size, right: counts[predicted] as number };
  }

  /** Gini impurity is least where Σ count² / size, over both sides, is greatest. Null if the column is constant. */
  bestSplit(column: Column): Split | null {
    const sorted = this.#sortedBy(column);
    const counts = this.#counts;
    const below = this.#below;
    const whole = this.#size;
    const last = this.#end - this.#start - 1;
    for (let slot = 0; slot < CLASS_SLOTS; slot++) below[slot] = 0;
    let size = 0;
    let squaresBelow = 0;
    let squaresAbove = this.#squares;
    let purity = -1;
    let best = -1;
    for (let at = 0; at < last; at++) {
      const entry = sorted[at] as number;
      const moved = classOf(entry);
      const copies = copiesOf(entry);
      const before = below[moved] as number;
      below[moved] = before + copies;
      size += copies;
      squaresBelow += copies * (2 * before + copies);
      squaresAbove -= copies * (2 * ((counts[moved] as number) - before) - copies);
      if (entry >>> TAG_BITS === (sorted[at + 1] as number) >>> TAG_BITS) continue;
      const here = squaresBelow / size + squaresAbove / (whole - size);
      if (here <= purity) continue;
      purity = here;
      best = at;
    }
    if (best < 0) return null;
    const rank = (sorted[best] as number) >>> TAG_BITS;
    const low = column.distinct[rank] as number;
    const high = column.distinct[(sorted[best + 1] as number) >>> TAG_BITS] as number;
    // The midpoint of two neighbouring floats can round up to the higher.
    return { purity, rank, threshold: low / 2 + high / 2 < high ? low / 2 + high / 2 : low };
  }

  /** Moves the rows of at most this rank to the front of the stretch, and returns where the others begin. */
  part({ ranks }: Column, rank: number): number {
    const entries = this.#entries;
    let middle = this.#start;
    for (let at = middle, end = this.#end; at < end; at++) {
      const entry = entries[at] as number;
      // Swapping every entry is quicker than a branch that cannot be predicted.
      entries[at] = entries[middle] as number;
      entries[middle] = entry;
      middle += ((ranks[entry >>> TAG_BITS] as number) - rank - 1) >>> 31;
    }
    return middle;
  }

  #sortedBy({ ranks }: Column): Uint32Array {
    const entries = this.#entries;
    const ranked = this.#ranked;
    const start = this.#start;
    const length = this.#end - start;
    for (let at = 0; at < length; at++) {
      const entry = entries[start + at] as number;
      ranked[at] = ((ranks[entry >>> TAG_BITS] as number) << TAG_BITS) | (entry & TAG_MASK);
    }
    return ranked.subarray(0, length).sort();
  }
}
