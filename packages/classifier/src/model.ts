import { providerOfShown, type ShownAlert } from "@aab/baselines/shown";
import {
  ALERT_CLASSES,
  type AlertClass,
  CLASS_PHRASES,
  CLASS_STAGES,
  type Provider,
  ProviderError,
  type SurveyName,
} from "@aab/core";
import { readClassifier, weightsHash } from "./format.ts";
import type { FirstStage } from "./stage.ts";
import { trainedStage } from "./trained-stage.ts";

/** A classifier as the model of a run. Whoever plans the run must leave out the objects that it was trained on. */
export interface ClassifierModel extends Pick<FirstStage, "wasTrainedOn"> {
  survey: SurveyName;
  /** Of its weights. */
  hash: string;
  provider: Provider;
}

function answer(stage: FirstStage, { survey, fields, panels, partA, withProbability }: ShownAlert) {
  if (survey.name !== stage.survey)
    throw new ProviderError("fatal", `The classifier was not trained on ${survey.title} alerts.`);
  const { probabilities, reasons } = stage.classify({ metadata: fields }, panels);
  const [first = "VS", second = "VS"] = ALERT_CLASSES.toSorted((a, b) => probabilities[b] - probabilities[a]);
  const listed = (name: AlertClass) => reasons(name).join("; ") || "nothing shown bears on it";
  const weighed = (name: AlertClass) =>
    `${CLASS_PHRASES[name]}, at ${(100 * probabilities[name]).toFixed(0)}%`;
  // A formula, as the rules' self-scores are.
  const selfScore = 1 + Math.round(4 * probabilities[first]);
  return {
    "Part A": partA,
    "Part B": {
      key_evidence: `The weightiest measurements: ${listed(first)}.`,
      leading_interpretation_and_support: `The classifier makes it ${weighed(first)}: ${listed(first)}.`,
      alternative_analysis: `Next is ${weighed(second)}: ${listed(second)}.`,
      self_score_key_evidence: selfScore,
      self_score_leading_interpretation_and_support: selfScore,
      self_score_alternative_analysis: selfScore,
    },
    "Part C": {
      ...CLASS_STAGES[first],
      ...(withProbability && { P_correct: Number(probabilities[first].toFixed(3)) }),
    },
  };
}

export function classifierModel(path: string): ClassifierModel {
  const classifier = readClassifier(path);
  if (classifier.reads !== "prompt")
    throw new Error(
      `${path} was trained on more than a prompt shows, so it cannot stand beside a model. Run "aab train" with \`promptOnly\`.`,
    );
  const stage = trainedStage(classifier);
  return {
    survey: classifier.survey,
    hash: weightsHash(classifier),
    wasTrainedOn: stage.wasTrainedOn,
    provider: providerOfShown("The classifier", (alert) => answer(stage, alert)),
  };
}
