import betaCdf from "@stdlib/stats-base-dists-beta-cdf";

/** A difference counts as shown when its p-value is under this. */
export const ALPHA = 0.05;

/** The exact sign test's two-sided p-value. Its counts may be fractions. */
export function signTest(first: number, second: number): number {
  const [fewer, more] = [Math.min(first, second), Math.max(first, second)];
  return more - fewer <= 1 ? 1 : 2 * betaCdf(0.5, more, fewer + 1);
}

/**
 * McNemar's exact two-sided p-value, from the two counts of pairs that disagree. It is 1 when none do.
 *
 * @example mcnemar(10, 0) // 0.001953125
 */
export function mcnemar(onlyFirst: number, onlySecond: number): number {
  if (![onlyFirst, onlySecond].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new RangeError(`McNemar's test takes two counts, not ${onlyFirst} and ${onlySecond}.`);
  }
  return signTest(onlyFirst, onlySecond);
}

/** Holm's (1979) adjusted p-values, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  [...pValues.entries()]
    .sort(([, a], [, b]) => a - b)
    .forEach(([index, p], smaller) => {
      floor = Math.max(floor, Math.min(1, (pValues.length - smaller) * p));
      adjusted[index] = floor;
    });
  return adjusted;
}

/** With its p-value after Holm's correction for all the tests of its table. */
export type Corrected<Test> = Test & { adjustedP: number | null };

/** One table's tests. Those that could not be made cost the others nothing. */
export function corrected<Test extends { p: number | null }>(tests: readonly Test[]): Corrected<Test>[] {
  const adjusted = holm(tests.flatMap(({ p }) => p ?? [])).values();
  return tests.map((test) => ({ ...test, adjustedP: test.p === null ? null : (adjusted.next().value ?? 1) }));
}

export const isShown = ({ adjustedP }: Corrected<unknown>): boolean =>
  adjustedP !== null && adjustedP < ALPHA;
