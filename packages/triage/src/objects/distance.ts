/** Of a flat universe with H₀ = 70 and Ωm = 0.3. */
const [HUBBLE_DISTANCE_PC, MATTER] = [(299_792.458 / 70) * 1e6, 0.3];
const STEPS = 200;

/** With no correction for dust or for the shift of the band. */
export function absoluteMagnitudeAt(redshift: number, magnitude: number): number {
  let comoving = 0;
  for (let step = 0.5; step < STEPS; step++)
    comoving += redshift / STEPS / Math.sqrt(MATTER * (1 + (redshift * step) / STEPS) ** 3 + 1 - MATTER);
  return magnitude - 5 * Math.log10(((1 + redshift) * comoving * HUBBLE_DISTANCE_PC) / 10);
}
