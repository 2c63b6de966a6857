/** The AB magnitude of 1 µJy. */
const ZERO_POINT = 23.9;

/** A magnitude's error is this many times the flux's relative error. */
export const MAGNITUDES_PER_E_FOLD = 2.5 / Math.LN10;

/** In µJy. */
export function fluxOfMagnitude(magnitude: number): number {
  return 10 ** (0.4 * (ZERO_POINT - magnitude));
}

/** Of the size of a flux in µJy. */
export function magnitudeOfFlux(flux: number): number {
  return ZERO_POINT - 2.5 * Math.log10(Math.abs(flux));
}

export const FWHM_PER_SIGMA = 2.355;
