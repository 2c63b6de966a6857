import type { Quantity } from "@aab/core";
import { anyOf, endingWith, isAt, matchAt, startingWith } from "../patterns.ts";
import type { FactField } from "./claim.ts";
import type { Mention, MentionReader } from "./mention.ts";
import type { Quote } from "./quotes.ts";

const STATED = endingWith(
  String.raw`\b(?:has|is|was|lies|are|spans?|(?:been|was) \w{1,10}ed) (?:\w{1,10}ly |well |just )?`,
);
const EARLIER = "prior|previous|earlier|past|historical|historic|repeat|repeated|other|archival";
const OF_EARLIER = new RegExp(`${EARLIER}|before`, "i");
const KIND = `(?:(?:${EARLIER}|total|recorded|reported|separate|survey|coverage) ){0,2}`;
/** Some of them, and not the whole count. */
const PART_BEFORE = endingWith(
  String.raw`\b(?:first|last|latest|recent|these|those|this|other|another|each|every|any|per|remaining|extra|further|or|stage|step|rule|class|[ugrizy]-band|(?:S/N|SNR)(?: of)?|(?:(?:un)?seen|missed|missing|(?:un)?detected|absent|present|found|appears|nothing) (?:in|for|on|during)) (?:an? )?|[#/]`,
);
const PART_AFTER = String.raw`(?! (?:in(?! (?:total|all|its history|~?[\d,]{1,7} (?:\w{1,10} )?(?:visit|cover|obs)))|within|inside|for (?:each|every)|(?:fell|fall|came|occurred|lie|lay)\b|side by side|on|per|of|during|after|is|are|was|were|had|lack|that|with (?:a |an )?(?:pos|neg)|at (?!this|the same)|(?:a|each|every|that|this|last) |tonight|so bright))`;
const DETECTIONS = startingWith(String.raw` ${KIND}detections?(?![\w-])${PART_AFTER}`);
const VISITS = startingWith(String.raw` ${KIND}(?:visits|coverages|(observations))\b${PART_AFTER}`);
const TIMES = startingWith(String.raw` times\b(?: previously| before)?${PART_AFTER}`);
const DONE = endingWith(
  String.raw`\b(?:(detected)|(observed)|covered|visited|imaged) (?:only |just |a total of )?`,
);
const IN_PICTURE = endingWith(
  String.raw`\b(?:stamp|image|panel|cutout|montage)s? (?:shows?|has|have|holds?|contains?) `,
);
const RATE = startingWith(" detection (?:in|out of) ");
const ONLY = endingWith(String.raw`\b(?:only|just) (?:an? )?`);
const SOURCES = startingWith(
  String.raw` (?:[\w-]{1,12} )?(?:sources|matches|objects|neighbou?rs) within 30 ?(?:["″”]|arcsec)`,
);

const SPANNING = endingWith(
  String.raw`\b(?:detections?|detected (?:\w{1,8} )times)(?: (?:spread|occurring))? (?:spans?|spanning|across|over)?\s?(?:only |just |a span of |a period of )?`,
);
const SPAN_WORD = endingWith(`(?:spans?|spanning|across|over|of|only|just) `);
const OVER = startingWith("over ");

const MAGNITUDE = endingWith(String.raw`\b(?:magnitude|mag)(?: (?:of|is|was))?(?: only)? ?[=:(]? ?`);
const IN_BAND = endingWith(
  String.raw`(?<![\w'’/,+−–-]|[-−–+/] |\b[ugrizy](?:,| and) )([ugrizy])(?:[- ]band)?(?:[ _]?mag| magnitude)?(?: of| is)? ?[=:]? ?`,
);
const UNLINKED = endingWith(String.raw`\b[ugrizy](?:[- ]band)? ?`);
/** Outside these, a number of magnitudes is a change or a colour. */
const [BRIGHTEST, FAINTEST] = [10, 27];
const OTHER_MAGNITUDE =
  /\b(?:limit\w{0,3}|floor|sensitivity|modulus|rare|depth|deep|absolute|total|combined|sum|impl\w{1,5}|correspond\w{0,3}|infer\w{0,4}|estimat\w{1,3}|peak\w{0,3}|reach\w{0,3}|saturat(?:es|ion)|(?:bright|faint)er than|(?:down|up|bright\w{2,5}|fad\w{1,3}|ris\w{1,3}|rose) (?:to|from))\b/i;
const OTHER_SOURCE =
  /\b(?:reference|template|science|host|galaxy|star|counterpart|neighbou?r|underlying|quiescent)\b/i;
/** The end of a range or a change. */
const AS_FAR_AS = endingWith(
  String.raw`\b(?:(?<!close )to|until|beyond|past|(?:ends?|stops?|starts?|begins?|out) (?:at|near|around)) (?:an? )?(?:(?:magnitude|mag|[ugrizy])(?: of)? ?=? ?)?`,
);
const LOOK_ROUND = 60;

const SOURCE = "source|object|star|neighbou?r|match|counterpart|galaxy|host|detection";
const FILLER =
  "is|lies|sits|was|located|found|matched|at|only|just|very|quite|extremely|relatively|far|close|nearby|away|offset|separated|by|but|and|a|distance|separation|of|stellar|stellar-like|star-like|galaxy-like|faint|bright";
const NOT_THE_CANDIDATE = endingWith(
  String.raw`\b(?:within|inside|beyond|than|to|(?:spike|streak|trail|lobe|blob|ring|halo|feature|star|galaxy|(?:another|second|other) \w{1,12})s?(?: \w{1,12}){0,2}) `,
);
const FROM_ANOTHER = startingWith(
  ` (?:away )?(?:from|of) (?!(?:the|this) (?:candidate|alert|transient|detection|position|cent))| (?:radius|search|wide|across|in (?:size|radius|diameter|extent)|long)`,
);

/** Reads a number that prose gives a meaning: "12 detections", "0.4″ from a PS1 source", "g=19.8". */
export function proseReader(fields: readonly FactField[]): MentionReader {
  const byQuantity = Map.groupBy(fields, ({ quantity }) => quantity);
  const all = (...quantities: Quantity[]) => quantities.flatMap((quantity) => byQuantity.get(quantity) ?? []);
  /** A survey that lacks the first has nothing that these words could quote. */
  const meaning = (first: Quantity, ...others: Quantity[]) =>
    byQuantity.has(first) ? all(first, ...others) : [];

  const catalogue = anyOf(all("neighbour distance").flatMap(({ catalogue = [] }) => catalogue));
  const notNearest = String.raw`(?<!\b(?:second|third|next|another|other|brighter|brightest)[ -](?:\w{1,9} )?)`;
  const afterNeighbour = endingWith(
    String.raw`${notNearest}\b${catalogue}(?: (?:nearest|point|catalog|catalogue))? (?:${SOURCE})(?: \([^()]{1,40}\))?,?(?: (?:${FILLER})){0,6} \(?`,
  );
  const beforeNeighbour = startingWith(
    String.raw` (?:away |offset )?(?:from|to|of) (?:an?|the|its) (?:(?!second|third|next|other)[\w-]{1,12},? ){0,3}${catalogue}\b`,
  );
  const itsFields = fields.filter(({ alsoIn }) => alsoIn === "catalogues").map(({ name }) => name);
  const afterItsField = endingWith(String.raw`\b${anyOf(itsFields)} ?[=~≈]? ?[\d.]{1,12} at `);

  function count(sentence: string, quote: Quote): Mention | undefined {
    const { start, end } = quote;
    if (quote.step < 1 || quote.hasSign || isAt(PART_BEFORE, sentence, start)) return undefined;
    if (quote.isWord && quote.value === 1 && !isAt(ONLY, sentence, start)) return undefined;
    if (isAt(IN_PICTURE, sentence, start)) return undefined;
    const of = (words: RegExpExecArray, fields: FactField[]) => ({
      fields,
      isOfEarlier: OF_EARLIER.test(words[0]),
    });
    const detections = matchAt(DETECTIONS, sentence, end);
    // "1 detection in 90 visits" may be a rate.
    if (detections && quote.value === 1 && !isAt(ONLY, sentence, start) && isAt(RATE, sentence, end))
      return undefined;
    if (detections) return of(detections, all("detections"));
    const visits = matchAt(VISITS, sentence, end);
    if (visits) return of(visits, visits[1] ? meaning("visits", "detections") : all("visits"));
    const times = matchAt(TIMES, sentence, end);
    const done = times && matchAt(DONE, sentence, start);
    if (times && done)
      return of(
        times,
        done[1] ? all("detections") : done[2] ? meaning("visits", "detections") : all("visits"),
      );
    return isAt(SOURCES, sentence, end) ? { fields: all("neighbours") } : undefined;
  }

  function span(sentence: string, quote: Quote): Mention | undefined {
    if (!isAt(SPANNING, sentence, quote.start)) return undefined;
    if (isAt(SPAN_WORD, sentence, quote.start)) return { fields: all("span") };
    if (!isAt(OVER, sentence, quote.start)) return undefined;
    // "Over 20 days" is a loose way to give a span, which may be a little longer.
    return {
      fields: all("span"),
      quote: { ...quote, start: quote.start + "over ".length, relation: "about" },
    };
  }

  function distance(sentence: string, { start, end }: Quote): Mention | undefined {
    const isOfNeighbour =
      (isAt(beforeNeighbour, sentence, end) && !isAt(NOT_THE_CANDIDATE, sentence, start)) ||
      ((isAt(afterNeighbour, sentence, start) || isAt(afterItsField, sentence, start)) &&
        !isAt(FROM_ANOTHER, sentence, end));
    return isOfNeighbour ? { fields: all("neighbour distance") } : undefined;
  }

  function magnitude(sentence: string, { start, end, value, unit, relation }: Quote): Mention | undefined {
    // "Above 19" may mean brighter or fainter.
    if (value < BRIGHTEST || value > FAINTEST || relation === "above" || relation === "below")
      return undefined;
    const isUnlinked = relation === "equal" && isAt(UNLINKED, sentence, start);
    const band = isUnlinked ? undefined : matchAt(IN_BAND, sentence, start)?.[1];
    if (band === undefined && unit !== "mag" && !isAt(MAGNITUDE, sentence, start)) return undefined;
    // A capital is another system's band, such as Gaia's G.
    if (band !== band?.toLowerCase()) return undefined;
    const around = sentence.slice(Math.max(0, start - LOOK_ROUND), end + LOOK_ROUND);
    if (OTHER_MAGNITUDE.test(around) || isAt(AS_FAR_AS, sentence, start)) return undefined;
    const [own, others] = [
      all("magnitude"),
      all("neighbour magnitude").filter((field) => field.band === (band ?? field.band)),
    ];
    // Unless a field has it in that band, another source's magnitude may be a guess from the image.
    if ((!band || others.length === 0) && OTHER_SOURCE.test(around)) return undefined;
    return { fields: [...(band ? [...others, ...own] : [...own, ...others]), ...all("derived magnitude")] };
  }

  function read(sentence: string, quote: Quote): Mention | undefined {
    if (quote.unit === "days") return span(sentence, quote);
    if (quote.unit === "arcsec") return distance(sentence, quote);
    return (quote.unit === null ? count(sentence, quote) : undefined) ?? magnitude(sentence, quote);
  }

  return (sentence, quotes, index) => {
    const quote = quotes[index] as Quote;
    const mention = read(sentence, quote);
    return mention && { ...mention, isStated: isAt(STATED, sentence, quote.start) };
  };
}
