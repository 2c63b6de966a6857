import { seededOrder } from "@aab/datasets/folder";

/** Shares `seats` in proportion to `sizes`: whole parts first, then the largest remainders, with seeded ties. */
export function hamiltonQuotas<Name extends string>(
  sizes: Readonly<Record<Name, number>>,
  seats: number,
  seed: number,
): Record<Name, number> {
  const groups = (Object.entries(sizes) as [Name, number][]).map(([id, size]) => ({ id, size }));
  const total = groups.reduce((sum, { size }) => sum + size, 0);
  const quotas = { ...sizes } as Record<Name, number>;
  if (seats >= total) return quotas;

  let left = seats;
  for (const { id, size } of groups) {
    quotas[id] = Math.floor((size * seats) / total);
    left -= quotas[id];
  }
  const remainder = ({ size }: { size: number }) => (size * seats) % total;
  for (const { id } of seededOrder(groups, seed)
    .sort((a, b) => remainder(b) - remainder(a))
    .slice(0, left))
    quotas[id]++;
  return quotas;
}
