// The rules, as a first stage or a trained classifier's yardstick uses them.
import type { SurveyName } from "@aab/core";
import { optionalPart } from "@aab/surveys";
import { applyRubinRules } from "./rubin/rules.ts";
import { applyZtfRules } from "./ztf/rules.ts";

export { RULES_VERSION } from "./version.ts";
export { isUnlikeQuasar } from "./ztf/counterpart-clues.ts";
export { gatherEvidence as gatherZtfEvidence } from "./ztf/evidence.ts";

const RULES = new Map<SurveyName, typeof applyRubinRules>([
  ["ztf", applyZtfRules],
  ["rubin", applyRubinRules],
]);

export const hasRules = (survey: SurveyName) => RULES.has(survey);
export const rulesFor = (survey: SurveyName) => optionalPart(RULES, survey, "rules");
