import { sha256 } from "@aab/core/files";
import type { MetadataField } from "@aab/surveys/ztf-only";
import { fieldsShownBy, ownSlotsIn, SLOT_NAMES } from "./slots.ts";

/** A user's wording. What it leaves out is ours. */
export interface OwnPrompt {
  /** Replaces the system message. */
  system?: string | undefined;
  /** Replaces the user message's text. It has slots such as {{oid}}, {{fields}} and {{magpsf}}. */
  user?: string | undefined;
  /** What a second pass adds to the system message. */
  secondSystem?: string | undefined;
  /** What a second pass adds to the user message. It has the slot {{first_answer}}. */
  secondUser?: string | undefined;
}

const ASKED_IN_PART_A: readonly MetadataField[] = [
  "fid",
  "isdiffpos",
  "magpsf",
  "sigmapsf",
  "ndethist",
  "ncovhist",
];

const marked = (names: readonly string[]) => names.map((name) => `{{${name}}}`).join(", ");

/** Stands for a user's wording in a run's variant. Without a template, it is the hash that stored runs have. */
export function ownPromptHash({ system, user }: OwnPrompt): string | undefined {
  if (user !== undefined) return sha256(JSON.stringify([system ?? null, user]));
  return system === undefined ? undefined : sha256(system);
}

/** Refuses a template that would not show a model what it is asked about. `where` names the template. */
export function checkTemplate(template: string, pass: "first" | "second", where: string): void {
  const slots = ownSlotsIn(template);
  const unknown = slots.find((name) => !SLOT_NAMES.includes(name));
  if (unknown !== undefined)
    throw new Error(`${where} has the unknown slot {{${unknown}}}. The slots are ${marked(SLOT_NAMES)}.`);

  const mistyped = [...template.matchAll(/\{+\s*(\w+)\s*\}*|<(\w+)>/g)].find(([text, braced, tag]) =>
    tag === undefined
      ? SLOT_NAMES.includes(braced ?? "") && text.endsWith("}") && !/^\{\{.*\}\}$/s.test(text)
      : SLOT_NAMES.includes(tag) && !slots.includes(tag) && !template.includes(`</${tag}>`),
  );
  if (mistyped) {
    const [text, braced, tag] = mistyped;
    throw new Error(`${where} has ${text}, which is not a slot. Write {{${braced ?? tag}}}.`);
  }

  if (pass === "second") {
    if (slots.includes("first_answer")) return;
    throw new Error(`${where} lacks {{first_answer}}. Put it where the model is to see its first answer.`);
  }
  if (slots.includes("first_answer"))
    throw new Error(
      `${where} has {{first_answer}}, and a first pass has none. Move it under "=== second-pass user message ===".`,
    );
  const shown = fieldsShownBy(template);
  const missing = ASKED_IN_PART_A.filter((field) => !shown.includes(field));
  if (missing.length > 0)
    throw new Error(
      `${where} lacks ${marked(missing)}, which Part A asks about. Add each, or {{fields}} for all the fields.`,
    );
}
