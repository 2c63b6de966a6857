import { readText } from "@aab/files";
import { type Survey, ZTF } from "@aab/surveys";
import { checkTemplate, type OwnPrompt } from "./own-prompt.ts";
import { ownSlotsIn, slotNames } from "./slots.ts";

type Section = keyof OwnPrompt;

const SECTIONS: Record<Section, string> = {
  system: "system message",
  user: "user message",
  secondSystem: "second-pass system message",
  secondUser: "second-pass user message",
};
const NAMES = Object.keys(SECTIONS) as Section[];
const SEPARATORS = NAMES.map((name) => `"=== ${SECTIONS[name]} ==="`).join(", ");

const fold = (words: string) => words.toLowerCase().replace(/[^a-z]/g, "");
const isRuled = (line: string) => /^\s*={2,}[^=]+=*\s*$/.test(line);
const knownSlotIn = (text: string, survey: Survey) =>
  ownSlotsIn(text).find((name) => slotNames(survey).includes(name));

function sectionOpenedBy(line: string): Section | undefined {
  return isRuled(line) ? NAMES.find((name) => fold(SECTIONS[name]) === fold(line)) : undefined;
}

/** A user's own wording. It is plain text, and says the same however the file's lines end. */
export function readPromptFile(path: string, survey: Survey = ZTF): OwnPrompt {
  const text = readText(path).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new Error(`${path} is empty. Put the system message in it.`);
  if (text.includes("\uFFFD") || text.includes("\0"))
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);

  const lines = text.split("\n");
  const separators = lines.flatMap((line, at) => {
    const section = sectionOpenedBy(line);
    return section ? { section, at } : [];
  });
  // Other ruled lines are the user's own headings, but a misspelt separator would put a template in the wrong message.
  const misspelt = lines.findIndex(
    (line) => isRuled(line) && !sectionOpenedBy(line) && /user|system|second.?pass|message/i.test(line),
  );
  if (misspelt >= 0 && (separators.length > 0 || knownSlotIn(lines.slice(misspelt).join("\n"), survey)))
    throw new Error(
      `${path} line ${misspelt + 1} has "${lines[misspelt]?.trim()}", which is not a separator. Use ${SEPARATORS}.`,
    );
  if (separators.length === 0) return { system: text.trim() };

  const between = (from: number, to: number | undefined) => lines.slice(from, to).join("\n").trim();
  const opening = between(0, separators[0]?.at);
  const prompt: OwnPrompt = opening === "" ? {} : { system: opening };
  for (const [index, { section, at }] of separators.entries()) {
    const where = `${path} line ${at + 1}`;
    if (prompt[section] !== undefined)
      throw new Error(`${where} begins another ${SECTIONS[section]}. Keep one.`);
    prompt[section] = between(at + 1, separators[index + 1]?.at);
    if (prompt[section] === "")
      throw new Error(
        `${where} begins an empty ${SECTIONS[section]}. Write it, or remove that line to use ours.`,
      );
  }
  for (const section of NAMES)
    checkSection(section, prompt[section], `The ${SECTIONS[section]} in ${path}`, survey);
  return prompt;
}

function checkSection(section: Section, text: string | undefined, where: string, survey: Survey): void {
  if (text === undefined) return;
  if (section === "user" || section === "secondUser") {
    checkTemplate(text, section === "user" ? "first" : "second", where, survey);
    return;
  }
  const slot = knownSlotIn(text, survey);
  if (slot) throw new Error(`${where} has {{${slot}}}, but only a user message has slots. Move it there.`);
}
