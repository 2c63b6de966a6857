import { hash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

const BYTE_SUM_MEAN = 4 * 127.5;
const BYTE_SUM_SPREAD = Math.sqrt((4 * (256 * 256 - 1)) / 12);

export type Weighted<Item> = readonly [weight: number, item: Item];

/** A stream of random numbers. Streams with different keys are unrelated, however alike the keys. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(...key: (string | number)[]) {
    const digest = hash("sha256", JSON.stringify(key), "buffer");
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
  }

  between(low: number, high: number): number {
    return low + (high - low) * uniformFloat64(this.#generator);
  }

  /** Each factor of ten is as likely as any other. */
  logBetween(low: number, high: number): number {
    return low * (high / low) ** this.between(0, 1);
  }

  /** Both ends are included. */
  integer(low: number, high: number): number {
    return uniformInt(this.#generator, low, high);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  angle(): number {
    return this.between(0, 2 * Math.PI);
  }

  /** Close to normal, and cheap enough for every pixel: the sum of one draw's four bytes. */
  normal(mean: number, spread: number): number {
    const bits = this.#generator.next();
    const sum = (bits & 255) + ((bits >>> 8) & 255) + ((bits >>> 16) & 255) + (bits >>> 24);
    return mean + (spread * (sum - BYTE_SUM_MEAN)) / BYTE_SUM_SPREAD;
  }

  poisson(mean: number): number {
    let count = 0;
    for (let left = mean; left > 0; count++) left += Math.log(1 - this.between(0, 1));
    return Math.max(0, count - 1);
  }

  pick<Item>(first: Weighted<Item>, ...rest: Weighted<Item>[]): Item {
    const total = rest.reduce((sum, [weight]) => sum + weight, first[0]);
    let left = this.between(0, total);
    for (const [weight, item] of rest) {
      left -= weight;
      if (left < 0) return item;
    }
    return first[1];
  }
}
