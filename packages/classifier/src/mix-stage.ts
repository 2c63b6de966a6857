import { ALERT_CLASSES, type SurveyName } from "@aab/core";
import { sha256 } from "@aab/files";
import { type ClassMix, describeMix, sharesOf } from "./class-mix.ts";
import type { FirstStage } from "./stage.ts";

/** For a survey with neither weights nor rules. Its alerts all tie, so that the cuts alone make its list. */
export function mixStage(survey: SurveyName, classMix?: ClassMix): FirstStage {
  const mix = sharesOf(classMix, ALERT_CLASSES);
  return {
    id: `mix-${sha256(JSON.stringify([survey, mix])).slice(0, 16)}`,
    survey,
    description: `No classifier, since aab has neither weights nor rules for these alerts. Every one that passes the cuts is scored alike, by ${describeMix(mix)}.`,
    wasTrainedOn: () => false,
    classify: () => ({
      probabilities: mix,
      reasons: () => ["it passed the cuts, and nothing has classified it"],
    }),
  };
}
