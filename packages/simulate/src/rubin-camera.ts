// Scenes are laid out for ZTF. Rubin sees the same sky from further off: fainter, smaller and more finely sampled.
import type { Band } from "@aab/core";
import type { Stamp } from "@aab/imaging";
import { type Exposure, limitOf } from "./exposure.ts";
import { rounded } from "./observe.ts";
import { type Box, CENTRE, type Glow, type Point, pixelAt } from "./paint.ts";
import { samplesAround } from "./photometry.ts";
import type { Random } from "./random.ts";
import type { Scene } from "./scene.ts";

export const ARCSEC_PER_PIXEL = 0.2;
export const WIDEST_STAMP = 93;
const NARROWEST_STAMP = 30;
/** How many of Rubin's pixels span one of a scene's. */
const ZOOM = 2.25;
export const NJY_PER_COUNT = 6.3;
/** A scene is drawn for a night this many magnitudes deeper, and its light is then multiplied by `BOOST`. */
const SCENE_DEPTH = 0.5;
/** A change at 5σ is hard to see in such fine pixels, and most real alerts are well above it. */
const BOOST = 3.6;

/** In Rubin's pixels. Its images come with the sky taken off. */
export function drawRubinExposure(random: Random): Exposure {
  const band = random.pick<Band>([7, "u"], [15, "g"], [24, "r"], [24, "i"], [18, "z"], [12, "y"]);
  const seeing = random.logBetween(0.8, 1.8) / ARCSEC_PER_PIXEL;
  const noise = random.logBetween(3.5, 9) * (band === "z" || band === "y" ? 2 : 1);
  return {
    band,
    seeing,
    referenceSeeing: Math.min(seeing, random.between(0.8, 1.1) / ARCSEC_PER_PIXEL),
    sky: 0,
    noise,
    referenceNoise: noise * random.between(0.15, 0.3),
    limit: limitOf(noise, seeing),
    turnsFadedOver: false,
  };
}

/** A scene for this exposure, in Rubin's pixels. */
export function zoomedScene(
  makeScene: (exposure: Exposure, at: Point) => Scene,
  exposure: Exposure,
  at: Point,
): Scene {
  const scene = makeScene(
    {
      ...exposure,
      seeing: exposure.seeing / ZOOM,
      referenceSeeing: exposure.referenceSeeing / ZOOM,
      noise: (exposure.noise * ZOOM) / 10 ** (0.4 * SCENE_DEPTH),
      limit: exposure.limit + SCENE_DEPTH,
    },
    { x: at.x / ZOOM, y: at.y / ZOOM },
  );
  const point = ({ x, y }: Point) => ({ x: x * ZOOM, y: y * ZOOM });
  const glow = (part: Glow) => ({
    ...part,
    ...point(part),
    flux: part.flux * BOOST,
    length: part.length * ZOOM,
    width: part.width * ZOOM,
  });
  const box = ({ left, right, top, bottom }: Box) =>
    rounded({ left: left * ZOOM, right: right * ZOOM, top: top * ZOOM, bottom: bottom * ZOOM }, 0);
  // A defect is the detector's, and stays as many pixels wide.
  return {
    ...scene,
    sources: scene.sources.map((source) => ({
      ...source,
      ...point(source),
      size: source.size * ZOOM,
      parts: source.parts.map(glow),
    })),
    changes: scene.changes.map(glow),
    masks: scene.masks.map(box),
    shift: point(scene.shift),
  };
}

/** Rubin fits the stamp to the candidate's footprint, which ends at the first ring that holds only noise. */
export function stampWidth(difference: Float64Array, { noise, referenceNoise }: Exposure): number {
  const widest = Math.floor(WIDEST_STAMP / 2);
  const rings = Map.groupBy(samplesAround(difference, CENTRE, widest), ([squared]) =>
    Math.round(Math.sqrt(squared)),
  );
  const isQuiet = (radius: number) => {
    const ring = rings.get(radius) ?? [];
    return (
      ring.reduce((sum, [, value]) => sum + value * value, 0) <=
      1.5 * ring.length * (noise ** 2 + referenceNoise ** 2)
    );
  };
  let radius = 4;
  while (radius < widest && !isQuiet(radius)) radius++;
  return Math.max(NARROWEST_STAMP, Math.min(WIDEST_STAMP, Math.round(2.5 * radius) + 12));
}

/** The middle of an image, in nJy. */
export function cutStamp(image: Float64Array, width: number): Stamp {
  const first = -Math.floor(width / 2);
  const pixels = Float64Array.from(
    { length: width * width },
    (_, at) =>
      NJY_PER_COUNT *
      (image[pixelAt(image, first + (at % width), first + Math.floor(at / width))] ?? Number.NaN),
  );
  return { width, height: width, pixels };
}

/** The header of a stamp from a camera that is turned by `angle`. */
export function wcsCards(width: number, at: Point, angle: number, { ra, dec }: { ra: number; dec: number }) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => (part(angle) * ARCSEC_PER_PIXEL) / 3600) as [
    number,
    number,
  ];
  const centre = Math.floor(width / 2) + 1;
  return {
    BUNIT: "nJy",
    CTYPE1: "RA---TAN",
    CTYPE2: "DEC--TAN",
    CRVAL1: ra,
    CRVAL2: dec,
    ...rounded({ CRPIX1: centre + at.x, CRPIX2: centre + at.y }, 4),
    ...rounded({ PC1_1: -cos, PC1_2: sin, PC2_1: sin, PC2_2: cos }, 11),
  };
}
