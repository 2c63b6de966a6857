import { type Metadata, messageOf, type Provider, ProviderError } from "@aab/core";
import { readMontage } from "@aab/imaging";
import { formatField, partAFields, type Survey, surveyNamed } from "@aab/surveys";
import type { Judgement } from "./decide.ts";
import { JUDGES } from "./judges.ts";
import { writeAnswer } from "./write-answer.ts";

/** `baseline/rules`: an astronomer's rules of thumb over the fields and pixels that a prompt shows. */
export function createRulesProvider(): Provider {
  return {
    async complete({ shown }, signal) {
      signal.throwIfAborted();
      if (!shown)
        throw new ProviderError("fatal", "baseline/rules reads an alert, and this prompt has none.");
      const survey = surveyNamed(shown.survey);
      const fields = asPrinted(shown.metadata, survey);
      const truth = survey.partATruth(fields);
      const partA = Object.fromEntries(partAFields(survey).map((field) => [field, truth[field]]));
      const answer = writeAnswer(partA, judgeOrReject(survey, fields, shown.image), shown.confidence);
      return { text: JSON.stringify(answer, null, 2) };
    },
  };
}

/** To the six digits that a model gets, so that the rules know no more than it does. */
function asPrinted(shown: Metadata, { fields }: Survey): Metadata {
  return Object.fromEntries(
    fields.map((field) => {
      const value = shown[field.name] ?? null;
      return [field.name, typeof value === "number" ? Number(formatField(shown, field)) : value];
    }),
  );
}

/** Only the montage can fail to be read. */
function judgeOrReject({ name }: Survey, fields: Metadata, montage: Uint8Array | null): Judgement {
  try {
    return JUDGES[name](fields, montage && readMontage(montage));
  } catch (cause) {
    throw new ProviderError("request", `baseline/rules cannot read the alert's montage: ${messageOf(cause)}`);
  }
}
