import { sha256 } from "@aab/files";
import { SURVEYS, type Survey } from "@aab/surveys";
import { fieldsShownBy, ownSlotsIn, slotNames } from "./slots.ts";

/** A user's wording. The standard wording fills in what it leaves out. */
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

const marked = (names: readonly string[]) => names.map((name) => `{{${name}}}`).join(", ");

/** Stands for a user's wording in a run's variant. A system message alone is hashed bare, as stored runs' identities need. */
export function ownPromptHash({ system, user }: OwnPrompt): string | undefined {
  if (user !== undefined) return sha256(JSON.stringify([system ?? null, user]));
  return system === undefined ? undefined : sha256(system);
}

/** Refuses a template that would not show a model what it is asked about. `where` names the template. */
export function checkTemplate(
  template: string,
  pass: "first" | "second",
  where: string,
  survey: Survey,
): void {
  const known = slotNames(survey);
  const slots = ownSlotsIn(template);
  const unknown = slots.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const owner = SURVEYS.find((other) => slotNames(other).includes(unknown));
    const fault = owner
      ? `{{${unknown}}}, which is a ${owner.title} field, and these alerts are ${survey.title}'s`
      : `the unknown slot {{${unknown}}}`;
    throw new Error(`${where} has ${fault}. The slots are ${marked(known)}.`);
  }

  const mistyped = [...template.matchAll(/\{+\s*(\w+)\s*\}*|<(\w+)>/g)].find(([text, braced, tag]) =>
    tag === undefined
      ? known.includes(braced ?? "") && text.endsWith("}") && !/^\{\{.*\}\}$/s.test(text)
      : known.includes(tag) && !slots.includes(tag) && !template.includes(`</${tag}>`),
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
  const shown = fieldsShownBy(template, survey);
  const missing = Object.values(survey.partA).filter((field) => !shown.includes(field));
  if (missing.length > 0)
    throw new Error(
      `${where} lacks ${marked(missing)}, which Part A asks about. Add each, or {{fields}} for all the fields.`,
    );
}
