import type { FluxPoint } from "@aab/core";
import { MAGNITUDES_PER_E_FOLD, magnitudeOfFlux } from "@aab/surveys";
import { detectionsIn } from "@aab/surveys/light-curve";
import type { StageAlert } from "../stage.ts";

/**
 * An alert as it would be had all but its last few detections been missed, and as faint as it has been seen.
 * Labels come from follow-up, so few labelled alerts are young, and the trees would learn that all that is new is an asteroid.
 */
export function asNewlyFound(alert: StageAlert, detections: number): StageAlert {
  const curve = (alert.details?.lightCurve ?? []).filter(({ kind }) => kind !== "forced");
  const all = detectionsIn(curve);
  const kept: FluxPoint[] = all.slice(-detections);
  const own = all.at(-1);
  const [faintest] = all
    .filter(({ band, flux }) => band === own?.band && flux * own.flux > 0)
    .sort((a, b) => Math.abs(a.flux) - Math.abs(b.flux));
  const lightCurve = curve.map((point) =>
    point.kind === "limit" || kept.includes(point)
      ? point
      : { mjd: point.mjd, band: point.band, kind: "limit" as const, limit: Math.abs(point.flux) },
  );
  const brightness = faintest?.error && {
    magpsf: magnitudeOfFlux(faintest.flux),
    sigmapsf: (MAGNITUDES_PER_E_FOLD * faintest.error) / Math.abs(faintest.flux),
  };
  return {
    mjd: alert.mjd,
    metadata: {
      ...alert.metadata,
      ...brightness,
      ndethist: Math.max(1, kept.length),
      deltajd: (own?.mjd ?? 0) - (kept[0]?.mjd ?? 0),
    },
    details: alert.details && { fields: alert.details.fields, lightCurve },
  };
}
