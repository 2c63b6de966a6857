import { messageOf, type Provider, ProviderError, type SurveyName } from "@aab/core";
import { providerOfShown } from "../shown.ts";
import { rulesFor } from "./index.ts";
import { writeAnswer } from "./write-answer.ts";

function rulesOrStop(survey: SurveyName) {
  try {
    return rulesFor(survey);
  } catch (error) {
    throw new ProviderError("fatal", `${messageOf(error)} Name another model.`);
  }
}

/** `baseline/rules`: an astronomer's rules of thumb over the fields and pixels that a prompt shows. */
export function createRulesProvider(): Provider {
  return providerOfShown("baseline/rules", ({ survey, fields, panels, partA, withProbability }) =>
    writeAnswer(partA, rulesOrStop(survey.name)(fields, panels), withProbability),
  );
}
