import { PANEL_SIZE } from "@aab/imaging";
import { fluxOf } from "./exposure.ts";
import { boxAround, CENTRE, stepFrom } from "./paint.ts";
import { drawDetections, quietScene, type SceneMaker } from "./scene.ts";
import { galaxy, star } from "./sources.ts";

/** A constant source out of register. The candidate is one lobe of what is left. */
const dipole: SceneMaker = (random, { seeing }, at) => {
  const sign = random.chance(0.5) ? 1 : -1;
  const angle = random.angle();
  const place = stepFrom(at, -sign * 0.55 * seeing, angle);
  const source = random.chance(0.8)
    ? star(random, place, random.between(13, 17))
    : galaxy(random, place, random.between(14, 16), random.between(2, 5));
  return {
    ...quietScene(random, [source], 0.25),
    sign,
    shift: stepFrom(CENTRE, random.between(0.15, 0.7), angle),
    detections: drawDetections(random, 0.45, 40),
  };
};

/** A satellite or an aircraft. */
const streak: SceneMaker = (random, { noise }, at) => {
  const length = random.logBetween(25, 300);
  const flux = length * noise * random.logBetween(10, 50);
  const changes = [{ ...at, flux, length, width: random.between(0, 2), angle: random.angle() }];
  return { ...quietScene(random), changes };
};

/** A hot or dead pixel, or a cosmic ray's short track. */
const badPixels: SceneMaker = (random, { noise }) => {
  const sign = random.chance(0.7) ? 1 : -1;
  const counts = sign * noise * random.logBetween(12, sign > 0 ? 120 : 17);
  const angle = random.angle();
  const defects = Array.from({ length: sign > 0 ? random.integer(1, 5) : 1 }, (_, step) => ({
    ...boxAround(stepFrom(CENTRE, step, angle), 0, 0),
    counts: counts / (1 + step),
  }));
  return { ...quietScene(random), sign, defects, detections: drawDetections(random, 0.9, 4) };
};

/** A column that leaks or traps charge, from the faulty pixel onwards or all the way. */
const badColumn: SceneMaker = (random, { noise }) => {
  const sign = random.chance(0.6) ? 1 : -1;
  const counts = sign * noise * random.logBetween(2, 6);
  const column = { left: 0, right: random.integer(0, 1), top: random.chance(0.4) ? -1 : -PANEL_SIZE };
  const defects = [
    { ...column, bottom: PANEL_SIZE, counts },
    { ...boxAround(CENTRE, 0, 1), counts: 2 * counts },
  ];
  return { ...quietScene(random), sign, defects, detections: drawDetections(random, 0.85, 6) };
};

/** Charge that spills along a row from a saturated star, whose core the pipeline may have masked. */
const bleed: SceneMaker = (random, { noise, seeing }, at) => {
  const distance = random.between(7, 16);
  const place = stepFrom({ x: at.x, y: 0 }, distance, random.chance(0.5) ? 0 : Math.PI);
  const source = star(random, place, random.between(9.5, 11.5));
  const spill = {
    ...place,
    flux: noise * random.between(300, 900),
    length: 2 * distance,
    width: 0,
    angle: 0,
  };
  const tip = { ...at, flux: noise * seeing * random.between(20, 70), length: 3, width: 0, angle: 0 };
  return {
    ...quietScene(random, [source]),
    changes: [spill, tip],
    masks: random.chance(0.6) ? [boxAround(place, distance - 4, random.between(5, 12))] : [],
    detections: drawDetections(random, 0.5, 25),
  };
};

/** A reflection inside the camera, or crosstalk. The smallest pass for real sources. */
const ghost: SceneMaker = (random, { limit, seeing }, at) => {
  const length = random.logBetween(1, 12);
  const flux = fluxOf(limit - random.between(0.2, 1.2)) * (1 + ((0.6 * length) / seeing) ** 2);
  const sign = random.chance(0.75) ? 1 : -1;
  const shape = { length, width: length * random.between(0.5, 1), angle: random.angle() };
  return { ...quietScene(random), sign, changes: [{ ...at, ...shape, flux: sign * flux }] };
};

export const artifact: SceneMaker = (random, exposure, at) =>
  random.pick(
    [28, dipole],
    [12, streak],
    [18, badPixels],
    [12, badColumn],
    [15, bleed],
    [15, ghost],
  )(random, exposure, at);
