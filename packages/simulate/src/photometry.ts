import { MAGNITUDES_PER_E_FOLD } from "@aab/surveys";
import { type Exposure, magnitudeOf } from "./exposure.ts";
import { type Point, pixelAt, psf } from "./paint.ts";
import type { Random } from "./random.ts";

const FIT_RADIUS = 5;
const NARROWEST = 0.9;
const WIDEST = 12;
/** In magnitudes. No source is measured better than the PSF is known. */
const PSF_MODEL_ERROR = 0.015;

/** A pixel, placed from the candidate. */
export type Sample = readonly [squaredDistance: number, value: number, x: number, y: number];

/** Measures the candidate in the difference stamp, as a pipeline would, so its fields fit its pixels. */
export function measureCandidate(
  random: Random,
  difference: Float64Array,
  at: Point,
  { seeing, noise, referenceNoise }: Exposure,
) {
  const samples = samplesAround(difference, at);
  const { flux, weight, scatter } = fitPsf(samples, seeing);
  // A poor fit widens the error, which is why bright artifacts have large ones.
  const signalToNoise = (flux * Math.sqrt(weight)) / Math.max(scatter, Math.hypot(noise, referenceNoise));
  const fwhm = bestWidth(samples);
  // SExtractor's score is sure of a bright point source, unsure of a faint one, and low for a wide one.
  const logOdds = 2.2 * Math.log(signalToNoise / 2.5) - 5 * Math.max(0, Math.log(fwhm / seeing) - 0.15);
  return {
    signalToNoise,
    magpsf: magnitudeOf(flux),
    sigmapsf: Math.hypot(MAGNITUDES_PER_E_FOLD / signalToNoise, PSF_MODEL_ERROR),
    fwhm,
    classtar: 1 / (1 + Math.exp(-random.normal(logOdds, 0.8))),
  };
}

export function samplesAround(pixels: Float64Array, at: Point, radius = FIT_RADIUS): Sample[] {
  const samples: Sample[] = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      const value = pixels[pixelAt(pixels, x, y)] ?? Number.NaN;
      if (x * x + y * y > radius ** 2 || Number.isNaN(value)) continue;
      samples.push([(x - at.x) ** 2 + (y - at.y) ** 2, value, x - at.x, y - at.y]);
    }
  }
  return samples;
}

/** Least squares, with the flux as the one unknown. */
export function fitPsf(
  samples: readonly Sample[],
  fwhm: number,
): { flux: number; weight: number; scatter: number } {
  let overlap = 0;
  let weight = 0;
  let power = 0;
  for (const [squaredDistance, value] of samples) {
    const share = psf(squaredDistance, fwhm);
    overlap += share * value;
    weight += share * share;
    power += value * value;
  }
  const flux = overlap / weight;
  return { flux, weight, scatter: Math.sqrt(Math.max(0, power - flux * overlap) / (samples.length - 1)) };
}

export function bestWidth(samples: readonly Sample[], widest = WIDEST): number {
  let low = NARROWEST;
  let high = widest;
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (fitPsf(samples, middle).scatter < fitPsf(samples, middle + 0.005).scatter) high = middle;
    else low = middle;
  }
  return low;
}
