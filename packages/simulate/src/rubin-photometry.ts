import type { Triplet } from "@aab/imaging";
import { FWHM_PER_SIGMA } from "@aab/surveys";
import { type Exposure, GAIN } from "./exposure.ts";
import { type Point, psf } from "./paint.ts";
import { bestWidth, fitPsf, type Sample, samplesAround } from "./photometry.ts";

const FIT_RADIUS = 12;
const WIDEST = 30;
/** Each lobe of a dipole stands this far out of the noise, and has at least this share of the two's light. */
const LOBE = { signalToNoise: 5, share: 0.35 };

/**
 * Measures the three images as Rubin's pipeline would, so that the fields fit the pixels. Fluxes are in
 * counts and lengths in pixels. `signalToNoise` is negative if the change lacks the expected sign.
 */
export function measureRubin(images: Triplet<Float64Array>, at: Point, sign: number, exposure: Exposure) {
  const { seeing, referenceSeeing, noise, referenceNoise } = exposure;
  const [science, reference, difference] = [images.science, images.reference, images.difference].map(
    (pixels) => samplesAround(pixels, at, FIT_RADIUS),
  ) as [Sample[], Sample[], Sample[]];
  const { flux, weight } = fitPsf(difference, seeing);
  // A pixel is missing from both of these images or from neither.
  const variances = science.map(([, light]) => noise ** 2 + referenceNoise ** 2 + Math.max(0, light) / GAIN);
  const total = (term: (sample: Sample, variance: number) => number) =>
    difference.reduce((sum, sample, index) => sum + term(sample, variances[index] ?? Number.NaN), 0);
  const error = Math.sqrt(total(([squared], variance) => psf(squared, seeing) ** 2 * variance)) / weight;
  const signalToNoise = (sign * flux) / error;

  const fwhm = bestWidth(difference, WIDEST);
  const lobe = (side: number) =>
    total(([, value], variance) => (side * value > 2.5 * Math.sqrt(variance) ? side * value : 0));
  const [bright, dark] = [lobe(1), lobe(-1)];
  return {
    signalToNoise,
    flux,
    scienceFlux: fitPsf(science, seeing).flux,
    templateFlux: fitPsf(reference, referenceSeeing).flux,
    fwhm,
    extendedness: 1 - Math.exp(-8 * Math.log(fwhm / seeing) ** 2),
    chi2:
      total(([squared, value], variance) => (value - flux * psf(squared, seeing)) ** 2 / variance) /
      difference.length,
    trailLength: trailOf(difference, sign, fwhm),
    isDipole: Math.min(bright, dark) > Math.max(LOBE.signalToNoise * error, LOBE.share * (bright + dark)),
  };
}

/** The length along the long axis of the light near the candidate. As in Rubin's, a point gets about its own width. */
function trailOf(samples: readonly Sample[], sign: number, fwhm: number): number {
  const window = 2 * ((2 * fwhm) / FWHM_PER_SIGMA) ** 2;
  const moment = (of: (x: number, y: number) => number) =>
    samples.reduce(
      (sum, [squared, value, x, y]) => sum + sign * value * Math.exp(-squared / window) * of(x, y),
      0,
    );
  const spread = moment((x, y) => x * x + y * y);
  const skew = Math.hypot(
    moment((x, y) => x * x - y * y),
    moment((x, y) => 2 * x * y),
  );
  return FWHM_PER_SIGMA * Math.sqrt(Math.max(0, (spread + skew) / (2 * moment(() => 1))));
}
