import { hasRules } from "@aab/baselines/rules";
import { type SurveyName, validate } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import type { ClassMix } from "./class-mix.ts";
import { type Classifier, classifierSchema, readClassifier } from "./format.ts";
import { mixStage } from "./mix-stage.ts";
import { rulesStage } from "./rules-stage.ts";
import type { FirstStage } from "./stage.ts";
import { trainedStage } from "./trained-stage.ts";
import ztfWeights from "./ztf.weights.json" with { type: "json" };

interface FirstStageOptions {
  /** A file from `aab train`. */
  classifier?: string | undefined;
  /** If absent, the mix of the labels that it was trained on, or equal shares for rules. */
  classMix?: ClassMix | undefined;
}

const SHIPPED: Partial<Record<SurveyName, unknown>> = { ztf: ztfWeights };

export function shippedFor(survey: SurveyName): Classifier | null {
  const weights = SHIPPED[survey];
  return weights ? validate(classifierSchema, weights, "The shipped weights") : null;
}

/** The given classifier, or else the survey's shipped weights, or else its rules, or else the class mix alone. */
export function firstStageFor(
  survey: SurveyName,
  { classifier, classMix }: FirstStageOptions = {},
): FirstStage {
  if (classifier === undefined) {
    const shipped = shippedFor(survey);
    if (shipped) return trainedStage(shipped, classMix);
    return hasRules(survey) ? rulesStage(survey, classMix) : mixStage(survey, classMix);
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
