import { MODEL_FAMILIES, wordsOfName } from "@aab/providers/model-families";

const ANY_GAP = "[^\\p{L}\\p{N}]{0,3}";
const PUNCTUATION = "[^\\p{L}\\p{N}\\s]?";

/** The rest of a model's name, such as "-5.4-mini" or " Opus 4.7". */
export const VERSION = String.raw`(?:[-_:]?\d[a-z\d]{0,12}(?:\.\d[a-z\d]{0,4})?|[-_][a-z][a-z\d]{0,12}| \d(?:\.\d{1,2})?(?![\d.]\d)| (?:pro|flash|lite|mini|nano|k\d(?:\.\d)?)\b){0,8}`;
const OBSERVATORY = "(?![ -](?:north|south|observatory|telescope|spectr))";
const CONSTELLATION = String.raw`(?!(?<=\b(?:in|constellation|constellation of) )gemini(?![ -]?\d))`;
// Every maker's, whoever the author is. Otherwise a name that stayed would rule its family out.
export const ANY_MODEL = new RegExp(
  String.raw`(?<!\p{L})${CONSTELLATION}(?:(?:${MODEL_FAMILIES.flat().join("|")})(?!\p{L})${OBSERVATORY}|o[134](?=-(?:mini|pro)))${VERSION}`,
  "giu",
);

/** The words in a row, in any case. A version number may follow. */
const phrase = (words: readonly string[], gap: string) =>
  new RegExp(`(?<!\\p{L})${words.join(gap)}(?!\\p{L})`, "iu");

/** What a text may call a model that goes by these names. It may also use another name of the same line. */
export function selfNamingPatterns(names: readonly string[]): RegExp[] {
  const parts = names.flatMap((text) => text.split("/")).map(wordsOfName);
  const known = MODEL_FAMILIES.filter((family) => parts.flat().some((word) => family.includes(word))).flat();
  const phrases = [...names.map(wordsOfName), ...parts.map((words) => words.slice(0, 2))].filter(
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
  return [...spelled, ...known.map((word) => phrase(wordsOfName(word), ANY_GAP)), ...properNames];
}
