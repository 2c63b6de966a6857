// Clues that mean the same in every survey. Each gives its findings, or none if it does not hold.
import { DETECTION, type PanelMeasures } from "@aab/imaging/measures";
import { anyOf, type Finding, inFields, inPixels } from "./findings.ts";

export interface Pictured {
  pixels: (Omit<PanelMeasures, "line" | "residualSpike"> & { isDark?: number }) | null;
}

export function referenceLight(evidence: Pictured): Finding[] {
  return inPixels(
    evidence,
    ({ referenceSignal }) => referenceSignal >= DETECTION,
    ({ referenceSignal }) =>
      `the reference panel has ${referenceSignal.toFixed(0)}σ of light under the candidate`,
  );
}

export function touchesMask(evidence: Pictured): Finding[] {
  return inPixels(
    evidence,
    ({ maskedShare }) => maskedShare >= 0.05,
    ({ maskedShare }) => `${percent(maskedShare)} of the difference panel around the candidate is masked`,
  );
}

export function isDarkerThanSky(evidence: Pictured): Finding[] {
  return inPixels(
    evidence,
    ({ scienceSignal }) => scienceSignal <= -3,
    ({ scienceSignal }) =>
      `the science panel's centre is ${(-scienceSignal).toFixed(1)}σ darker than the sky`,
  );
}

/** A real change has no dark part, and a pure misalignment is half dark. The cut lies midway. */
export function isDipole(evidence: Pictured): Finding[] {
  return inPixels(
    evidence,
    ({ darkLobe, darkShare }) => darkLobe >= 5 && darkShare >= 0.25,
    ({ darkLobe, darkShare }) =>
      `a ${darkLobe.toFixed(1)}σ ${evidence.pixels?.isDark ? "bright" : "dark"} lobe makes up ${percent(darkShare)} of the residual`,
  );
}

export function hasFaded({ isNegative }: { isNegative: boolean }): Finding[] {
  return inFields(isNegative, "the subtraction is negative");
}

/** Two detections may be one asteroid in back-to-back exposures, or a 3σ fluke. */
export function staysPut({ ndethist, deltajd }: { ndethist: number; deltajd: number }): Finding[] {
  const reason = "it has stayed in one place";
  return anyOf(
    inFields(ndethist >= 3, `it has been detected ${ndethist} times at this position`, reason),
    inFields(deltajd >= 0.5, `its detections span ${deltajd.toFixed(1)} days`, reason),
  );
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
