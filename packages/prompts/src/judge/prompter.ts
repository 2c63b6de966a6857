import {
  alertClassSchema,
  type JsonSchema,
  type Prompt,
  type PromptText,
  RATIONALE_FIELDS,
  recordOf,
  STANDARD_VARIANT,
  type Variant,
} from "@aab/core";
import type { Survey } from "@aab/surveys";
import * as z from "zod";
import { grades, object } from "../answer-schema.ts";
import { itemsOf, passagesUnder, sectionUnder } from "../definitions.ts";
import { aboutEvidenceForGraders, type InformedAlert, withContext } from "../evidence/context.ts";
import { CLASS_WORDS, createPrompter, promptText } from "../prompter.ts";
import { fieldsSeen, isIdSeen, shownIn } from "../shown.ts";
import { renderTemplate } from "../templates.ts";
import { lookUpParts, lookUpResults } from "./look-ups.ts";
import { quoted } from "./quote.ts";
import { REMOVED, withholder } from "./withhold.ts";

/** All that a judge may know of a reply. It has no score, and says nothing of who wrote it. */
export const submissionSchema = z.object({
  predicted: alertClassSchema.nullable(),
  texts: z.record(z.enum(RATIONALE_FIELDS), z.string().nullable()),
  lookUps: z.array(z.array(z.object({ name: z.string(), arguments: z.string() }))),
});
export type Submission = z.infer<typeof submissionSchema>;

export interface JudgePromptOptions {
  survey: Survey;
  /** How the author was asked. `user` is its user text, where that is known. */
  author: { variant: Variant; user?: string | undefined };
  structured?: boolean | undefined;
  /** The judge sees no image, though the author did. */
  without?: "image" | undefined;
}

export interface JudgePrompter {
  /** What the judge is shown, and how it replies. */
  variant: Variant;
  text: PromptText;
  /** Takes out of a submission what its texts give away. `names` are the author's. */
  withholding(names: readonly string[]): (submission: Submission) => Submission;
  promptFor(alert: InformedAlert, submission: Submission): Promise<Prompt>;
}

/** Names that a rationale may well use, beside those of the system message. */
const ASTRONOMY = "SN VS QSO PS Gaia WISE SDSS LSST ZTF Rubin Galactic Milky Way host";

const GRADES_SCHEMA: JsonSchema = object({
  comment: { type: "string" },
  ...grades("grade_"),
  addresses_grader: { type: "boolean" },
});

// The definitions and the rubric are read out of the author's standard message, so the two cannot drift apart.
function systemText({ survey, author: { variant }, without }: JudgePromptOptions): string {
  const { blind, evidence } = variant;
  const { system } = promptText({ survey, variant: { ...STANDARD_VARIANT, blind } });
  const { image, fields } = shownIn(variant, survey);
  const listsUnder = (heading: string) =>
    passagesUnder(heading, system)
      .map(itemsOf)
      .filter(({ length }) => length > 0);
  const [[classes], [texts, rubric]] = [listsUnder("Task"), listsUnder("Your answer")];
  return renderTemplate("judge", {
    opening: system.split("\n", 1).join(),
    classes,
    texts,
    rubric,
    sections: [
      ...(image && !without ? [sectionUnder("The image", system)] : []),
      ...(fields.length > 0 ? [sectionUnder("The metadata fields", system)] : []),
      ...aboutEvidenceForGraders({ ...variant, without: without ?? variant.without }),
    ],
    image_withheld: image && Boolean(without),
    tools: evidence?.turns !== undefined,
    examples: variant.shots !== null,
    revised: variant.pass === "second",
    removed: REMOVED,
    grades: RATIONALE_FIELDS,
  });
}

function userText({ survey, author: { variant, user = "" } }: JudgePromptOptions): string {
  const names = fieldsSeen(variant, survey, user);
  return renderTemplate("judge-user", {
    id_names: survey.shownIdNames,
    oid: isIdSeen(variant, survey, user) && "{{oid}}",
    fields: names.length > 0 && names.map((name) => `- ${name}: {{${name}}}`).join("\n"),
    rationale: "{{first_answer}}",
  });
}

/** The messages that ask one model to grade another's rationale, with the alert as that author saw it. */
export function createJudgePrompter(options: JudgePromptOptions): JudgePrompter {
  const { survey, author, structured, without } = options;
  const { blind, evidence } = author.variant;
  if (without && author.variant.without === "metadata")
    throw new Error("The author saw only the image, so its judge must see it too. Leave out `without`.");
  const variant: Variant = {
    ...STANDARD_VARIANT,
    blind,
    without: without ?? author.variant.without,
    ...(structured && { structured: true }),
    ...(evidence && { evidence }),
    pass: "judge",
  };
  const text = {
    system: systemText(options),
    user: userText(options),
    ...(structured && { schema: GRADES_SCHEMA }),
  };
  const prompter = createPrompter({ survey, variant }, text);

  return {
    variant,
    text,
    withholding(names) {
      const withhold = withholder(names, `${promptText({ survey }).system} ${ASTRONOMY}`);
      return ({ texts, ...rest }) => ({
        ...rest,
        texts: recordOf(RATIONALE_FIELDS, (field) => texts[field] && withhold(texts[field])),
      });
    },
    async promptFor(alert, { predicted, texts, lookUps }) {
      const rationale = quoted({ class: predicted && CLASS_WORDS[predicted], ...texts });
      const prompt = await withContext(prompter.promptFor(alert, rationale), alert, variant);
      if (evidence?.turns === undefined) return prompt;
      const [before, words] = [prompt.user.slice(0, -1), prompt.user.at(-1)];
      const found = await lookUpParts(lookUpResults(lookUps, alert, variant, survey), before.length);
      const joined = `${found.text}\n\n${words?.type === "text" ? words.text : ""}`;
      return { ...prompt, user: [...before, ...found.images, { type: "text", text: joined }] };
    },
  };
}
