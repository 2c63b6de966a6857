import type { Band } from "@aab/core";
import type { Random } from "./random.ts";

/** The magnitude of one count. */
const ZERO_POINT = 26;
/** Electrons a count. */
export const GAIN = 6.2;
/** A survey issues an alert from this signal-to-noise ratio up. */
export const ALERT_THRESHOLD = 5;
/** A point source's flux is as uncertain as the sum of this many pixels times its FWHM squared. */
const NOISE_AREA = 3.78;

/** One night's conditions. Widths are FWHM in pixels. */
export interface Exposure {
  band: Band;
  seeing: number;
  referenceSeeing: number;
  sky: number;
  noise: number;
  referenceNoise: number;
  /** The faintest magnitude that raises an alert. */
  limit: number;
  /** ZTF turns a negative subtraction over, so that the candidate is always bright. */
  turnsFadedOver: boolean;
}

export function fluxOf(magnitude: number): number {
  return 10 ** (0.4 * (ZERO_POINT - magnitude));
}

export function magnitudeOf(flux: number): number {
  return ZERO_POINT - 2.5 * Math.log10(flux);
}

export function limitOf(noise: number, seeing: number): number {
  return magnitudeOf(ALERT_THRESHOLD * noise * seeing * Math.sqrt(NOISE_AREA));
}

/** One of ZTF's, whose pixel is one arcsecond. */
export function drawExposure(random: Random): Exposure & { fid: 1 | 2 | 3 } {
  const fid = random.pick<1 | 2 | 3>([40, 1], [57, 2], [3, 3]);
  const seeing = random.chance(0.1) ? random.between(3, 4.5) : random.between(1.7, 2.8);
  const noise = random.chance(0.2) ? random.between(8, 14) : random.between(4.4, 8);
  return {
    fid,
    band: ({ 1: "g", 2: "r", 3: "i" } as const)[fid],
    seeing,
    referenceSeeing: random.between(1.8, 2.4),
    sky: Math.round(4 * noise * noise),
    noise,
    referenceNoise: random.between(0.8, 2.2),
    limit: limitOf(noise, seeing),
    turnsFadedOver: true,
  };
}
