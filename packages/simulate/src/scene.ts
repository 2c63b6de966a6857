import type { Exposure } from "./exposure.ts";
import { type Box, CENTRE, type Glow, type Point, stepFrom } from "./paint.ts";
import type { Random } from "./random.ts";
import { fieldSources, type Source } from "./sources.ts";

/** Everything that makes one alert, before it becomes pixels. */
export interface Scene {
  sources: Source[];
  /** -1 if the candidate is fainter than in the reference. */
  sign: 1 | -1;
  /** Light that only the science image has; negative where a source has faded. */
  changes: Glow[];
  /** Counts that the detector added to the science image, unblurred by seeing. */
  defects: (Box & { counts: number })[];
  /** Pixels that the pipeline threw out of the science and difference images. */
  masks: Box[];
  /** How far the science image is out of register with the reference. */
  shift: Point;
  /** The fraction by which the subtraction misjudges the science image's seeing. */
  seeingError: number;
  detections: number;
}

/** `at` is the candidate's place inside the central pixel. */
export type SceneMaker = (random: Random, exposure: Exposure, at: Point) => Scene;

/** A well-subtracted field in which nothing has changed, holding `own` among unrelated sources. */
export function quietScene(random: Random, own: Source[] = [], crowdedChance = 0.08): Scene {
  return {
    sources: [...own, ...fieldSources(random, random.chance(crowdedChance))],
    sign: 1,
    changes: [],
    defects: [],
    masks: [],
    shift: stepFrom(CENTRE, random.logBetween(0.005, 0.06), random.angle()),
    seeingError: random.normal(0, 0.012),
    detections: 1,
  };
}

/** One detection with the given chance, or else up to `most`. */
export function drawDetections(random: Random, firstChance: number, most: number): number {
  return random.chance(firstChance) ? 1 : Math.round(random.logBetween(2, most));
}
