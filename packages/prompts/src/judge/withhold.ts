// What a judge may not learn, taken out of a rationale that states it. No pattern depends on an alert's label or
// a reply's scores, so the gaps tell nothing either.
import { MODEL_FAMILIES, wordsOfName } from "@aab/core";
import { selfNamingPatterns } from "../self-naming.ts";

export const REMOVED = "[removed]";

const NUMBER = String.raw`(?:\d{1,3}(?:\.\d{1,20})?|\.\d{1,20}|zero|one|two|three|four|five)`;
const OF_FIVE = String.raw`\s?(?:/|out of)\s?(?:5|five)`;
const PERCENT = String.raw`\s?(?:%|per ?cent)`;
const ENDS = String.raw`(?!\w|\.\d|[ -]?(?:sigma|σ|arcsec|mag\b|days?\b|detections?\b))`;
const FIGURE = `(?<![\\w.])${NUMBER}(?:${OF_FIVE}|${PERCENT})?${ENDS}`;
const FIGURES = String.raw`${FIGURE}(?:(?:\s?[,/–-]\s?|,? and | or | to )${FIGURE}){0,5}`;
const PROBABILITY = String.raw`(?<![\w.])(?:${NUMBER}${PERCENT}|[01]?\.\d{1,20}|[01])${ENDS}`;
/** A few words with no figure, in one sentence. */
const THEN = String.raw`[^\d.;!?\n]{0,60}?`;
const IS = String.raw`["'*\s]{0,4}(?:(?:is|was|of|at|about|around|roughly|[:=≈~(])["'*\s]{0,4}){0,3}`;
const OWN_TEXT = "(?:reasoning|rationale|analysis|explanation|answer|argument|text|interpretation)";
const CLASS = String.raw`(?:supernova|SN|AGN|VS|variable[ _]star|asteroid|bogus|artifact)\b`;

/** Each is a cue, which stays, and then what it gives away. */
const AFTER_A_CUE = [
  [String.raw`self[\s_‑-]?(?:scor|grad|rat|assess|evaluat)\w{0,50}${THEN}`, FIGURES],
  [String.raw`\bP[\s_(-]{0,2}correct\b${THEN}`, FIGURES],
  [
    String.raw`\bI(?:['’]d| would| will)? (?:rate[ds]?|graded?|scored?|g[ai]ve|award) (?:it|this|that|myself|my|the ${OWN_TEXT})\b${THEN}`,
    FIGURES,
  ],
  [String.raw`\bmy (?:own |earlier |first |previous )?(?:scores?|grades?|ratings?)\b${THEN}`, FIGURES],
  [String.raw`\b${OWN_TEXT} (?:deserves|merits|earns|rates|scores|is worth)\b${THEN}`, FIGURES],
  [String.raw`\b(?:score|grade|rating|quality)${IS}(?:an? )?`, `${NUMBER}${OF_FIVE}${ENDS}`],
  [String.raw`(?:^|[.(\[\n] ?)(?:grade|rating)\s?[:=]\s?`, FIGURES],
  [String.raw`(?:^|[.(\[\n] ?)score\s?[:=]\s?`, `[0-5]${ENDS}`],
  [String.raw`(?:^|[.!] [(\[]?)`, String.raw`[0-5]${OF_FIVE}(?=[)\].]{0,2}\s{0,9}$)`],
  [String.raw`\b(?:confidence|certainty)(?: level| score)?(?: in (?:this|my|the) \w{1,20})?${IS}`, FIGURES],
  [String.raw`\b(?:probability|chance) (?:that|of) ${THEN}\b(?:right|correct)\b${THEN}`, PROBABILITY],
  [
    "",
    String.raw`${PROBABILITY}(?= (?:confident|sure|certain(?:ty)?|confidence(?! (?:interval|limit|level|region|upper))|(?:probability|chance) (?:that|of) ${THEN}\b(?:right|correct))\b)`,
  ],
  [
    String.raw`\b(?:target[ _]class|ground[ -]truth|(?:true|gold|known|given|provided|dataset(?:['’]s)?) (?:label|class)|label(?= is|:))${THEN}\b`,
    CLASS,
  ],
].map(([cue, secret]) => new RegExp(`(${cue})(?:${secret})`, "gi"));

/** The rest of a model's name, such as "-5.4-mini" or " Opus 4.7". */
const VERSION = String.raw`(?:[-_:]?\d[a-z\d]{0,12}(?:\.\d[a-z\d]{0,4})?|[-_][a-z][a-z\d]{0,12}| \d(?:\.\d{1,2})?(?![\d.]\d)| (?:pro|flash|lite|mini|nano|k\d(?:\.\d)?)\b){0,8}`;
const OBSERVATORY = "(?![ -](?:north|south|observatory|telescope|spectr))";
// Every maker's, whoever the author is. Otherwise a name that stayed would rule its family out.
const ANY_MODEL = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${MODEL_FAMILIES.flat().join("|")})(?!\p{L})${OBSERVATORY}|o[134](?=-(?:mini|pro)))${VERSION}`,
  "giu",
);
const RUN_OF_GAPS = /\[removed\](?:[ /-]?\[removed\])+/g;
const INVISIBLE = /\p{Cf}/gu;

/**
 * Makes the function that takes out self-scores, stated confidence, a stated label and models' names.
 * `names` are the author's. A word of `everyday`, such as ZTF in a run named "ZTF trial", names no one.
 */
export function withholder(names: readonly string[], everyday: string): (text: string) => string {
  const common = new Set(wordsOfName(everyday));
  const isCommon = (found: string) =>
    wordsOfName(found).every((word) => common.has(word) || /^\d/.test(word));
  const isFamily = (found: string) => MODEL_FAMILIES.flat().includes(found.toLowerCase());
  // As in zephyr-7b, for maker/zephyr-7b-beta.
  const shortened = names.map((name) =>
    name
      .slice(name.lastIndexOf("/") + 1)
      .split("-", 2)
      .join("-"),
  );
  const own = selfNamingPatterns([...names, ...shortened]).map(
    ({ source, flags }) => new RegExp(`(${source})${VERSION}`, `${flags}g`),
  );
  return (given) => {
    let text = given.replace(INVISIBLE, "");
    for (const pattern of own)
      text = text.replace(pattern, (whole, name: string) =>
        isCommon(name) || isFamily(name) ? whole : REMOVED,
      );
    text = text.replace(ANY_MODEL, REMOVED).replace(RUN_OF_GAPS, REMOVED);
    for (const pattern of AFTER_A_CUE) text = text.replace(pattern, `$1${REMOVED}`);
    return text;
  };
}
