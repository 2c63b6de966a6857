import { type SurveyName, validate } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import type { ClassMix } from "./class-mix.ts";
import { classifierSchema, readClassifier } from "./format.ts";
import { rulesStage } from "./rules-stage.ts";
import type { FirstStage } from "./stage.ts";
import { trainedStage } from "./trained-stage.ts";
import ztfWeights from "./ztf.weights.json" with { type: "json" };

export { type ClassMix, percentagesOf } from "./class-mix.ts";
export type { Classification, FirstStage, Probabilities, StageAlert } from "./stage.ts";

export interface FirstStageOptions {
  /** A file from `aab train`. */
  classifier?: string | undefined;
  /** If absent, the mix of the labels that it was trained on, or equal shares for rules. */
  classMix?: ClassMix | undefined;
}

const SHIPPED: Partial<Record<SurveyName, unknown>> = { ztf: ztfWeights };

/** The given classifier, or else the survey's shipped weights, or else its rules. */
export function firstStageFor(
  survey: SurveyName,
  { classifier, classMix }: FirstStageOptions = {},
): FirstStage {
  if (classifier === undefined) {
    const weights = SHIPPED[survey];
    return weights
      ? trainedStage(validate(classifierSchema, weights, "The shipped weights"), classMix)
      : rulesStage(survey, classMix);
  }
  const given = readClassifier(classifier);
  if (given.survey !== survey) {
    const [trained, wanted] = [given.survey, survey].map((name) => surveyNamed(name).title);
    throw new Error(
      `${classifier} was trained on ${trained} alerts, and cannot classify ${wanted}'s. Train one on ${wanted} alerts.`,
    );
  }
  return trainedStage(given, classMix);
}

export function surveyOfClassifier(path: string): SurveyName {
  return readClassifier(path).survey;
}
