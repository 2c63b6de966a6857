import {
  type AlertClass,
  type AlertView,
  type Prompt,
  type PromptPart,
  type PromptText,
  STANDARD_VARIANT,
  type Variant,
} from "@aab/core";
import { type FieldSpec, formatField, type Survey, ZTF } from "@aab/surveys";
import { answerSchema } from "./answer-schema.ts";
import { aboutEvidence } from "./evidence/context.ts";
import { toolSpecs } from "./evidence/tools.ts";
import { checkTemplate, type OwnPrompt } from "./own-prompt.ts";
import { partAForm } from "./part-a.ts";
import { fieldsSeen, shownIn } from "./shown.ts";
import { fillSlots, isOwnTemplate, ownSlotsIn, withOwnSlots } from "./slots.ts";
import { renderTemplate } from "./templates.ts";

/** The one way for a label to reach a model. It must be of another object than any under test. */
export interface Example {
  alert: AlertView;
  label: AlertClass;
  note: string | null;
}

export interface PromptOptions extends Pick<OwnPrompt, "system" | "user"> {
  /** ZTF, if absent. */
  survey?: Survey;
  variant?: Variant;
  examples?: readonly Example[] | undefined;
}

export interface Prompter {
  /** All the wording, for the run's record and identity. */
  text: PromptText;
  promptFor(alert: AlertView, firstAnswer?: string): Prompt;
}

export const CLASS_WORDS: Record<AlertClass, string> = {
  SN: "supernova",
  AGN: "AGN",
  VS: "variable star",
  asteroid: "asteroid",
  bogus: "bogus",
};

function userTemplate(
  variant: Variant,
  survey: Survey,
  more: { example?: object; first_answer?: string },
): string {
  const { oid, fields } = shownIn(variant, survey);
  return renderTemplate("user", {
    id_names: survey.shownIdNames,
    oid: oid && "<oid>",
    fields: fields.length > 0 && "<fields>",
    example: null,
    first_answer: null,
    ...more,
  });
}

/** Fields with the same definition share a line. */
function definitionLines(fields: readonly FieldSpec[]): string[] {
  return [...Map.groupBy(fields, ({ definition }) => definition)].map(
    ([definition, sharing]) => `${sharing.map(({ name }) => name).join(", ")}: ${definition}`,
  );
}

/** The wording of a first pass. */
export function promptText({
  survey = ZTF,
  variant = STANDARD_VARIANT,
  system,
  user,
  examples = [],
}: PromptOptions): PromptText {
  const { image, fields } = shownIn(variant, survey);
  if ((system ?? user) !== undefined && (variant.blind || variant.without || variant.confidence)) {
    throw new Error(
      "`blind`, `without` and `confidence` rewrite the messages, so they cannot go with `prompt`. Leave one out.",
    );
  }
  if (user !== undefined) checkTemplate(user, "first", "The user message", survey);
  const base =
    system ??
    renderTemplate("system", {
      wording: survey.wording,
      definitions: definitionLines(fields),
      part_a: partAForm(survey),
      image,
      metadata: fields.length > 0,
      confidence: variant.confidence,
      evidence: variant.evidence !== undefined,
    });
  const aboutExamples = examples.length > 0 ? [renderTemplate("examples", { count: examples.length })] : [];
  return {
    system: [base, ...aboutEvidence(variant), ...aboutExamples].join("\n\n"),
    ...(variant.evidence?.turns && { tools: toolSpecs(variant, survey) }),
    user: user ?? userTemplate(variant, survey, {}),
    ...(variant.structured && { schema: answerSchema(variant, survey) }),
  };
}

/** The wording of a second pass, from that of the first. */
export function secondPassText(
  first: PromptText,
  variant: Variant,
  { secondSystem, secondUser }: OwnPrompt = {},
  survey: Survey = ZTF,
): PromptText {
  const system = `${first.system}\n\n${secondSystem ?? renderTemplate("second-pass", {})}`;
  if (secondUser === undefined && !isOwnTemplate(first.user))
    return { ...first, system, user: userTemplate(variant, survey, { first_answer: "<first_answer>" }) };

  const added = secondUser ?? renderTemplate("first-answer", { first_answer: "{{first_answer}}" });
  checkTemplate(added, "second", "The second-pass user message", survey);
  const shown = shownIn(variant, survey);
  const hidden = ownSlotsIn(added).find((slot) =>
    slot === "oid"
      ? !shown.oid
      : survey.fields.some((field) => field.name === slot && !shown.fields.includes(field)),
  );
  if (hidden)
    throw new Error(
      `The second-pass user message has {{${hidden}}}, which the first pass hid with \`blind\` or \`without\`. Remove it.`,
    );
  return { ...first, system, user: `${withOwnSlots(first.user)}\n\n${added}` };
}

/** `text` is a stored run's wording, to be used again in place of today's. */
export function createPrompter(
  options: PromptOptions = {},
  text: PromptText = promptText(options),
): Prompter {
  const { survey = ZTF, variant = STANDARD_VARIANT, examples = [] } = options;
  const shown = shownIn(variant, survey);
  const seen = fieldsSeen(variant, survey, text.user);
  const showsAll = seen.length === survey.fields.length;

  function partsFor(
    { oid, metadata, image }: AlertView,
    template: string,
    more: Record<string, string> = {},
  ): PromptPart[] {
    const fields = shown.fields.map((field) => `- ${field.name}: ${formatField(metadata, field)}`).join("\n");
    const values: Record<string, string> = { oid, fields, ...more };
    const words: PromptPart = {
      type: "text",
      text: fillSlots(template, (slot) => {
        const field = survey.fields.find(({ name }) => name === slot);
        return field ? formatField(metadata, field) : (values[slot] ?? "");
      }),
    };
    if (!shown.image) return [words];
    if (!image) throw new Error(`${oid} has no montage.`);
    return [{ type: "image", png: image }, words];
  }

  const exampleParts = examples.flatMap(({ alert, label, note }) =>
    partsFor(
      alert,
      userTemplate(variant, survey, { example: { class: CLASS_WORDS[label], note: note && "<note>" } }),
      { note: note ?? "" },
    ),
  );
  return {
    text,
    promptFor: (alert, firstAnswer = "") => ({
      system: text.system,
      ...(text.schema && { schema: text.schema }),
      ...(text.tools && { tools: text.tools }),
      shown: {
        ...(survey !== ZTF && { survey: survey.name }),
        metadata: showsAll
          ? alert.metadata
          : Object.fromEntries(seen.map((field) => [field, alert.metadata[field] ?? null])),
        image: shown.image ? alert.image : null,
        confidence: variant.confidence,
      },
      exampleParts: exampleParts.length,
      user: [...exampleParts, ...partsFor(alert, text.user, { first_answer: firstAnswer })],
    }),
  };
}
