const meanOf = (values: readonly number[]) => values.reduce((sum, one) => sum + one, 0) / values.length;

/** An object's alerts are not independent, so each object counts once. The error is NaN with fewer than two. */
export function meanByObject(alerts: readonly { oid: string; value: number }[]) {
  const objects = [...Map.groupBy(alerts, ({ oid }) => oid).values()].map((own) =>
    meanOf(own.map(({ value }) => value)),
  );
  const mean = meanOf(objects);
  const se = Math.sqrt(meanOf(objects.map((one) => (one - mean) ** 2)) / (objects.length - 1));
  return { mean, se };
}
