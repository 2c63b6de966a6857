import type { AlertClass } from "@aab/core";
import type { SourceAlert } from "@aab/datasets";
import { mapTriplet, writeFits } from "@aab/imaging";
import { MAGNITUDES_PER_E_FOLD, magnitudeOfFlux, NJY_PER_UJY, RUBIN, type RubinMetadata } from "@aab/surveys";
import { losePixels } from "./detector.ts";
import { fluxOf } from "./exposure.ts";
import { drawLightCurve } from "./light-curve.ts";
import {
  drawIds,
  drawOffset,
  drawPosition,
  FITS_COMMENT,
  rounded,
  SCENES,
  untilDetected,
} from "./observe.ts";
import { Random } from "./random.ts";
import { render } from "./render.ts";
import {
  ARCSEC_PER_PIXEL,
  cutStamp,
  drawRubinExposure,
  NJY_PER_COUNT,
  stampWidth,
  WIDEST_STAMP,
  wcsCards,
  zoomedScene,
} from "./rubin-camera.ts";
import { measureRubin } from "./rubin-photometry.ts";

const FIRST_NIGHT_MJD = 61400;
/** A packet's history goes back a year. */
const HISTORY_DAYS = 365;

/** A Rubin alert, which depends on nothing but these three values. */
export function simulateRubinAlert(seed: number, index: number, label: AlertClass): SourceAlert {
  // The class never touches this stream, so nothing drawn from it can give the class away.
  const blind = new Random("rubin", seed, index, "circumstances");
  const ids = drawIds(blind);
  const night = FIRST_NIGHT_MJD + blind.integer(0, 700);
  const place = {
    ...drawPosition(blind, -90, 10),
    ...rounded({ mjd: night + blind.between(0.05, 0.33) }, 4),
  };
  const exposure = drawRubinExposure(blind);
  const [at, angle] = [drawOffset(blind), blind.angle()];

  const random = new Random("rubin", seed, index, "sky");
  const { scene, images, photometry } = untilDetected(() => {
    const scene = zoomedScene((...view) => SCENES[label](random, ...view), exposure, at);
    const images = render(random, scene, exposure, WIDEST_STAMP);
    return { scene, images, photometry: measureRubin(images, at, scene.sign, exposure) };
  });
  const width = stampWidth(images.difference, exposure);
  losePixels(blind, images);

  const { deltajd } = rounded({ deltajd: daysSinceFirst(random, label, scene.detections) }, 4);
  const metadata: RubinMetadata & Record<"psfFlux" | "firstmjd" | "sigmapsf", number> = {
    band: exposure.band,
    ...measuredFields(photometry, exposure.seeing),
    ndethist: scene.detections,
    ...rounded({ firstmjd: place.mjd - deltajd, deltajd }, 4),
  };
  const lightCurve = drawLightCurve(new Random("rubin", seed, index, "history"), {
    ...metadata,
    label,
    mjd: place.mjd,
    band: exposure.band,
    flux: metadata.psfFlux / NJY_PER_UJY,
    limit: (fluxOf(exposure.limit) * NJY_PER_COUNT) / NJY_PER_UJY,
    earlier: scene.detections - 1,
    bands: RUBIN.bands,
  });
  const cards = wcsCards(width, at, angle, place);
  return {
    survey: "rubin",
    ...ids,
    label,
    ...place,
    metadata,
    details: { lightCurve, fields: {} },
    stamps: {
      ...mapTriplet((name) => writeFits(cutStamp(images[name], width), FITS_COMMENT, cards)),
      xpos: null,
      ypos: null,
    },
  };
}

function measuredFields(photometry: ReturnType<typeof measureRubin>, seeing: number) {
  const { flux, signalToNoise, scienceFlux, templateFlux, fwhm, extendedness, chi2, trailLength } =
    photometry;
  const inNjy = (counts: number) => counts * NJY_PER_COUNT;
  const inArcsec = (pixels: number) => pixels * ARCSEC_PER_PIXEL;
  return {
    ...rounded(
      { psfFlux: inNjy(flux), scienceFlux: inNjy(scienceFlux), templateFlux: inNjy(templateFlux) },
      1,
    ),
    ...rounded(
      { magpsf: magnitudeOfFlux(inNjy(flux) / NJY_PER_UJY), sigmapsf: MAGNITUDES_PER_E_FOLD / signalToNoise },
      4,
    ),
    ...rounded({ fwhm: inArcsec(fwhm), seeing: inArcsec(seeing), trailLength: inArcsec(trailLength) }, 2),
    ...rounded({ extendedness, psfchi2: chi2 }, 3),
    isDipole: photometry.isDipole ? "t" : "f",
  } as const;
}

function daysSinceFirst(random: Random, label: AlertClass, detections: number): number {
  if (detections === 1) return 0;
  // Only in exposures that follow each other is an asteroid still in the same place.
  if (label === "asteroid") return random.between(0.0004, 0.001);
  const longest = Math.min(label === "SN" ? 90 : HISTORY_DAYS, 15 * detections);
  return (
    random.integer(Math.ceil(Math.min(longest, detections) / 2), longest - 1) + random.between(-0.05, 0.05)
  );
}
