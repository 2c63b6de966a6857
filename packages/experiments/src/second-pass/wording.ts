import type { PromptText, Variant } from "@aab/core";
import { type OwnPrompt, ownPromptHash, promptText, secondPassText } from "@aab/prompts";
import type { Run } from "@aab/runner/folder";
import { surveyNamed } from "@aab/surveys";

/** What a second pass or a control says: the first pass's messages, and the user's additions or ours. */
export function wordingOf(
  { info, dir }: Run,
  pass: "second" | "control",
  own: OwnPrompt = {},
): { variant: Variant; text: PromptText; remarks: string[] } {
  const given = ownPromptHash(own);
  if (info.prompt !== null && given !== undefined && given !== info.variant.ownPrompt) {
    throw new Error(
      `${dir} was asked with other messages than those in \`prompt\`. Give the file that it used, or one with only the second-pass sections.`,
    );
  }
  const survey = surveyNamed(info.dataset.survey);
  const first = info.prompt ?? promptText({ survey, system: own.system, user: own.user });
  const text = pass === "control" ? first : secondPassText(first, info.variant, own, survey);
  const addsOwn = pass === "second" && (own.secondSystem ?? own.secondUser) !== undefined;
  const ownPrompt = addsOwn ? ownPromptHash(text) : (given ?? info.variant.ownPrompt);
  const remarks = [
    info.prompt === null &&
      given === undefined &&
      "The first pass was imported without its prompt, so this pass uses ours.",
    pass === "second" &&
      ownPrompt !== undefined &&
      !addsOwn &&
      "This pass adds our second-pass wording to your messages. To add your own, give it in `prompt`.",
  ].filter((remark) => remark !== false);
  return { variant: { ...info.variant, ...(ownPrompt !== undefined && { ownPrompt }), pass }, text, remarks };
}
