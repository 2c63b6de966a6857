import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Each call gives the next 32-bit number of a seeded sequence. */
export interface Random {
  next(): number;
}

export function seededRandom(seed: number): Random {
  const random = xoroshiro128plus(seed);
  // The first draws after a small seed are not yet mixed.
  random.jump();
  return random;
}

/** A whole number from 0 up to, but not including, `count`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(((random.next() >>> 0) / 2 ** 32) * count);
}
