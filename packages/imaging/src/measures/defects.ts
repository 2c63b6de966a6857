import { NEIGHBOURS, ring, type SkyMap } from "./sky-map.ts";

const CORE = ring(0, 1);
const LOBE_AREA = ring(0, 5);
const MASK_AREA = ring(0, 8);
const LINE_DIRECTIONS = 72;
/** A line is sought beyond the candidate's own light. */
const LINE_START = 5;
const LINE_STRETCH = 8;

/** The significance of the darkest place beside the candidate. A dipole has a deep one. */
export function darkLobe(map: SkyMap): number {
  return Math.max(0, ...LOBE_AREA.map(([x, y]) => -map.signal(x, y)));
}

/** Light beside the candidate that is below the sky, as a share of all that departs from it. */
export function darkShare(map: SkyMap): number {
  const marked = LOBE_AREA.map(([x, y]) => map.signal(x, y)).filter((signal) => Math.abs(signal) > 3);
  return marked.length === 0 ? 0 : marked.filter((signal) => signal < 0).length / marked.length;
}

/** How far the central pixel stands above its neighbours, in standard deviations of one pixel. */
export function spike(map: SkyMap): number {
  const beside = NEIGHBOURS.reduce((sum, [x, y]) => sum + map.excess(x, y), 0) / NEIGHBOURS.length;
  return map.excess(0, 0) - beside;
}

/** The darkest pixel at the candidate, in standard deviations below the sky. */
export function hole(map: SkyMap): number {
  return Math.max(0, ...CORE.map(([x, y]) => -map.excess(x, y)));
}

/**
 * The significance of the strongest straight line that leaves the candidate, bright or dark.
 * Both a near and a far stretch must show it, so a neighbouring star does not pass for one.
 */
export function line(map: SkyMap): number {
  let strongest = 0;
  for (let direction = 0; direction < LINE_DIRECTIONS; direction++) {
    const angle = (2 * Math.PI * direction) / LINE_DIRECTIONS;
    const near = alongRay(map, angle, LINE_START);
    const far = alongRay(map, angle, LINE_START + LINE_STRETCH);
    strongest = Math.max(strongest, Math.min(near, far), Math.min(-near, -far));
  }
  return strongest;
}

function alongRay(map: SkyMap, angle: number, start: number): number {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  let sum = 0;
  for (let step = start; step < start + LINE_STRETCH; step++) {
    const excess = map.excess(Math.round(step * cos), Math.round(step * sin));
    // Capped, so that a few very bright pixels cannot stand for the whole stretch.
    sum += Math.max(-3, Math.min(3, excess));
  }
  return sum / Math.sqrt(LINE_STRETCH);
}

/** The share of pixels near the candidate that were masked, and so filled with the median grey. */
export function maskedShare(map: SkyMap): number {
  // With so little noise, plain sky is flat too.
  if (map.noise < 2) return 0;
  const isFilled = (x: number, y: number) => Math.abs(map.grey(x, y) - map.sky) <= 1;
  const masked = MASK_AREA.filter(
    ([x, y]) => isFilled(x, y) && NEIGHBOURS.every(([dx, dy]) => map.grey(x + dx, y + dy) === map.grey(x, y)),
  );
  return masked.length / MASK_AREA.length;
}
