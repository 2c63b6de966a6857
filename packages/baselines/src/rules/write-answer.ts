import { ALERT_CLASSES, type AlertClass, CLASS_STAGES } from "@aab/core";
import { type Metadata, partATruth } from "@aab/surveys/ztf-only";
import type { Evidence } from "./evidence.ts";
import type { Decision } from "./rules.ts";

const CLASS_NAMES: Record<AlertClass, string> = {
  SN: "a supernova",
  AGN: "an AGN",
  VS: "a variable star",
  asteroid: "an asteroid",
  bogus: "an artifact",
};
const CHANCE = 1 / ALERT_CLASSES.length;

/** Parts A to C, as a model would give them. */
export function writeAnswer(
  fields: Metadata,
  evidence: Evidence,
  decision: Decision,
  withProbability: boolean,
) {
  const { rule, findings, runnerUp } = decision;
  const fromFields = describeFields(evidence);
  const fromPixels = describePixels(evidence);
  const kindsShown = [fromFields, fromPixels].filter((clauses) => clauses.length > 0).length;
  const kindsCited = new Set(findings.map(({ from }) => from)).size;
  const grounds = findings.length > 0 ? `: ${findings.map(({ text }) => text).join("; ")}` : "";
  const rival =
    runnerUp &&
    `Were this rule set aside, "${runnerUp.name}" could make it ${CLASS_NAMES[runnerUp.verdict]}.`;
  // With only the fields or only the image, some of the earlier rules could not object.
  const probability = CHANCE + (rule.confidence - CHANCE) * (kindsShown === 2 ? 1 : 0.75);
  return {
    "Part A": partATruth(fields),
    "Part B": {
      key_evidence: `${listed("Fields", fromFields)} ${listed("Image", fromPixels)}`,
      leading_interpretation_and_support: `The rule "${rule.name}" makes it ${CLASS_NAMES[rule.verdict]}${grounds}. ${rule.reason}`,
      alternative_analysis: `${rule.doubt} ${rival ?? "No rule for another class applies."}`,
      self_score_key_evidence: 1 + Math.ceil(fromFields.length / 2) + (evidence.pixels ? 2 : 0),
      self_score_leading_interpretation_and_support: 1 + Math.min(2, findings.length) + kindsCited,
      self_score_alternative_analysis: 1 + kindsShown + (runnerUp ? 1 : 0),
    },
    "Part C": {
      ...CLASS_STAGES[rule.verdict],
      ...(withProbability ? { P_correct: Number(probability.toFixed(2)) } : {}),
    },
  };
}

function listed(heading: string, clauses: readonly string[]): string {
  return `${heading}: ${clauses.join("; ") || "nothing to measure"}.`;
}

function describeFields({ magpsf, fwhm, ndethist, match }: Evidence): string[] {
  const nearest = Number.isFinite(match.distance) ? `${match.distance.toFixed(1)}″` : "over 30″";
  const clauses: [value: number, text: string][] = [
    [magpsf, `a change of magnitude ${magpsf.toFixed(2)}`],
    [fwhm, `a FWHM of ${fwhm.toFixed(1)} pixels`],
    [ndethist, `a detection count of ${ndethist}`],
    [match.distance, `${nearest} to the nearest Pan-STARRS1 source`],
  ];
  return clauses.filter(([value]) => !Number.isNaN(value)).map(([, text]) => text);
}

function describePixels({ pixels }: Evidence): string[] {
  if (!pixels) return [];
  const sigma = (signal: number) => `${signal.toFixed(1)}σ`;
  return [
    `the centre stands at ${sigma(pixels.scienceSignal)} in the science panel, ${sigma(pixels.referenceSignal)} in the reference and ${sigma(pixels.differenceSignal)} in the difference`,
    pixels.residualArea > 0
      ? `the residual has an area of ${pixels.residualArea} px² and an axis ratio of ${pixels.residualElongation.toFixed(1)}`
      : "the residual is too weak to outline",
    `the darkest place beside it is ${sigma(pixels.darkLobe)} below the sky`,
  ];
}
