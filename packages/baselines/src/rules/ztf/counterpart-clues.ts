// What was there before. Each clue gives its findings, or none if it does not hold.
import { DETECTION } from "@aab/imaging/measures";
import { allOf, anyOf, type Finding, inFields, inPixels, unless } from "../findings.ts";
import { referenceLight } from "../shared-clues.ts";
import type { Evidence } from "./evidence.ts";

/** In arcseconds, which are also pixels. */
const SAME_PLACE = 1.5;
const NUCLEUS = 0.6;
const HOST_RADIUS = 5;
/** Stars brighter than this near saturation, which blurs their positions and throws halos. */
const GLARING = 15;
/** The whole sky has only a few hundred quasars brighter than this. */
const BRIGHTEST_QUASARS = 16.5;
const ROUND = 1.25;

function isCatalogued({ match }: Evidence): boolean {
  return !Number.isNaN(match.distance);
}

function matchWithin({ match }: Evidence, radius: number): Finding[] {
  return inFields(match.distance <= radius, `a Pan-STARRS1 source lies ${match.distance.toFixed(1)}″ away`);
}

/** The catalogue has the better positions, so pixels decide only without it. */
export function onSource(evidence: Evidence): Finding[] {
  const centred = inPixels(
    evidence,
    ({ referenceSignal, counterpartOffset }) =>
      referenceSignal >= DETECTION && counterpartOffset <= SAME_PLACE,
    ({ counterpartOffset }) => `a reference source is centred ${counterpartOffset.toFixed(1)} pixels away`,
  );
  if (!isCatalogued(evidence)) return centred;
  const matched = matchWithin(evidence, evidence.match.magnitude < GLARING ? SAME_PLACE + 0.5 : SAME_PLACE);
  return matched.length > 0 ? [...matched, ...centred] : [];
}

/** A star score of exactly 0.5 means unscored. Then the fit to the reference decides, and last the pixels. */
function looksStellar(evidence: Evidence): Finding[] {
  const { match, sharpnr, chinr } = evidence;
  if (Math.abs(match.starScore - 0.5) > 0) {
    return inFields(match.starScore > 0.5, `its star score is ${match.starScore.toFixed(2)}`);
  }
  if (!Number.isNaN(sharpnr)) {
    return inFields(
      Math.abs(sharpnr) < 0.1 && !(chinr > 2),
      `its sharpness of ${sharpnr.toFixed(2)} is that of a point source`,
    );
  }
  return inPixels(
    evidence,
    ({ counterpartArea, counterpartElongation }) => counterpartArea > 0 && counterpartElongation < ROUND,
    ({ counterpartElongation }) => `it is round, with an axis ratio of ${counterpartElongation.toFixed(2)}`,
  );
}

export function onPointSource(evidence: Evidence): Finding[] {
  return allOf(onSource(evidence), looksStellar(evidence));
}

export function onNucleus(evidence: Evidence): Finding[] {
  return unless(looksStellar(evidence), matchWithin(evidence, NUCLEUS));
}

export function onGalaxy(evidence: Evidence): Finding[] {
  const star = allOf(matchWithin(evidence, HOST_RADIUS), looksStellar(evidence));
  // Where the reference is there to see, a nearby galaxy whose light does not reach the candidate is no host.
  const isClear = evidence.pixels !== null && evidence.pixels.referenceSignal < DETECTION / 2;
  const near = matchWithin(evidence, isClear ? SAME_PLACE : HOST_RADIUS);
  return unless(star, anyOf(near, referenceLight(evidence)));
}

export function besideBrightStar(evidence: Evidence): Finding[] {
  const { magnitude } = evidence.match;
  return allOf(
    matchWithin(evidence, 10),
    inFields(magnitude < GLARING, `it is bright, at magnitude ${magnitude.toFixed(1)}`),
    looksStellar(evidence),
  );
}

export function isUnlikeQuasar(evidence: Evidence): Finding[] {
  const { magnitude, colour } = evidence.match;
  const { nmtchps } = evidence;
  return anyOf(
    inFields(
      magnitude < BRIGHTEST_QUASARS,
      `at magnitude ${magnitude.toFixed(1)} it outshines nearly all quasars`,
    ),
    inFields(
      colour > 0.7,
      `g − r = ${colour.toFixed(2)} is redder than most quasars`,
      "on a source redder than most quasars",
    ),
    inFields(nmtchps >= 25, `${nmtchps} catalogue sources within 30″ suggest the Galactic plane`),
    inPixels(
      evidence,
      ({ scienceSignal }) => Number.isNaN(magnitude) && scienceSignal >= 40,
      ({ scienceSignal }) => `it dominates the science panel at ${scienceSignal.toFixed(0)}σ or more`,
    ),
    inPixels(
      evidence,
      ({ referenceSources }) => Number.isNaN(nmtchps) && referenceSources >= 18,
      ({ referenceSources }) =>
        `${referenceSources} sources in the reference panel suggest the Galactic plane`,
    ),
  );
}

/** Holds where a counterpart was looked for and none is at the candidate's position. */
export function offSource(evidence: Evidence): Finding[] {
  const { distance } = evidence.match;
  const nearest = Number.isFinite(distance)
    ? `the nearest Pan-STARRS1 source is ${distance.toFixed(1)}″ away`
    : "no Pan-STARRS1 source lies within 30″";
  return unless(
    onSource(evidence),
    anyOf(
      inFields(isCatalogued(evidence), nearest),
      inPixels(
        evidence,
        () => true,
        ({ referenceSignal }) =>
          referenceSignal < DETECTION
            ? "the reference panel is empty at the candidate's position"
            : "no reference source is centred on the candidate",
      ),
    ),
  );
}
