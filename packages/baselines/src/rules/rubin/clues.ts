// Each clue gives its findings, or none if it does not hold. No threshold here was fitted to labels.
import type { TurnedMeasures } from "@aab/imaging/measures";
import { DETECTION } from "@aab/imaging/measures";
import { allOf, anyOf, type Finding, inFields, inPixels, unless } from "../findings.ts";
import { hasFaded, referenceLight } from "../shared-clues.ts";
import type { Evidence } from "./evidence.ts";

/** Widths are too noisy to tell of a source whose error is larger, which is one below about 10σ. */
const WELL_MEASURED = 0.1;
/** In arcsec. A longer trail in 30 s is over 8° a day, which few asteroids reach. */
const LONGEST_ASTEROID_TRAIL = 10;
/** Above this, varying stars outnumber quasars even far from the Galactic plane. */
const BRIGHTEST_COMMON_QUASARS = 17.5;
/** Below this, most things that look like points are small galaxies. */
const FAINTEST_SURE_STARS = 22;
/** Subtraction leaves about this share of a constant source's light. */
const SUBTRACTION_FLOOR = 0.02;

const percent = (share: number) => `${(100 * share).toPrecision(2)}%`;

/** Less light than the change's error is no counterpart. Nor is more, if the reference's own error is as large. */
export function onSource(evidence: Evidence): Finding[] {
  const { templateFlux, fluxError, light } = evidence;
  if (!Number.isNaN(templateFlux + fluxError))
    return inFields(
      templateFlux > fluxError && light !== "noise",
      `the reference has ${templateFlux.toFixed(0)} nJy at this position`,
    );
  return referenceLight(evidence);
}

/** Only the reference's own error can tell noise from a hole or a faint source. */
function describeTemplate({ templateFlux, errors, light }: Evidence): string {
  if (light === null) return `the reference has only ${templateFlux.toFixed(0)} nJy at this position`;
  const flux = `${templateFlux.toFixed(0)} ± ${errors.template.toFixed(0)} nJy`;
  if (light === "noise") return `the reference's ${flux} is within the noise`;
  return light === "hole"
    ? `the reference has a hole of ${flux}`
    : `the reference has only ${flux} at this position`;
}

/** Holds where a counterpart was looked for and none is there. */
export function offSource(evidence: Evidence): Finding[] {
  const { templateFlux, fluxError, light } = evidence;
  return unless(
    onSource(evidence),
    anyOf(
      inFields(templateFlux <= fluxError || light === "noise", describeTemplate(evidence)),
      inPixels(
        evidence,
        ({ referenceSignal }) => referenceSignal < DETECTION && light !== "faint" && light !== "source",
        () => "the reference panel is empty at the candidate's position",
      ),
    ),
  );
}

export function fillsHole(evidence: Evidence): Finding[] {
  const { light, templateFlux, psfFlux } = evidence;
  return inFields(
    light === "hole" && psfFlux > 0 && -templateFlux > psfFlux / 2,
    `${describeTemplate(evidence)}, which makes most of the change`,
  );
}

export function isFainter(evidence: Evidence): Finding[] {
  const isDark = inPixels(
    evidence,
    ({ isDark }) => isDark === 1 && !(evidence.psfFlux > 0),
    () => "the residual is dark",
  );
  return anyOf(hasFaded(evidence), isDark);
}

export function hasNegativeLight({ scienceFlux, fluxError, errors }: Evidence): Finding[] {
  return inFields(
    scienceFlux < -3 * (errors.science || fluxError),
    `the science image has ${scienceFlux.toFixed(0)} nJy, which is less than none`,
  );
}

export function isFlaggedDipole({ isDipole }: Evidence): Finding[] {
  return inFields(isDipole, "the pipeline fitted it as a dipole");
}

export function isStreak(evidence: Evidence): Finding[] {
  const { trailLength } = evidence;
  return anyOf(
    inFields(trailLength > LONGEST_ASTEROID_TRAIL, `its trail is ${trailLength.toFixed(0)}″ long`),
    isLongerThan(evidence, 6),
  );
}

/** Faint residuals take any shape. */
function isLongerThan(evidence: Evidence, widths: number): Finding[] {
  return inPixels(
    evidence,
    ({ residualCoreElongation, differenceSignal }) =>
      residualCoreElongation > widths && differenceSignal >= 10,
    ({ residualCoreElongation }) =>
      `the residual is ${residualCoreElongation.toFixed(1)} times as long as it is wide`,
  );
}

export function isTrailed(evidence: Evidence): Finding[] {
  const { trailLength, seeing, sigmapsf } = evidence;
  return anyOf(
    inFields(
      sigmapsf < WELL_MEASURED && trailLength > 2 * seeing,
      `its trail of ${trailLength.toFixed(1)}″ is over twice the seeing`,
    ),
    isLongerThan(evidence, 2),
  );
}

export function isTooSharp({ fwhm, seeing, sigmapsf }: Evidence): Finding[] {
  return inFields(
    sigmapsf < WELL_MEASURED && fwhm < 0.6 * seeing,
    `a FWHM of ${fwhm.toFixed(2)}″ is sharper than the seeing of ${seeing.toFixed(2)}″ allows`,
  );
}

export function isTooWide({ fwhm, seeing, sigmapsf }: Evidence): Finding[] {
  return inFields(
    sigmapsf < WELL_MEASURED && fwhm > 2 * seeing,
    `a FWHM of ${fwhm.toFixed(2)}″ is over twice the seeing`,
  );
}

/** A PSF that is 5% wrong spoils the fit to a bright source, so more is allowed there. */
export function fitsPsfBadly({ psfchi2, sigmapsf }: Evidence): Finding[] {
  const fromPsfModel = (0.005 / sigmapsf) ** 2;
  return inFields(
    psfchi2 > 2 + fromPsfModel,
    `a point source fits it with a reduced χ² of ${psfchi2.toFixed(1)}`,
  );
}

export function barelyChanged({ share }: Evidence): Finding[] {
  return inFields(share < SUBTRACTION_FLOOR, `the change is only ${percent(share)} of the reference's light`);
}

/** The counterpart's centre is over half a point source's width from the candidate. */
export function isOffCentre(evidence: Evidence): Finding[] {
  return inPixels(
    evidence,
    ({ counterpartCore, counterpartCoreOffset, residualCore }) =>
      counterpartCore > 0 && residualCore > 0 && counterpartCoreOffset > Math.sqrt(residualCore / Math.PI),
    () => "the reference source is centred clear of the candidate",
  );
}

/** The reference has the better seeing, so a star is no wider there than the residual is. */
export function onGalaxy(evidence: Evidence): Finding[] {
  const isWider = (
    { counterpartCore, counterpartCoreElongation, residualCore }: TurnedMeasures,
    by: number,
  ) => (residualCore > 0 && counterpartCore > by * residualCore) || counterpartCoreElongation > 1.5;
  // Noise shrinks a faint residual's outline. Most supernovae are that faint, so the doubt changes the words and not the class.
  const surely = 1.5 * (1 + ((3 * evidence.errors.change) / Math.abs(evidence.psfFlux) || 0));
  const extended = inPixels(
    evidence,
    (pixels) => isWider(pixels, 1.5),
    (pixels) =>
      isWider(pixels, surely)
        ? "the reference source is wider or longer than a point"
        : "the change is too faint to tell whether the reference source is a galaxy or a point",
  );
  return allOf(onSource(evidence), extended);
}

export function isTooFaintForStar({ templateMagnitude }: Evidence): Finding[] {
  return inFields(
    templateMagnitude > FAINTEST_SURE_STARS,
    `at magnitude ${templateMagnitude.toFixed(1)} the reference source is most likely a galaxy`,
  );
}

export function hasDoubled({ share, isNegative }: Evidence): Finding[] {
  return inFields(!isNegative && share > 1, `the new light is ${share.toFixed(1)} times the old`);
}

export function outlastsSupernovae({ deltajd }: Evidence): Finding[] {
  return inFields(
    deltajd > 365,
    `its detections span ${deltajd.toFixed(0)} days`,
    "it was detected here in an earlier year",
  );
}

export function outshinesQuasars({ templateMagnitude }: Evidence): Finding[] {
  return inFields(
    templateMagnitude < BRIGHTEST_COMMON_QUASARS,
    `at magnitude ${templateMagnitude.toFixed(1)} it outshines nearly all quasars`,
  );
}
