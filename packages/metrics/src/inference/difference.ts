export interface Estimate {
  value: number | null;
  se: number | null;
}

export interface Difference {
  delta: number | null;
  se: number | null;
  z: number | null;
}

/**
 * a − b for two independent estimates, with SE = √(SEa² + SEb²), as in the paper's Tables 10 and 13.
 * For two runs on the same alerts, `compare` is more powerful.
 */
export function difference(a: Estimate, b: Estimate): Difference {
  if (a.value === null || b.value === null) return { delta: null, se: null, z: null };
  const delta = a.value - b.value;
  const se = a.se === null || b.se === null ? null : Math.hypot(a.se, b.se);
  return { delta, se, z: se ? delta / se : null };
}
