import { gzipSync } from "node:zlib";
import type { AlertClass } from "@aab/core";
import type { SourceAlert } from "@aab/datasets";
import { mapTriplet, writeFits } from "@aab/imaging";
import { fluxOfMagnitude } from "@aab/surveys";
import { matchPanStarrs, matchReference } from "./catalogues.ts";
import { cutOut, losePixels } from "./detector.ts";
import { drawExposure } from "./exposure.ts";
import { drawLightCurve, drawLimitsBefore } from "./light-curve.ts";
import {
  drawIds,
  drawOffset,
  drawPosition,
  FITS_COMMENT,
  rounded,
  SCENES,
  untilDetected,
} from "./observe.ts";
import { measureCandidate } from "./photometry.ts";
import { Random } from "./random.ts";
import { render } from "./render.ts";

const SURVEY_START_MJD = 58200;
/** A packet's history goes back this far. */
const HISTORY_DAYS = 30;

/** A ZTF alert, which depends on nothing but these three values. */
export function simulateZtfAlert(seed: number, index: number, label: AlertClass): SourceAlert {
  // The class never touches this stream, so nothing drawn from it can give the class away.
  const blind = new Random(seed, index, "circumstances");
  const ids = drawIds(blind);
  const firstmjd = blind.between(SURVEY_START_MJD + 100, SURVEY_START_MJD + 2900);
  const visits = Math.round((firstmjd - SURVEY_START_MJD) * blind.logBetween(0.15, 2));
  const exposure = drawExposure(blind);
  const at = drawOffset(blind);

  const random = new Random(seed, index, "sky");
  const { scene, images, photometry } = untilDetected(() => {
    const scene = SCENES[label](random, exposure, at);
    const images = render(random, scene, exposure);
    return { scene, images, photometry: measureCandidate(random, images.difference, at, exposure) };
  });
  losePixels(blind, images);
  const { stamps, xpos, ypos } = cutOut(blind, images, at);
  const { magpsf, sigmapsf, fwhm, classtar } = photometry;
  const measured = rounded(
    { firstmjd, magpsf, sigmapsf, deltajd: daysSinceFirst(random, label, scene.detections) },
    4,
  );

  // A stream of its own, so that these draws cannot change the fields and pixels, which are hashed.
  const past = new Random(seed, index, "history");
  const place = {
    ...drawPosition(past, -28, 90),
    ...rounded({ mjd: measured.firstmjd + measured.deltajd }, 4),
  };
  const history = {
    ...measured,
    label,
    mjd: place.mjd,
    band: exposure.band,
    flux: scene.sign * fluxOfMagnitude(measured.magpsf),
    limit: fluxOfMagnitude(exposure.limit),
    // `ndethist` also counts detections that are too faint for a packet to list.
    earlier: Math.min(scene.detections - 1, Math.ceil(measured.deltajd)),
    bands: ["g", "r"],
  } as const;
  const lightCurve = [...drawLimitsBefore(past, history, HISTORY_DAYS), ...drawLightCurve(past, history)];
  return {
    ...ids,
    label,
    ...place,
    metadata: {
      fid: exposure.fid,
      isdiffpos: scene.sign > 0 ? "t" : "f",
      ndethist: scene.detections,
      ncovhist: visits + scene.detections,
      ...measured,
      ...rounded({ fwhm }, 2),
      ...rounded({ classtar, ...matchReference(random, scene.sources, at, exposure) }, 3),
      ...rounded(matchPanStarrs(random, scene.sources, at), 4),
    },
    details: { lightCurve, fields: {} },
    stamps: {
      ...mapTriplet((name) => gzipSync(writeFits(stamps[name], FITS_COMMENT), { level: 2 })),
      ...rounded({ xpos, ypos }, 2),
    },
  };
}

function daysSinceFirst(random: Random, label: AlertClass, detections: number): number {
  // Earlier detections are often too faint or too old for a packet's history to list.
  if (detections === 1 || random.chance(0.45)) return 0;
  if (label === "asteroid") return random.between(0.001, 0.02);
  return random.between(1, Math.min(HISTORY_DAYS, 4 * detections));
}
