import { ALERT_CLASSES, CLASS_PHRASES, CLASS_STAGES, type PartA } from "@aab/core";
import type { Ruling } from "./ruling.ts";

const CHANCE = 1 / ALERT_CLASSES.length;

/** Parts A to C, as a model would give them. */
export function writeAnswer(partA: Partial<PartA>, ruling: Ruling, withProbability: boolean) {
  const { rule, findings, runnerUp, fromFields, pixels } = ruling;
  const fromPixels = describePixels(ruling);
  const kindsShown = [fromFields, fromPixels].filter((clauses) => clauses.length > 0).length;
  const kindsCited = new Set(findings.map(({ from }) => from)).size;
  const grounds = findings.length > 0 ? `: ${findings.map(({ text }) => text).join("; ")}` : "";
  const rival =
    runnerUp &&
    `Were this rule set aside, "${runnerUp.name}" could make it ${CLASS_PHRASES[runnerUp.predicted]}.`;
  // With only the fields or only the image, some of the earlier rules could not object.
  const probability = CHANCE + (rule.confidence - CHANCE) * (kindsShown === 2 ? 1 : 0.75);
  return {
    "Part A": partA,
    "Part B": {
      key_evidence: `${listed("Fields", fromFields)} ${listed("Image", fromPixels)}`,
      leading_interpretation_and_support: `The rule "${rule.name}" makes it ${CLASS_PHRASES[rule.predicted]}${grounds}. ${rule.reason}`,
      alternative_analysis: `${rule.doubt} ${rival ?? "No rule for another class applies."}`,
      self_score_key_evidence: 1 + Math.ceil(fromFields.length / 2) + (pixels ? 2 : 0),
      self_score_leading_interpretation_and_support: 1 + Math.min(2, findings.length) + kindsCited,
      self_score_alternative_analysis: 1 + kindsShown + (runnerUp ? 1 : 0),
    },
    "Part C": {
      ...CLASS_STAGES[rule.predicted],
      ...(withProbability ? { P_correct: Number(probability.toFixed(2)) } : {}),
    },
  };
}

function listed(heading: string, clauses: readonly string[]): string {
  return `${heading}: ${clauses.join("; ") || "nothing to measure"}.`;
}

function describePixels({ pixels }: Ruling): string[] {
  if (!pixels) return [];
  const sigma = (signal: number) => `${signal.toFixed(1)}σ`;
  return [
    `the centre stands at ${sigma(pixels.scienceSignal)} in the science panel, ${sigma(pixels.referenceSignal)} in the reference and ${sigma(pixels.isDark ? -pixels.differenceSignal : pixels.differenceSignal)} in the difference`,
    pixels.residualArea > 0
      ? `the residual has an area of ${pixels.residualArea} ${"isDark" in pixels ? "cells" : "px²"} and an axis ratio of ${pixels.residualElongation.toFixed(1)}`
      : "the residual is too weak to outline",
    pixels.isDark
      ? `the brightest place beside it is ${sigma(pixels.darkLobe)} above the sky`
      : `the darkest place beside it is ${sigma(pixels.darkLobe)} below the sky`,
  ];
}
