import { RULES_VERSION, rulesFor } from "@aab/baselines/rules";
import { ALERT_CLASSES, type SurveyName } from "@aab/core";
import { sha256 } from "@aab/files";
import { surveyNamed } from "@aab/surveys";
import { type ClassMix, describeMix, normalised, sharesOf } from "./class-mix.ts";
import { against, type FirstStage, MOST_REASONS } from "./stage.ts";

/** Of the chance that the deciding rule is wrong, the next rule that applies takes this many times another class's share. */
const RUNNER_UP_WEIGHT = 3;

/** Raise it when the rules read a packet otherwise. `RULES_VERSION` covers only what they make of a prompt. */
const REVISION = 2;

/** The rules, for a survey with too few labels to train on. */
export function rulesStage(survey: SurveyName, classMix?: ClassMix): FirstStage {
  const mix = sharesOf(classMix, ALERT_CLASSES);
  const { title } = surveyNamed(survey);
  const applyRules = rulesFor(survey);
  return {
    id: `rules-${sha256(JSON.stringify([survey, RULES_VERSION, REVISION, mix])).slice(0, 16)}`,
    survey,
    description: `Rules of thumb over ${title}'s fields and pixels, since too few of its alerts are labelled to train on. They name a class, assuming ${describeMix(mix)}. How often they are right is unmeasured.`,
    wasTrainedOn: () => false,
    classify({ metadata, details }, panels) {
      const { rule, runnerUp, findings } = applyRules(metadata, panels, details?.fields);
      const rivals = ALERT_CLASSES.length - 1 + (runnerUp ? RUNNER_UP_WEIGHT - 1 : 0);
      const doubt = (1 - rule.confidence) / rivals;
      return {
        probabilities: normalised(
          (name) =>
            mix[name] *
            (name === rule.predicted
              ? rule.confidence
              : doubt * (name === runnerUp?.predicted ? RUNNER_UP_WEIGHT : 1)),
        ),
        reasons(of) {
          const clauses =
            findings.length > 0 ? [...new Set(findings.map(({ reason }) => reason))] : ["no rule applies"];
          return clauses
            .slice(0, MOST_REASONS)
            .map((clause) => (of === rule.predicted ? clause : against(clause)));
        },
      };
    },
  };
}
