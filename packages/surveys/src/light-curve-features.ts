import { type Band, type Evidence, type FluxPoint, LIMIT_IN_ERRORS } from "@aab/core";
import { magnitudeOfFlux } from "./photometry.ts";

/**
 * A light curve as numbers for a classifier, for any survey. Null is a figure that the curve does not give.
 * Days are differences, never dates. A magnitude is that of a difference flux's size, whatever its sign.
 */
export type LightCurveFeatures = ReturnType<typeof lightCurveFeatures>;

export type Detection = Extract<FluxPoint, { flux: number }>;

const NIGHT_DAYS = 0.5;
const COLOUR_DAYS = 2;

const magnitude = ({ flux }: Detection) => magnitudeOfFlux(flux);
const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const finite = (value: number | undefined) => (value !== undefined && Number.isFinite(value) ? value : null);
const steps = (points: readonly Detection[]) =>
  points.slice(1).map((to, at) => [points[at] as Detection, to] as const);
const brightest = (points: readonly Detection[]) =>
  points.reduce(
    (best, point) => (best && Math.abs(best.flux) >= Math.abs(point.flux) ? best : point),
    points[0],
  );

export function detectionsIn(lightCurve: readonly FluxPoint[]): Detection[] {
  return lightCurve.filter((point): point is Detection => point.kind === "detection" && point.flux !== 0);
}

/** Within a night, a rate would be mostly noise. */
function rate(from: Detection | undefined, to: Detection | undefined): number | null {
  return from && to && to.mjd - from.mjd > NIGHT_DAYS
    ? Math.abs(magnitude(to) - magnitude(from)) / (to.mjd - from.mjd)
    : null;
}

function colourOf(detections: readonly Detection[]): number | null {
  const latest = new Map<Band, Detection>();
  let colour: number | null = null;
  for (const point of detections) {
    const [g, r] = [latest.set(point.band, point).get("g"), latest.get("r")];
    if (g && r && Math.abs(g.mjd - r.mjd) <= COLOUR_DAYS && g.flux * r.flux > 0)
      colour = magnitude(g) - magnitude(r);
  }
  return colour;
}

function shapeOf(points: readonly Detection[]) {
  const [peak, level] = [brightest(points), mean(points.map(({ flux }) => flux))];
  const variance = mean(points.map(({ flux }) => (flux - level) ** 2));
  const magnitudes = points.map(magnitude).sort((a, b) => a - b);
  return {
    /** In the band with most detections: the range of magnitudes. */
    amplitude: points.length > 1 ? Number(magnitudes.at(-1)) - Number(magnitudes[0]) : null,
    /** In that band: magnitudes a day from the first detection to the brightest. */
    riseRate: rate(points[0], peak),
    /** In that band: magnitudes a day from the brightest detection to the last. */
    fadeRate: rate(peak, points.at(-1)),
    /** In that band: the mean square step in flux over the variance. It is near 2 for noise, and near 0 for a smooth curve. */
    roughness:
      points.length > 2
        ? finite(mean(steps(points).map(([a, b]) => (b.flux - a.flux) ** 2)) / variance)
        : null,
    /** In that band: the standard deviation of the flux over its mean error. */
    scatter:
      points.length > 1
        ? finite(Math.sqrt(variance) / mean(points.flatMap(({ error }) => error ?? [])))
        : null,
  };
}

/** The curve must be in order of time, as `Evidence` has it. */
export function lightCurveFeatures({ lightCurve, alertMjd }: Pick<Evidence, "lightCurve" | "alertMjd">) {
  const detections = detectionsIn(lightCurve);
  const [first, last, peak] = [detections[0], detections.at(-1), brightest(detections)];
  const [fullest = []] = [...Map.groupBy(detections, ({ band }) => band).values()].sort(
    (a, b) => b.length - a.length,
  );
  const before = first && lightCurve.findLast(({ kind, mjd }) => kind !== "detection" && mjd < first.mjd);
  const limit = before && (before.kind === "limit" ? before.limit : LIMIT_IN_ERRORS * Number(before.error));
  return {
    detections: detections.length,
    /** Limits and forced measurements. */
    nonDetections: lightCurve.filter(({ kind }) => kind !== "detection").length,
    /** Detections more than half a day apart, which an asteroid does not have. */
    nights: first ? 1 + steps(detections).filter(([a, b]) => b.mjd - a.mjd > NIGHT_DAYS).length : 0,
    /** From the first detection to the last. */
    spanDays: finite(first && last && last.mjd - first.mjd),
    // Rounded, since the last bits of a difference of dates would tell the date.
    /** From the alert to the last detection, which is 0 without a horizon. */
    daysAfterAlert: last ? Math.max(0, Number((last.mjd - alertMjd).toFixed(4))) : null,
    /** The share of detections that are fainter than the reference. */
    negativeShare: finite(mean(detections.map(({ flux }) => Number(flux < 0)))),
    /** How often one detection's sign differs from the one before. */
    signChanges: steps(detections).filter(([a, b]) => a.flux * b.flux < 0).length,
    peakMagnitude: finite(peak && magnitude(peak)),
    /** From the first detection to the brightest. */
    riseDays: finite(first && peak && peak.mjd - first.mjd),
    ...shapeOf(fullest),
    /** g − r, from the latest pair of detections of one sign within two days of each other. */
    colour: colourOf(detections),
    /** From the last non-detection before the first detection, to that detection. */
    daysSinceLimit: finite(before && first.mjd - before.mjd),
    /** How many magnitudes the first detection is brighter than that non-detection's limit. */
    magnitudesAboveLimit: finite(first && limit ? magnitudeOfFlux(limit) - magnitude(first) : undefined),
    /** The share of exposures since the first detection that are detections. */
    detectedShare: finite(
      first && detections.length / lightCurve.filter(({ mjd }) => mjd >= first.mjd).length,
    ),
  };
}
