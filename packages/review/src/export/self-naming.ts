import { counted, someOf } from "@aab/core";
import type { Rationale, ReviewedRun } from "../runs.ts";

/** A model that is run under one of these names may call itself by another of the same line. */
const FAMILIES = [
  ["gpt", "chatgpt", "openai"],
  ["claude", "anthropic", "opus", "sonnet", "haiku"],
  ["gemini", "gemma", "google", "deepmind"],
  ["qwen", "alibaba", "tongyi"],
  ["kimi", "moonshot"],
  ["llama", "meta ai"],
  ["mistral", "pixtral"],
  ["grok", "xai"],
  ["deepseek"],
];

const wordsOf = (name: string) => name.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

const ANY_GAP = "[^\\p{L}\\p{N}]{0,3}";
const PUNCTUATION = "[^\\p{L}\\p{N}\\s]?";

/** The words in a row, in any case. A version number may follow. */
const phrase = (words: readonly string[], gap: string) =>
  new RegExp(`(?<!\\p{L})${words.join(gap)}(?!\\p{L})`, "iu");

function patternsFor({ name, modelId = name }: ReviewedRun): RegExp[] {
  const names = [name, modelId];
  const parts = names.flatMap((text) => text.split("/")).map(wordsOf);
  const known = FAMILIES.filter((family) => parts.flat().some((word) => family.includes(word))).flat();
  const phrases = [...names.map(wordsOf), ...parts.map((words) => words.slice(0, 2))].filter(
    ({ length }) => length > 1,
  );
  // Without a number, a name may also be plain English: "the baseline rules out".
  const spelled = phrases.map((words) => phrase(words, /\d/.test(words.join("")) ? ANY_GAP : PUNCTUATION));
  // A lone word such as "first" or "local" is everyday English, unless it has a capital in mid-sentence.
  const properNames = parts.flatMap(([word = ""]) => {
    const [initial = "", ...rest] = word;
    if (!/^\p{L}{3,}$/u.test(word)) return [];
    const anyCase = rest.map((letter) => `[${letter}${letter.toUpperCase()}]`).join("");
    return new RegExp(`(?<=[\\p{L},] )${initial.toUpperCase()}${anyCase}(?!\\p{L})`, "u");
  });
  return [...spelled, ...known.map((word) => phrase(wordsOf(word), ANY_GAP)), ...properNames];
}

/** Says which of a run's exported rationales would tell a grader who wrote them. */
export function selfNamingWarnings(
  run: ReviewedRun,
  alerts: readonly { oid: string; rationales: readonly Rationale[] }[],
): string[] {
  const patterns = patternsFor(run);
  const found = alerts.flatMap(({ oid, rationales }) => {
    const texts = rationales.flatMap(({ model, texts }) => (model === run.name ? Object.values(texts) : []));
    const [words] = patterns.flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[0] ?? []));
    return words === undefined ? [] : `${oid} (${JSON.stringify(words)})`;
  });
  if (found.length === 0) return [];
  return [
    `${run.name} seems to name itself in ${counted(found.length, "rationale")}, so graders can tell which model it is: ${someOf(found, 10)}. The text is exported as written. To keep the grading blind, draw other alerts with another seed, or leave the run out.`,
  ];
}
