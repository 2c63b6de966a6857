import { anyOf, endingWith, GAP, isAt, matchAt, startingWith } from "../patterns.ts";
import type { FactField } from "./claim.ts";
import type { Mention, MentionReader } from "./mention.ts";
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
/** Earlier in the clause, something else that has a size or a shape, and the candidate not since. */
const AFTER_ANOTHER = endingWith(
  String.raw`(?:(?:^|[,;:] |\b(?:and|but|while|whereas|whose) )(?:(?:the|its|an?|this|that) )?(?:[\w-]{1,14} ){0,2}(?:host|galaxy|star|neighbou?r|counterpart|nucleus|lobe|spike|flare|outburst|curve|(?:reference|template|other|second|nearby) \w{1,10})s?\b(?:(?!\b(?:candidate|alert|transient|detection|residual)\b)[^;]){0,60}|\b(?:zoom|stretch|by eye)[^;]{0,60})`,
);
const PREPOSITION =
  "of|from|to|by|on|in|for|with|at|over|under|above|below|against|between|per|via|using|than|beyond|behind|after|before";
/** Words that leave a field as it was shown. Any other, as in "the dereddened magpsf", may change it. */
const PLAIN = `(?:(?:the|its|this|their|an?|both|${PRAISE}|single|tiny|strong|measured|reported|listed|given|provided|observed|current|metadata|alert|candidate|source|object|nearest|PS1|Pan-STARRS1?|ZTF|PSF|SExtractor|field|(?:${NOUN}) of)(?:['’]s)? ){0,5}${GAP}`;
const CLAUSE_START = String.raw`(?:^|[^\w\s'’] ?|\b(?:and|but|as|since|because|while|whereas|although|though|so|that|yet|here|however|also|now|its) )\s{0,4}`;
/** In "the S/N from sigmapsf is 8", the field is not what the verb speaks of. */
const AS_SUBJECT = endingWith(CLAUSE_START + PLAIN);
/** A place on a scale or a definition: "splits at sgscore1=0.5", "is coded as", "the g band is fid 1". */
const AS_LANDMARK = endingWith(
  String.raw`\b(?:(?:boundar|divi[ds]|split|separat|tops? out|cap|cuts?\b)[^;,()]{0,40} at|(?:coded|flagged|marked|written|stored|set) (?:as|to|with|by)|defines?|band is) ${GAP}`,
);
/** In "the ndethist=1 test", the value names something else. */
const AFTER_THE = endingWith(String.raw`\bthe ${GAP}`);
const NOUN_NEXT = startingWith(
  String.raw` (?!(?:and|or|but|is|was|with|at|in|from|over|${NOUN}|\w{1,14}(?:s|ly|ing))\b)[a-z]`,
);
/** What is worked out from a field, even before an equals sign: "the S/N from sigmapsf = 8". */
const WORKED_OUT = endingWith(
  String.raw`(?:\b(?:S/N|SNR|signal-to-noise|significance|ratio|fraction|colou?r|amplitude|brightening|excess|contrast|complement|inverse|square|root)(?: [\w-]{1,12}){0,3} (?:${PREPOSITION})|\brelative to|(?:\b\d{1,9}|\bone) ?(?:[-−–+×÷]|\*(?!\*)|minus|plus))(?: the)?${GAP}|\b(?:sqrt|ln|exp)\(|[√^]`,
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
  const nameAsUnit = startingWith(String.raw` ${name}\b(?!(?: is| of)? ?[=:~≈<>(\d])`);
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
    if (isCommonWord && [OF_ANOTHER, AFTER_ANOTHER].some((cue) => isAt(cue, sentence, start))) return null;
    if (isAt(WORKED_OUT, sentence, start) && verb !== " of") return null;
    const isStated = verb !== undefined && verb !== " of";
    if (isStated ? !isAt(AS_SUBJECT, sentence, start) : isAt(AS_LANDMARK, sentence, start)) return null;
    if (isEquation && isAt(AFTER_THE, sentence, start) && isAt(NOUN_NEXT, sentence, quote.end)) return null;
    // In units of another field, as in "a trail of 1.4 FWHM".
    if (quote.unit === null && isAt(nameAsUnit, sentence, quote.end)) return null;
    if (!isEquation && isAt(field.isCount ? TIMES_ANOTHER : OTHER_NOUN, sentence, quote.end)) return null;
    if (mark === "(" && isAt(afterBareName, sentence, start)) return null;
    // A year, or a full Julian Date.
    if (field.quantity === "date" && (quote.value < 1e4 || quote.value >= 1e5)) return null;
    const isLandmark = !field.isCount && (quote.value === 0 || quote.value === 1);
    if (isLandmark && (quote.relation === "near" || quote.upTo)) return null;
    const isScale = isLandmark && quote.step === 1 && (field.quantity === "score" || !isEquation);
    if (isScale && isAt(EXPLAINED, sentence, quote.end)) return null;
    return { fields: [field], isByName, isStated };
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
