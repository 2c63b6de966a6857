import type { FluxPoint } from "@aab/core";

/** About a second: more than a table rounds a date by, and far less than the time between exposures. */
export const SAME_MOMENT_DAYS = 1e-5;
const SAME_EXPOSURE_DAYS = 1e-4;
const PREFERENCE = { detection: 0, forced: 1, limit: 2 };

/**
 * What was known at `asOfMjd`, with one point for each exposure. Of two copies of a kind, the first given is kept.
 * Limits, forced photometry and `recovered` detections are published only with a later detection, so those after
 * the last one are dropped: that they exist at all would tell that the source will be detected again.
 */
export function cutLightCurve(
  points: readonly FluxPoint[],
  alertMjd: number,
  asOfMjd: number,
  recovered: readonly FluxPoint[] = [],
): FluxPoint[] {
  const publishedUntil = points.reduce(
    (last, { kind, mjd }) =>
      kind === "detection" && mjd <= asOfMjd + SAME_MOMENT_DAYS ? Math.max(last, mjd) : last,
    alertMjd,
  );
  const known = [...points, ...recovered]
    .map((point, place, { length }) => ({ point, rank: PREFERENCE[point.kind] * length + place }))
    .filter(({ point }) => point.mjd <= Math.min(publishedUntil, asOfMjd) + SAME_MOMENT_DAYS)
    .sort((a, b) => a.point.mjd - b.point.mjd);

  const kept: typeof known = [];
  const latestOfBand = new Map<string, (typeof known)[number]>();
  for (const entry of known) {
    const twin = latestOfBand.get(entry.point.band);
    if (!twin || entry.point.mjd - twin.point.mjd > SAME_EXPOSURE_DAYS) {
      kept.push(entry);
      latestOfBand.set(entry.point.band, entry);
    } else if (entry.rank < twin.rank) Object.assign(twin, entry);
  }
  return kept.map(({ point }) => point);
}
