import { gzipSync } from "node:zlib";
import type { AlertClass } from "@aab/core";
import { mapTriplet, writeFits } from "@aab/imaging";
import type { SourceAlert } from "../folder/prepare.ts";
import { artifact } from "./artifacts.ts";
import { matchPanStarrs, matchReference } from "./catalogues.ts";
import { cutOut, losePixels } from "./detector.ts";
import { ALERT_THRESHOLD, drawExposure, type Exposure } from "./exposure.ts";
import type { Point } from "./paint.ts";
import { measureCandidate } from "./photometry.ts";
import { Random } from "./random.ts";
import { activeNucleus, asteroid, supernova, variableStar } from "./real-objects.ts";
import { render } from "./render.ts";
import type { SceneMaker } from "./scene.ts";

const SCENES: Record<AlertClass, SceneMaker> = {
  SN: supernova,
  AGN: activeNucleus,
  VS: variableStar,
  asteroid,
  bogus: artifact,
};
const SURVEY_START_MJD = 58200;
/** A packet's history goes back this far. */
const HISTORY_DAYS = 30;
const FITS_COMMENT = "Simulated by aab. This is not an observation.";

/** The alert depends on nothing but these three values. */
export function simulateAlert(seed: number, index: number, label: AlertClass): SourceAlert {
  // The class never touches this stream, so nothing drawn from it can give the class away.
  const blind = new Random(seed, index, "circumstances");
  const oid = `SIM${drawText(blind, "bcdfghjklmnpqrstvwxz", 11)}`;
  const candid = drawText(blind, "123456789", 18);
  const firstmjd = blind.between(SURVEY_START_MJD + 100, SURVEY_START_MJD + 2900);
  const visits = Math.round((firstmjd - SURVEY_START_MJD) * blind.logBetween(0.15, 2));
  const exposure = drawExposure(blind);
  const at = { x: blind.between(-0.49, 0.49), y: blind.between(-0.49, 0.49) };

  const random = new Random(seed, index, "sky");
  const { scene, images, photometry } = observeUntilDetected(random, SCENES[label], exposure, at);
  losePixels(blind, images);
  const { stamps, xpos, ypos } = cutOut(blind, images, at);
  const { magpsf, sigmapsf, fwhm, classtar } = photometry;
  return {
    oid,
    candid,
    label,
    metadata: {
      fid: exposure.fid,
      isdiffpos: scene.sign > 0 ? "t" : "f",
      ndethist: scene.detections,
      ncovhist: visits + scene.detections,
      ...rounded({ firstmjd, magpsf, sigmapsf, deltajd: daysSinceFirst(random, label, scene.detections) }, 4),
      ...rounded({ fwhm }, 2),
      ...rounded({ classtar, ...matchReference(random, scene.sources, at, exposure) }, 3),
      ...rounded(matchPanStarrs(random, scene.sources, at), 4),
    },
    stamps: {
      ...mapTriplet((name) => gzipSync(writeFits(stamps[name], FITS_COMMENT), { level: 2 })),
      ...rounded({ xpos, ypos }, 2),
    },
  };
}

/** As in the survey, a scene whose candidate measures below the threshold raises no alert. */
function observeUntilDetected(random: Random, makeScene: SceneMaker, exposure: Exposure, at: Point) {
  while (true) {
    const scene = makeScene(random, exposure, at);
    const images = render(random, scene, exposure);
    const photometry = measureCandidate(random, images.difference, at, exposure);
    if (photometry.signalToNoise >= ALERT_THRESHOLD) return { scene, images, photometry };
  }
}

function daysSinceFirst(random: Random, label: AlertClass, detections: number): number {
  // Earlier detections are often too faint or too old for a packet's history to list.
  if (detections === 1 || random.chance(0.45)) return 0;
  if (label === "asteroid") return random.between(0.001, 0.02);
  return random.between(1, Math.min(HISTORY_DAYS, 4 * detections));
}

function drawText(random: Random, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(random.integer(0, alphabet.length - 1))).join("");
}

/** Math functions may differ in their last bit between builds, and fields are hashed. */
function rounded<Name extends string>(values: Record<Name, number>, decimals: number): Record<Name, number> {
  const result = { ...values };
  for (const name in result) result[name] = Number(result[name].toFixed(decimals)) || 0;
  return result;
}
