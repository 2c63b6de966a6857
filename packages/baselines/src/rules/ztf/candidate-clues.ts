// What the change itself looks like. Each clue gives its findings, or none if it does not hold.
import { anyOf, type Finding, inFields, inPixels } from "../findings.ts";
import type { Evidence } from "./evidence.ts";

/** The error at ZTF's 5σ threshold, and the magnitude at which a poor night reaches it. */
const THRESHOLD_ERROR = 0.217;
const POOR_NIGHT_LIMIT = 19.5;

export function hasLine(evidence: Evidence): Finding[] {
  return inPixels(
    evidence,
    ({ line }) => line >= 4,
    ({ line }) =>
      `a straight line runs from the candidate across the difference panel at ${line.toFixed(1)}σ`,
  );
}

export function fitsPsfBadly({ magpsf, sigmapsf }: Evidence): Finding[] {
  const skyError = THRESHOLD_ERROR * 10 ** (0.4 * (magpsf - POOR_NIGHT_LIMIT));
  return inFields(
    sigmapsf > Math.max(0.1, 2 * skyError),
    `an error of ${sigmapsf.toFixed(2)} mag is far more than sky noise gives at magnitude ${magpsf.toFixed(1)}`,
  );
}

export function isNotPointLike(evidence: Evidence): Finding[] {
  const { classtar, fwhm } = evidence;
  return anyOf(
    inFields(classtar < 0.4, `classtar ${classtar.toFixed(2)} marks the candidate as extended`),
    inFields(fwhm < 1.1, `a FWHM of ${fwhm.toFixed(1)} pixels is sharper than the seeing allows`),
    inFields(fwhm > 7, `a FWHM of ${fwhm.toFixed(1)} pixels is wider than the worst seeing`),
    inPixels(
      evidence,
      ({ residualElongation, residualArea }) => residualElongation > 2.5 && residualArea >= 15,
      ({ residualElongation }) =>
        `the residual is ${residualElongation.toFixed(1)} times as long as it is wide`,
    ),
    inPixels(
      evidence,
      ({ residualSpike, differenceSignal }) => residualSpike > 1.5 && differenceSignal < 4,
      ({ residualSpike }) =>
        `the central pixel stands ${residualSpike.toFixed(1)}σ above its neighbours, alone`,
    ),
    inPixels(
      evidence,
      ({ differenceSignal }) => differenceSignal < 2.5,
      ({ differenceSignal }) =>
        `the difference panel holds only ${differenceSignal.toFixed(1)}σ at its centre`,
    ),
  );
}

export function outlastsSupernovae({ ndethist, deltajd }: Evidence): Finding[] {
  return anyOf(
    inFields(ndethist >= 30, `it has already been detected ${ndethist} times`),
    inFields(deltajd > 365, `its detections span ${deltajd.toFixed(0)} days`),
  );
}
