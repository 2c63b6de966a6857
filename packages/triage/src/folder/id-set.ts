import { hash } from "node:crypto";

/** No ID has this key. */
const EMPTY = 0n;

/** The surveys' own IDs of alerts stay exact. Other names are hashed to 64 bits. */
function keyOf(id: string): bigint {
  return /^[1-9]\d{0,18}$/.test(id) ? BigInt(id) : hash("sha1", id, "buffer").readBigUInt64LE();
}

/** A night's IDs, in 8 bytes a slot. A `Set` takes several times that, and ends at 2²⁴ keys. */
export class IdSet {
  #bits = 10;
  #keys = new BigUint64Array(2 ** this.#bits);
  #size = 0;

  has(id: string): boolean {
    return this.#keys[this.#slotOf(keyOf(id))] !== EMPTY;
  }

  /** True if the ID is new. */
  add(id: string): boolean {
    const key = keyOf(id);
    const slot = this.#slotOf(key);
    if (this.#keys[slot] !== EMPTY) return false;
    this.#keys[slot] = key;
    if (++this.#size > 0.75 * this.#keys.length) this.#grow();
    return true;
  }

  #slotOf(key: bigint): number {
    // Fibonacci hashing, since a night's IDs differ in few digits.
    let slot = Number(BigInt.asUintN(64, key * 0x9e3779b97f4a7c15n) >> BigInt(64 - this.#bits));
    while (this.#keys[slot] !== EMPTY && this.#keys[slot] !== key) slot = (slot + 1) % this.#keys.length;
    return slot;
  }

  #grow(): void {
    const keys = this.#keys;
    this.#keys = new BigUint64Array(2 ** ++this.#bits);
    for (const key of keys) if (key !== EMPTY) this.#keys[this.#slotOf(key)] = key;
  }
}
