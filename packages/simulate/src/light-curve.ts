import type { AlertClass, Band, FluxPoint } from "@aab/core";
import { MAGNITUDES_PER_E_FOLD } from "@aab/surveys";
import { ALERT_THRESHOLD } from "./exposure.ts";
import { rounded } from "./observe.ts";
import type { Random } from "./random.ts";

/** What a light curve must agree with. Fluxes are in µJy. */
export interface History {
  label: AlertClass;
  firstmjd: number;
  /** The alert's own detection. */
  mjd: number;
  band: Band;
  flux: number;
  sigmapsf: number;
  /** The faintest flux that a night like the alert's detects. */
  limit: number;
  /** How many detections come before the alert's. The first is at `firstmjd`. */
  earlier: number;
  bands: readonly Band[];
}

/** The flux some days before the alert, over the alert's. It is called for ever earlier times. */
type Shape = (daysBefore: number) => number;

const SHAPES: Record<AlertClass, (random: Random, spanDays: number) => Shape> = {
  // A rise and an exponential decline (Bazin et al. 2009), first seen on the rise.
  SN(random, spanDays) {
    const [rise, fall, firstPhase] = [random.between(2, 4), random.between(20, 60), random.between(-6, 0)];
    const at = (phase: number) => Math.exp(-phase / fall) / (1 + Math.exp(-phase / rise));
    return (daysBefore) => at(firstPhase + spanDays - daysBefore) / at(firstPhase + spanDays);
  },
  // A damped random walk, which looks the same backwards.
  AGN(random) {
    const memoryDays = random.logBetween(100, 500);
    let [level, then] = [1, 0];
    return (daysBefore) => {
      const kept = Math.exp((then - daysBefore) / memoryDays);
      [level, then] = [random.normal(kept * level, Math.sqrt(1 - kept * kept)), daysBefore];
      return level;
    };
  },
  VS(random) {
    const [period, phase] = [random.logBetween(0.2, 100), random.between(-1, 1)];
    return (daysBefore) => Math.cos(phase - (2 * Math.PI * daysBefore) / period) / Math.cos(phase);
  },
  asteroid: () => () => 1,
  bogus: (random) => () => (random.chance(0.7) ? 1 : -1) * random.logBetween(0.4, 2.5),
};

const drawBand = (random: Random, { band, bands }: History) =>
  bands[random.integer(0, bands.length - 1)] ?? band;

/** Latest first. A telescope comes back at about the same hour. */
function drawEarlierTimes(random: Random, { firstmjd, mjd, earlier }: History): number[] {
  if (earlier === 0) return [];
  const span = mjd - firstmjd;
  const between = Array.from({ length: earlier - 1 }, () =>
    span > 2
      ? mjd - random.integer(1, Math.floor(span) - 1) + random.between(-0.06, 0.06)
      : mjd - span * random.between(0.05, 0.95),
  );
  return [...between.sort((a, b) => b - a), firstmjd];
}

/** The detections up to the alert's own, in order of time. */
export function drawLightCurve(random: Random, history: History): FluxPoint[] {
  const { label, firstmjd, mjd, band, flux, sigmapsf } = history;
  const shape = SHAPES[label](random, mjd - firstmjd);
  const faintest = Math.min(history.limit, Math.abs(flux));
  const detection = (mjd: number, band: Band, flux: number, error: number): FluxPoint => ({
    ...rounded({ mjd }, 6),
    band,
    kind: "detection",
    ...rounded({ flux, error }, 5),
  });
  const earlier = drawEarlierTimes(random, history).map((then) => {
    const error = (faintest / ALERT_THRESHOLD) * random.between(0.7, 1);
    const measured = random.normal(flux * shape(mjd - then), error);
    // What was detected though it was faint had a better night.
    const size = Math.max(Math.abs(measured), (ALERT_THRESHOLD * error) / 2);
    // A supernova or an asteroid only adds light.
    const sign = measured < 0 && label !== "SN" && label !== "asteroid" ? -1 : 1;
    return detection(then, drawBand(random, history), sign * size, Math.min(error, size / ALERT_THRESHOLD));
  });
  return [
    ...earlier.reverse(),
    detection(mjd, band, flux, (Math.abs(flux) * sigmapsf) / MAGNITUDES_PER_E_FOLD),
  ];
}

/** The nights before the first detection on which nothing was seen, back to `days` before the alert. */
export function drawLimitsBefore(random: Random, history: History, days: number): FluxPoint[] {
  const limits: FluxPoint[] = [];
  for (
    let mjd = history.firstmjd - random.integer(1, 4);
    mjd > history.mjd - days;
    mjd -= random.integer(2, 6)
  ) {
    const limit = history.limit * random.logBetween(0.6, 1.6);
    limits.unshift({
      ...rounded({ mjd }, 6),
      band: drawBand(random, history),
      kind: "limit",
      ...rounded({ limit }, 5),
    });
  }
  return limits;
}
