// What a judge may not learn, taken out of a rationale that states it. No pattern depends on an alert's label or
// a reply's scores, so the gaps tell nothing either.
import { MODEL_FAMILIES, wordsOfName } from "@aab/providers/model-families";
import { ANY_MODEL, selfNamingPatterns, VERSION } from "../self-naming.ts";

export const REMOVED = "[removed]";

const NUMBER = String.raw`(?:\d{1,3}(?:\.\d{1,20})?|\.\d{1,20}|zero|one|two|three|four|five)`;
const OF_FIVE = String.raw`\s?(?:/|out of)\s?(?:5|five)`;
const PERCENT = String.raw`\s?(?:%|per ?cent)`;
const ENDS = String.raw`(?!\w|\.\d|[ -]?(?:sigma|σ|arcsec|mag\b|(?:day|night|week|month|year|detection|epoch|pixel)s?\b))`;
const OUT_OF_FIVE = `(?<![\\w.])${NUMBER}${OF_FIVE}${ENDS}`;
const FIGURE = `(?<![\\w.])${NUMBER}(?:${OF_FIVE}|${PERCENT})?${ENDS}`;
const FIGURES = String.raw`${FIGURE}(?:(?:\s?[,/–-]\s?|,? and | or | to )(?:(?:(?:key|evidence|leading|interpretation|alternative|analysis)[ _:=]{1,3}){1,2})?${FIGURE}){0,5}`;
const PROBABILITY = String.raw`(?<![\w.])(?:${NUMBER}${PERCENT}|[01]?\.\d{1,20}|[01])${ENDS}`;
/** A few words with no figure, in one sentence. */
const THEN = String.raw`[^\d.;!?\n]{0,60}?`;
const IS = String.raw`["'*\s]{0,4}(?:(?:is|was|of|at|about|around|roughly|[:=≈~(])["'*\s]{0,4}){0,3}`;
const OWN_TEXT = "(?:reasoning|rationale|analysis|explanation|answer|argument|text|interpretation)";
const CLASS = String.raw`(?:supernova|SN|AGN|VS|variable[ _]star|asteroid|bogus|artifact)\b`;

/** The gap between a cue and what it gives away: only these words and one aside, so that the subject cannot change. */
const linkedBy = (words: string) =>
  String.raw`(?:, [a-z ]{1,30},| \([^()\n]{1,30}\))?(?:[^\w.;!?\n]{1,6}(?:${words})\b){0,12}?[^\w.;!?\n]{0,6}?`;
const LINKS =
  "is|are|was|were|would|will|must|should|be|remains?|stays?|here|the|this|my|an?|as|for|of|to|at|[a-z]{2,12}ly";
const TO_SCORE = linkedBy(
  `${LINKS}|${OWN_TEXT}|key|evidence|leading|alternative|parts?|sections?|own|each|all|both|it|I|give|on|in|and|overall|about|around|near|over|above|below|under|still|now|just|set|stands|comes|equals|estimated?|value|score|grade|rating|solid|strong|good|fair|modest|high|low|full`,
);
const TO_CLASS = linkedBy(
  `${LINKS}|alert|object|source|one|label|class|given|listed|says|gives|lists|reads|shows|states|indicates|calls|it`,
);
const NO_NOUN_AFTER = "(?! (?!for|on|in|and|but|because|overall|here)[a-z])";
/** Any other words, while the clause lasts, if they end in a figure that could be a score. */
const IN_CLAUSE = String.raw`(?:(?!\b(?:and|but|while|aside|because|since|given)\b)[^\d.,;!?=\n]){0,60}?`;
const SMALL = String.raw`(?:[0-5](?:\.\d{1,3})?|\d{1,3}${PERCENT})${ENDS}`;
const WHOSE = String.raw`I|my|we|our|so|therefore|thus|hence|classif\w{1,8}|supernova|SN|AGN|variable star|asteroid|artifact|(?<![/-])bogus`;
/** In a clause about a measurement or the neighbour, a confidence is evidence and not the author's own. */
const NOT_MEASURED = String.raw`(?<!\b(?:detect\w{0,4}|signal|sigma|significan\w{1,2}|PS1|Pan-STARRS1?|Gaia|catalog\w{0,3}|counterpart|host|neighbou?r|match|galaxy|(?<!variable )star|sgscore\d?|classtar|real[/-]bogus)\b(?:(?!\b(?:${WHOSE})\b|, (?!with|at)|\.\s)[^;:!?\n]){0,80})`;
const CONFIDENCE = "(?:confidence|certainty)";

/** Each is a cue, which stays, and then what it gives away. */
const AFTER_A_CUE = [
  ...[
    String.raw`self[\s_‑-]?(?:scor|grad|rat|assess|evaluat)[a-z_]{0,50}\b`,
    String.raw`\bI(?:['’]d| would| will)? (?:rate[ds]?|graded?|scored?|g[ai]ve|award) (?:it|this|that|myself|my|the ${OWN_TEXT})\b`,
    String.raw`\bmy (?:own |earlier |first |previous )?(?:scores?|grades?|ratings?)\b`,
    String.raw`\b${OWN_TEXT} (?:deserves|merits|earns|rates|scores|is worth)\b`,
    String.raw`\bP[\s_(-]{0,2}correct\b`,
  ].map((cue) => [
    `${cue}(?:${TO_SCORE}|${IN_CLAUSE}(?=${SMALL}${NO_NOUN_AFTER})|${THEN}(?=${OUT_OF_FIVE}${NO_NOUN_AFTER}))`,
    FIGURES,
  ]),
  [String.raw`\b(?:my|this) (?:\w{1,12} )?(?:${OWN_TEXT}|evidence)\b${THEN}`, OUT_OF_FIVE + NO_NOUN_AFTER],
  [String.raw`\b(?:score|grade|rating|quality)${IS}(?:an? )?`, OUT_OF_FIVE],
  [String.raw`(?:^|[.(\[\n] ?)(?:grade|rating)\s?[:=]\s?`, FIGURES],
  [String.raw`(?:^|[.(\[\n] ?)score\s?[:=]\s?`, `[0-5]${ENDS}(?! for (?:sgscore|classtar))`],
  [String.raw`(?:^|[.!] [(\[]?)`, String.raw`[0-5]${OF_FIVE}(?=[)\].]{0,2}\s{0,9}$)`],
  [
    String.raw`\b(?=${CONFIDENCE})${NOT_MEASURED}${CONFIDENCE}(?: level| score)?(?: in (?:this|my|the) \w{1,20})?${IS}`,
    FIGURES,
  ],
  [String.raw`\b(?:probability|chance) (?:that|of) ${THEN}\b(?:right|correct)\b${THEN}`, PROBABILITY],
  [
    String.raw`\b(?:I am|I['’]m|I feel|we are)(?: \w{1,12}){0,2} ~?`,
    `${PROBABILITY}(?= (?:positive|convinced))`,
  ],
  [
    "",
    String.raw`${PROBABILITY}(?= (?:confident|sure|certain|${NOT_MEASURED}${CONFIDENCE}(?! (?:interval|limit|level|region|upper|detection))|(?:probability|chance) (?:that|of) ${THEN}\b(?:right|correct))\b)`,
  ],
  [
    String.raw`\b(?:target[ _]class|ground[ -]truth|(?:true|gold|known|given|provided|dataset(?:['’]s)?) (?:label|class)|label(?= is|:))(?<!known class(?= of))${TO_CLASS}\b`,
    CLASS,
  ],
].map(([cue, secret]) => new RegExp(`(${cue})(?:${secret})`, "gi"));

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
