import type { Triplet } from "@aab/imaging";
import { type Exposure, fluxOf, GAIN } from "./exposure.ts";
import { blank, paintBox, paintGlow } from "./paint.ts";
import type { Random } from "./random.ts";
import type { Scene } from "./scene.ts";

const SATURATION = 50_000;
/** The reference is a stack of about this many exposures. */
const STACK_DEPTH = 20;
/** What a fainter source leaves in the difference is far below the noise, and is not drawn. */
const LEAST_FLUX_WITH_RESIDUAL = 600;

/**
 * The three stamps, uncut. Pixels are rounded well inside their noise, so that they
 * compress and a last-bit difference in a Math function does not reach the file.
 */
export function render(
  random: Random,
  scene: Scene,
  exposure: Exposure,
  side?: number,
): Triplet<Float64Array> {
  const { science, reference, difference } = paintLight(scene, exposure, side);
  const { sky, noise, referenceNoise } = exposure;
  const sign = exposure.turnsFadedOver ? scene.sign : 1;
  for (let at = 0; at < science.length; at++) {
    const light = science[at] ?? 0;
    const oldLight = reference[at] ?? 0;
    const error = random.normal(0, Math.sqrt(noise * noise + Math.max(0, light) / GAIN));
    const oldError = random.normal(
      0,
      Math.sqrt(referenceNoise * referenceNoise + oldLight / (GAIN * STACK_DEPTH)),
    );
    science[at] = Math.min(SATURATION, Math.round(sky + light + error));
    reference[at] = Math.min(SATURATION, Math.round(2 * (sky + oldLight + oldError)) / 2);
    difference[at] = Math.round(sign * ((difference[at] ?? 0) + error - oldError)) || 0;
  }
  for (const mask of scene.masks) {
    for (const pixels of [science, difference]) paintBox(pixels, mask, () => Number.NaN);
  }
  return { science, reference, difference };
}

function paintLight(
  scene: Scene,
  { band, seeing, referenceSeeing }: Exposure,
  side?: number,
): Triplet<Float64Array> {
  const difference = blank(side);
  for (const change of scene.changes) paintGlow(difference, change, seeing);
  for (const defect of scene.defects) paintBox(difference, defect, (value) => value + defect.counts);
  const science = difference.slice();
  const reference = blank(side);

  for (const { magnitudes, parts } of scene.sources) {
    const total = fluxOf(magnitudes[band]);
    for (const part of parts) {
      const then = { ...part, flux: part.flux * total };
      const now = { ...then, x: part.x + scene.shift.x, y: part.y + scene.shift.y };
      paintGlow(reference, then, referenceSeeing);
      paintGlow(science, now, seeing);
      if (then.flux < LEAST_FLUX_WITH_RESIDUAL) continue;
      paintGlow(difference, now, seeing);
      paintGlow(difference, { ...then, flux: -then.flux }, seeing * (1 + scene.seeingError));
    }
  }
  return { science, reference, difference };
}
