import { type Exposure, fluxOf } from "./exposure.ts";
import { CENTRE, POINT_LIKE, type Point, stepFrom } from "./paint.ts";
import type { Random } from "./random.ts";
import { drawDetections, quietScene, type Scene, type SceneMaker } from "./scene.ts";
import { galaxy, galaxySize, type Source, star } from "./sources.ts";

/** Faint things outnumber bright ones, so most alerts are near the night's limit. */
function transientFlux(random: Random, { limit }: Exposure, spread: number): number {
  return fluxOf(limit - 0.1 - Math.abs(random.normal(0, spread)));
}

/** A source that has brightened or faded by a share of its light. */
function variation(source: Source, { band }: Exposure, share: number): Pick<Scene, "sign" | "changes"> {
  const flux = share * fluxOf(source.magnitudes[band]);
  return { sign: share < 0 ? -1 : 1, changes: [{ x: source.x, y: source.y, ...POINT_LIKE, flux }] };
}

function supernovaHost(random: Random, at: Point): Source[] {
  // Some hosts are too faint for the reference, and leave the supernova looking like an asteroid.
  if (random.chance(0.12)) return [];
  const r = random.chance(0.2) ? random.between(14.5, 17) : random.between(17, 21.3);
  const size = galaxySize(random, r);
  const isNuclear = random.chance(0.2);
  const offset = isNuclear ? random.between(0, 0.4) : size * random.logBetween(0.12, 1.1);
  return [galaxy(random, stepFrom(at, offset, random.angle()), r, size)];
}

export const supernova: SceneMaker = (random, exposure, at) => ({
  ...quietScene(random, supernovaHost(random, at), 0.04),
  changes: [{ ...at, ...POINT_LIKE, flux: transientFlux(random, exposure, 1.3) }],
  detections: drawDetections(random, 0.35, 25),
});

export const activeNucleus: SceneMaker = (random, exposure, at) => {
  // A quasar outshines its host and looks like a blue star. A Seyfert's host shows.
  const source = random.chance(0.78)
    ? star(random, at, random.normal(19.1, 0.85), random.normal(0.22, 0.2))
    : galaxy(random, at, random.between(16, 19), random.between(1.5, 6));
  const share = transientFlux(random, exposure, 0.45) / fluxOf(source.magnitudes[exposure.band]);
  const hasFaded = share < 0.7 && random.chance(0.6);
  return {
    ...quietScene(random, [source], 0.02),
    ...variation(source, exposure, hasFaded ? -share : share),
    detections: drawDetections(random, 0.15, 90),
  };
};

export const variableStar: SceneMaker = (random, exposure, at) => {
  const r = random.chance(0.6) ? random.between(12.5, 15.5) : random.between(15.5, 19.5);
  // RR Lyrae stars and cataclysmic variables are as blue as quasars.
  const colour = random.chance(0.35) ? random.normal(0.25, 0.15) : random.logBetween(0.35, 1.8);
  const source = star(random, at, r, colour);
  const leastSeen = (1.2 * fluxOf(exposure.limit)) / fluxOf(source.magnitudes[exposure.band]);
  const isOutburst = r > 17 && random.chance(0.2);
  const share = Math.max(leastSeen, isOutburst ? random.logBetween(1, 12) : random.logBetween(0.04, 0.5));
  const hasFaded = share < 0.7 && random.chance(0.47);
  const poorSubtraction = {
    shift: stepFrom(CENTRE, Math.min(0.4, share * random.between(0.6, 2.2)), random.angle()),
    seeingError: random.normal(0, 0.03),
  };
  return {
    ...quietScene(random, [source], 0.4),
    ...variation(source, exposure, hasFaded ? -share : share),
    ...(random.chance(0.35) ? poorSubtraction : {}),
    detections: drawDetections(random, 0.12, 250),
  };
};

export const asteroid: SceneMaker = (random, exposure, at) => {
  const nearby = stepFrom(at, random.between(1.5, 8), random.angle());
  const passed = random.chance(0.1) ? [galaxy(random, nearby, random.between(17, 21))] : [];
  // Only a near-Earth object moves far enough in 30 seconds to trail.
  const length = random.chance(0.07) ? random.between(2, 7) : 0;
  const flux = transientFlux(random, exposure, 1.4) * (1 + length / 4);
  return {
    ...quietScene(random, passed),
    changes: [{ ...at, flux, length, width: 0, angle: random.angle() }],
    detections: drawDetections(random, 0.95, 2),
  };
};
