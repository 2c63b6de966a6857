// What every baseline does with the alert that a prompt shows.
import { type Metadata, messageOf, type PartA, type Prompt, type Provider, ProviderError } from "@aab/core";
import { readMontage, type Stamp, type Triplet } from "@aab/imaging";
import { formatField, partAFields, type Survey, surveyNamed } from "@aab/surveys";

export interface ShownAlert {
  survey: Survey;
  fields: Metadata;
  panels: Triplet<Stamp> | null;
  partA: Partial<PartA>;
  withProbability: boolean;
}

/** To the six digits that a model gets, so that a baseline knows no more than it does. */
export function asPrinted(shown: Metadata, { fields }: Survey): Metadata {
  return Object.fromEntries(
    fields.map((field) => {
      const value = shown[field.name] ?? null;
      return [field.name, typeof value === "number" ? Number(formatField(shown, field)) : value];
    }),
  );
}

function panelsIn({ image }: NonNullable<Prompt["shown"]>, name: string): Triplet<Stamp> | null {
  try {
    return image && readMontage(image);
  } catch (cause) {
    throw new ProviderError("request", `${name} cannot read the alert's montage: ${messageOf(cause)}`);
  }
}

/** A provider that answers from `prompt.shown`, and never reads the text. */
export function providerOfShown(name: string, answer: (alert: ShownAlert) => object): Provider {
  return {
    async complete({ shown }, signal) {
      signal.throwIfAborted();
      if (!shown) throw new ProviderError("fatal", `${name} reads an alert, and this prompt has none.`);
      const survey = surveyNamed(shown.survey);
      const fields = asPrinted(shown.metadata, survey);
      const truth = survey.partATruth(fields);
      const partA = Object.fromEntries(partAFields(survey).map((field) => [field, truth[field]]));
      const alert = {
        survey,
        fields,
        panels: panelsIn(shown, name),
        partA,
        withProbability: shown.confidence,
      };
      return { text: JSON.stringify(answer(alert), null, 2) };
    },
  };
}
