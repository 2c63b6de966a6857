import {
  type AlertClass,
  type AlertView,
  DATE_FIELDS,
  formatField,
  type JsonSchema,
  METADATA_FIELDS,
  type MetadataField,
  type Prompt,
  type PromptPart,
  STANDARD_VARIANT,
  type Variant,
} from "@aab/core";
import { answerSchema } from "./answer-schema.ts";
import { renderTemplate } from "./templates.ts";

/** The one way for a label to reach a model. It must be of another object than any under test. */
export interface Example {
  alert: AlertView;
  label: AlertClass;
  note: string | null;
}

export interface PromptText {
  system: string;
  /** The user text, with <oid>, <fields> and <first_answer> where an alert's values go. */
  user: string;
  /** Only in a structured run. */
  schema?: JsonSchema | undefined;
}

export interface PromptOptions {
  variant?: Variant;
  /** Replaces the system message. */
  system?: string | undefined;
  examples?: readonly Example[] | undefined;
}

export interface Prompter {
  /** All the wording, for the run's record and identity. */
  text: PromptText;
  promptFor(alert: AlertView, firstAnswer?: string): Prompt;
}

const CLASS_WORDS: Record<AlertClass, string> = {
  SN: "supernova",
  AGN: "AGN",
  VS: "variable star",
  asteroid: "asteroid",
  bogus: "bogus",
};

function shownIn({ blind, without }: Variant): {
  image: boolean;
  oid: boolean;
  fields: readonly MetadataField[];
} {
  const fields =
    without === "metadata" ? [] : METADATA_FIELDS.filter((field) => !blind || !DATE_FIELDS.includes(field));
  return { image: without !== "image", oid: !blind && without !== "metadata", fields };
}

function userTemplate(variant: Variant, more: { example?: object; first_answer?: string }): string {
  const { oid, fields } = shownIn(variant);
  return renderTemplate("user", {
    oid: oid && "<oid>",
    fields: fields.length > 0 && "<fields>",
    example: null,
    first_answer: null,
    ...more,
  });
}

/** The wording of a first pass. */
export function promptText({ variant = STANDARD_VARIANT, system, examples = [] }: PromptOptions): PromptText {
  const { image, fields } = shownIn(variant);
  if (system !== undefined && (variant.blind || variant.without || variant.confidence)) {
    throw new Error(
      "`blind`, `without` and `confidence` rewrite the system message, so they cannot go with `prompt`. Leave one out.",
    );
  }
  const base =
    system ??
    renderTemplate("system", {
      image,
      metadata: fields.length > 0,
      dates: !variant.blind,
      confidence: variant.confidence,
    });
  const aboutExamples = examples.length > 0 ? [renderTemplate("examples", { count: examples.length })] : [];
  return {
    system: [base, ...aboutExamples].join("\n\n"),
    user: userTemplate(variant, {}),
    ...(variant.structured && { schema: answerSchema(variant) }),
  };
}

/** The wording of a second pass, from that of the first. */
export function secondPassText(first: PromptText, variant: Variant): PromptText {
  return {
    ...first,
    system: `${first.system}\n\n${renderTemplate("second-pass", {})}`,
    user: userTemplate(variant, { first_answer: "<first_answer>" }),
  };
}

/** `text` is a stored run's wording, to be used again in place of today's. */
export function createPrompter(
  options: PromptOptions = {},
  text: PromptText = promptText(options),
): Prompter {
  const { variant = STANDARD_VARIANT, examples = [] } = options;
  const shown = shownIn(variant);
  const showsAll = shown.fields.length === METADATA_FIELDS.length;

  function partsFor(
    { oid, metadata, image }: AlertView,
    template: string,
    more: Record<string, string> = {},
  ): PromptPart[] {
    const fields = shown.fields.map((field) => `- ${field}: ${formatField(metadata, field)}`).join("\n");
    const values: Record<string, string> = { oid, fields, ...more };
    // One pass, so that a value which looks like a slot stays as it is.
    const words: PromptPart = {
      type: "text",
      text: template.replace(/<(oid|fields|note|first_answer)>/g, (_, slot: string) => values[slot] ?? ""),
    };
    if (!shown.image) return [words];
    if (!image) throw new Error(`${oid} has no montage.`);
    return [{ type: "image", png: image }, words];
  }

  const exampleParts = examples.flatMap(({ alert, label, note }) =>
    partsFor(
      alert,
      userTemplate(variant, { example: { class: CLASS_WORDS[label], note: note && "<note>" } }),
      { note: note ?? "" },
    ),
  );
  return {
    text,
    promptFor: (alert, firstAnswer = "") => ({
      system: text.system,
      ...(text.schema && { schema: text.schema }),
      shown: {
        metadata: showsAll
          ? alert.metadata
          : Object.fromEntries(shown.fields.map((field) => [field, alert.metadata[field]])),
        image: shown.image ? alert.image : null,
        confidence: variant.confidence,
      },
      exampleParts: exampleParts.length,
      user: [...exampleParts, ...partsFor(alert, text.user, { first_answer: firstAnswer })],
    }),
  };
}
