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
  const all = points.concat(recovered);
  const lastMjd = Math.min(publishedUntil, asOfMjd) + SAME_MOMENT_DAYS;
  const at = (place: number) => all[place] as FluxPoint;
  const rankOf = (place: number) => PREFERENCE[at(place).kind] * all.length + place;
  const known: number[] = [];
  for (let place = 0; place < all.length; place++) if (at(place).mjd <= lastMjd) known.push(place);
  known.sort((a, b) => at(a).mjd - at(b).mjd);

  const kept: number[] = [];
  /** Where in `kept` each band's latest exposure is. */
  const latest = new Map<string, number>();
  for (const place of known) {
    const { band, mjd } = at(place);
    const slot = latest.get(band) ?? kept.length;
    const twin = kept[slot];
    if (twin === undefined || mjd - at(twin).mjd > SAME_EXPOSURE_DAYS) latest.set(band, kept.push(place) - 1);
    else if (rankOf(place) < rankOf(twin)) kept[slot] = place;
  }
  return kept.map(at);
}
