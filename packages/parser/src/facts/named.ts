import type { FactField } from "./claim.ts";
import type { Mention, MentionReader } from "./mention.ts";
import { anyOf, endingWith, GAP, isAt, matchAt, startingWith } from "./patterns.ts";
import type { Quote } from "./quotes.ts";

const NOUN = "value|score|count|parameter|magnitude|distance|metric|statistic|measurement";
const PRAISE =
  "also|still|only|just|exactly|merely|a|very|quite|fairly|rather|relatively|extremely|somewhat|moderately|well|low|high|large|small|faint|bright|modest|moderate|long|short|broad|narrow|ambiguous|normal|reasonable|good|poor|elevated|intermediate|negative|positive";
const VERB = "is|was|equals|reads|stands|being";
const LINK = String.raw`[\`*$'"’”)}]{0,3}(?: (?:${NOUN}))?(?: \([a-z /-]{1,40}\))?(?<verb> (?:${VERB})(?: (?:given|reported|listed|shown) as)?| of)?(?:${GAP}(?:${PRAISE})){0,3}${GAP}(?<mark>==?|[:(]|at|, at)?${GAP}(?:(?:only|just) )?`;

/** The end of a scale, being explained: "an sgscore1 of 1 means a star". */
const EXPLAINED = startingWith(
  String.raw`\)? ?(?:means?|indicates?|denotes?|implies|signif|marks?|represents?|corresponds?|suggests?|is\b|being|for\b|=|\(?\w{1,10}\)? (?:and|to) [01]\b)`,
);
const OTHER_NOUN = startingWith(
  " (?:detections?|visits?|sources?|stars?|match|matches|panels?|bands?|times|error|uncertainty)\\b",
);
const TIMES_ANOTHER = startingWith(" times [a-z]");
const OF_ANOTHER = endingWith(
  String.raw`\b(?:host|galaxy|star|stellar|PSF|seeing|reference|template|science|neighbou?r|image|other|another|second|third|next)(?:['’]s)? `,
);
const PLUS_OR_MINUS = /^\s?(?:±|\+\/[-−]|\\pm)\s?$/;
const SLASH = /^ ?\/ ?$/;
const OVER = startingWith(String.raw` ?/ ?[\d.]`);

/** Reads a number that follows a field's name or alias: "ndethist=5", "a star score of 0.98". */
export function namedReader(fields: readonly FactField[]): MentionReader {
  const byWord = new Map(
    fields.flatMap((field) =>
      [field.name, ...(field.aliases ?? [])].map((word) => [word.toLowerCase(), field]),
    ),
  );
  const name = anyOf([...byWord.keys()]);
  const named = endingWith(String.raw`(?<all>(?<!\w)(?<word>${name})(?!\w)${LINK})`);
  // A colour, a ratio or a list, whose number is not the last name's.
  const joined = endingWith(
    String.raw`(?:\b${name}\)?${GAP}(?<joint>[-−–+*×/,&]|,? ?and|or|to|over|minus|plus|vs\.?|versus|from|than)|[Δ∆/|]|\b(?:delta|log|log10|abs)[ (_]?|\b(?:ratio|difference|change|error|uncertainty|scatter|excess|offset|variation) (?:of|in|on|between|from)(?: the)?|\b(?:twice|half|times)(?: the)?)${GAP}`,
  );
  // In "magpsf exceeds srmag1 (1.1)", the number may be of either, or of both.
  const afterBareName = endingWith(String.raw`\b${name}\b[^\d;,()]{1,30}`);
  const pair = endingWith(String.raw`(?<![\w/])(?<first>${name}) ?/ ?(?<second>${name})(?: ratio)?${LINK}`);
  const fieldCalled = (word = "") => byWord.get(word.toLowerCase()) as FactField;
  const error = fields.find(({ quantity }) => quantity === "magnitude error");

  function inPair(sentence: string, first: Quote | undefined, second: Quote | undefined, which: string) {
    if (!first || !second || !SLASH.test(sentence.slice(first.end, second.start))) return undefined;
    const word = matchAt(pair, sentence, first.start)?.groups?.[which];
    return word && { fields: [fieldCalled(word)], isByName: true };
  }

  function afterName(sentence: string, quote: Quote): Mention | null | undefined {
    const { all = "", word, verb, mark } = matchAt(named, sentence, quote.start)?.groups ?? {};
    if (word === undefined) return undefined;
    const [field, start] = [fieldCalled(word), quote.start - all.length];
    const isByName = word.toLowerCase() === field.name.toLowerCase();
    const isEquation = mark?.startsWith("=") === true;
    const join = matchAt(joined, sentence, start);
    if (join && !(isEquation && join.groups?.joint?.endsWith("and"))) return null;
    if (quote.isWord || (!field.isCount && isAt(OVER, sentence, quote.end))) return null;
    // These are plain words too, and may be said of anything in the image.
    const isCommonWord = !isByName || /^(fwhm|seeing|extendedness)$/i.test(word);
    if (isCommonWord && isAt(OF_ANOTHER, sentence, start)) return null;
    if (!isEquation && isAt(field.isCount ? TIMES_ANOTHER : OTHER_NOUN, sentence, quote.end)) return null;
    if (mark === "(" && isAt(afterBareName, sentence, start)) return null;
    // A year, or a full Julian Date.
    if (field.quantity === "date" && (quote.value < 1e4 || quote.value >= 1e5)) return null;
    const isLandmark = !field.isCount && (quote.value === 0 || quote.value === 1);
    if (isLandmark && (quote.relation === "near" || quote.upTo)) return null;
    const isScale = isLandmark && quote.step === 1 && (field.quantity === "score" || !isEquation);
    if (isScale && isAt(EXPLAINED, sentence, quote.end)) return null;
    return { fields: [field], isByName, isStated: verb !== undefined && verb !== " of" };
  }

  return (sentence, quotes, index) => {
    const [before, quote] = [quotes[index - 1], quotes[index] as Quote];
    if (before && PLUS_OR_MINUS.test(sentence.slice(before.end, quote.start))) {
      const isOfMagnitude = afterName(sentence, before)?.fields[0]?.quantity === "magnitude";
      return error && isOfMagnitude ? { fields: [error] } : null;
    }
    return (
      inPair(sentence, quote, quotes[index + 1], "first") ||
      inPair(sentence, before, quote, "second") ||
      afterName(sentence, quote)
    );
  };
}
