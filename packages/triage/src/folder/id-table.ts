import { hash } from "node:crypto";

const EMPTY = Number.NaN;

/** The surveys' own IDs stay exact. Other names are hashed to 64 bits. */
function keyOf(id: string): bigint {
  // Nine digits in base 36 fit a double. The top bits put it beyond any number of 19 digits.
  if (/^ZTF\d\d[a-z]{7}$/.test(id))
    return BigInt(Number.parseInt(id.slice(3), 36)) | (1n << 63n) | (1n << 62n);
  return /^[1-9]\d{0,18}$/.test(id) ? BigInt(id) : hash("sha1", id, "buffer").readBigUInt64LE();
}

/** A number for each of a night's IDs, in 16 bytes a slot. A `Map` takes several times that, and ends at 2²⁴ keys. */
export class IdTable {
  #bits = 10;
  #keys = new BigUint64Array(2 ** this.#bits);
  #values = new Float64Array(2 ** this.#bits).fill(EMPTY);
  #size = 0;

  get(id: string): number | undefined {
    const value = this.#values[this.#slotOf(keyOf(id))];
    return Number.isNaN(value) ? undefined : value;
  }

  /** Keeps the greater of this value and the ID's earlier one. True if the ID is new. */
  raise(id: string, value: number): boolean {
    const key = keyOf(id);
    const slot = this.#slotOf(key);
    const before = this.#values[slot] as number;
    this.#keys[slot] = key;
    if (!(before >= value)) this.#values[slot] = value;
    if (!Number.isNaN(before)) return false;
    if (++this.#size > 0.75 * this.#keys.length) this.#grow();
    return true;
  }

  #slotOf(key: bigint): number {
    // Fibonacci hashing, since a night's IDs differ in few digits.
    let slot = Number(BigInt.asUintN(64, key * 0x9e3779b97f4a7c15n) >> BigInt(64 - this.#bits));
    while (!Number.isNaN(this.#values[slot]) && this.#keys[slot] !== key)
      slot = (slot + 1) % this.#keys.length;
    return slot;
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#keys = new BigUint64Array(2 ** ++this.#bits);
    this.#values = new Float64Array(this.#keys.length).fill(EMPTY);
    keys.forEach((key, from) => {
      if (Number.isNaN(values[from])) return;
      const slot = this.#slotOf(key);
      this.#keys[slot] = key;
      this.#values[slot] = values[from] as number;
    });
  }
}
