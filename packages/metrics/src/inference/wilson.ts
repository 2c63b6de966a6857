export type Interval = [low: number, high: number];

export const Z95 = 1.959963984540054;

/** A figure from 0 to 1, with its sampling variance and the number of independent cases behind it. */
export interface Bounded {
  value: number;
  variance: number;
  cases: number;
}

/**
 * Wilson's (1927) score interval, for any figure from 0 to 1. Each end is judged by the variance that there
 * would be if cases at that extreme had moved the figure so far. So it keeps its width when no mistake was seen,
 * and widens as cases grow few. For a proportion of independent trials, it is Wilson's exactly.
 */
export function wilson({ value, variance, cases: given }: Bounded, z = Z95): Interval {
  // No case can vary more than one that is either 0 or 1.
  const cases = variance > 0 ? Math.min(given, (value * (1 - value)) / variance) : given;
  const reach = (room: number) => {
    if (room === 0) return 0;
    const [a, b] = [1 + z ** 2 / cases, z ** 2 * (room / cases - variance / room)];
    return Math.min(room, (b + Math.sqrt(b * b + 4 * a * z ** 2 * variance)) / (2 * a));
  };
  return [value - reach(value), Math.min(1, value + reach(1 - value))];
}
