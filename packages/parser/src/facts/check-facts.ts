import { matchAt } from "../patterns.ts";
import { agrees } from "./agreement.ts";
import type { Claim, FactField, FactSetting, ShownValues } from "./claim.ts";
import { followsFromFields } from "./derived.ts";
import { hasHedge, isHedgedBefore, isHedgedInPlace, OF_SOMETHING_ELSE, TURNS_TO_EXAMPLES } from "./hedges.ts";
import type { Mention, MentionReader } from "./mention.ts";
import { namedReader } from "./named.ts";
import { proseReader } from "./prose.ts";
import { type Quote, quotesIn } from "./quotes.ts";

const SENTENCE_END = /[.!?](?=\s)(?<!\b(?:e\.g|i\.e|vs|approx|cf)\.)|\n/g;
/** A model works a magnitude out from a flux only roughly. */
const DERIVED_WITHIN = 0.5;

const readers = new WeakMap<readonly FactField[], MentionReader>();

function readerFor(fields: readonly FactField[]): MentionReader {
  const known = readers.get(fields);
  if (known) return known;
  const [named, prose] = [namedReader(fields), proseReader(fields)];
  const reader: MentionReader = (sentence, quotes, index) => {
    const mention = named(sentence, quotes, index);
    return mention === undefined ? prose(sentence, quotes, index) : mention;
  };
  readers.set(fields, reader);
  return reader;
}

const isBound = ({ relation }: Quote) => relation === "above" || relation === "below";

function isInUnitOf({ unit }: Quote, field: FactField): boolean {
  return unit === null || unit === field.unit || (unit === "percent" && field.quantity === "score");
}

function mayBeFromEvidence({ fields, isByName }: Mention, { evidence = [] }: FactSetting): boolean {
  return fields.some(
    ({ alsoIn, isOfEachPoint }) =>
      alsoIn !== undefined && evidence.includes(alsoIn) && (isOfEachPoint || !isByName),
  );
}

/** The field that a quote is about, and whether it is true of it. Undefined if that cannot be told. */
function verdictOn(
  quote: Quote,
  { fields, isByName = false, isOfEarlier }: Mention,
  shown: ShownValues,
  setting: FactSetting,
): [FactField, Claim["verdict"]] | undefined {
  const [first] = fields;
  if (!first || !isInUnitOf(quote, first) || fields.some(({ name }) => shown(name) === undefined))
    return undefined;
  const seen = fields.filter(({ name }) => shown(name) !== null);
  if (seen.length === 0) return isByName ? [first, "unshown"] : undefined;

  const valueIn = ({ name }: FactField) => Number(shown(name));
  const quotable = seen.filter(({ quantity }) => quantity !== "derived magnitude");
  const right = quotable.find(
    (field) =>
      agrees(quote, valueIn(field), field, isByName) ||
      (isOfEarlier && agrees(quote, valueIn(field) - 1, field, isByName)),
  );
  if (right && isByName && !isBound(quote)) return [right, "right"];
  const measured = quotable.filter(
    (field) => !Number.isNaN(valueIn(field)) && valueIn(field) !== setting.noMeasurement,
  );
  // With no neighbour, "over 30″ away" is a fair way to say so.
  if (measured.length === 0 && (isBound(quote) || !isByName)) return undefined;
  if (right) return [right, "right"];

  const gapTo = (field: FactField) => Math.abs(valueIn(field) - quote.value);
  const isDerived = seen.some((field) => !quotable.includes(field) && gapTo(field) <= DERIVED_WITHIN);
  const isSizeAlone =
    !quote.hasSign && measured.some((field) => agrees(quote, -valueIn(field), field, isByName));
  if (isDerived || (isSizeAlone && !isBound(quote))) return undefined;
  if (followsFromFields(quote, first, isByName, shown, setting)) return undefined;
  return [measured.toSorted((a, b) => gapTo(a) - gapTo(b))[0] ?? first, "wrong"];
}

function claimsIn(sentence: string, offset: number, shown: ShownValues, setting: FactSetting): Claim[] {
  const quotes = quotesIn(sentence);
  if (quotes.length === 0 || sentence.endsWith("?") || OF_SOMETHING_ELSE.test(sentence)) return [];
  const read = readerFor(setting.fields);
  let mayBeHedged: boolean | undefined;
  const claims: Claim[] = [];
  for (let index = 0; index < quotes.length; index++) {
    const mention = read(sentence, quotes, index);
    if (!mention || mayBeFromEvidence(mention, setting)) continue;
    const quote = mention.quote ?? (quotes[index] as Quote);
    const isLoose = isBound(quote) || quote.upTo !== null;
    if (isLoose && !mention.isStated && quote.relation !== "about") continue;
    mayBeHedged ??= hasHedge(sentence);
    if (
      mayBeHedged &&
      isHedgedBefore(sentence, quote.start, Boolean(mention.isByName || mention.isStated) && !isLoose)
    )
      continue;
    if (isHedgedInPlace(sentence, quote)) continue;
    const [field, verdict] = verdictOn(quote, mention, shown, setting) ?? [];
    if (!field || !verdict) continue;
    claims.push({
      start: offset + quote.start,
      end: offset + quote.end,
      field: field.name,
      quoted: sentence.slice(quote.start, quote.end),
      shown: shown(field.name) ?? null,
      verdict,
    });
  }
  return claims;
}

/**
 * The values that a text quotes from an alert's fields, in order, each checked against what was shown.
 * A number that may mean anything else is passed over. It takes linear time and never throws.
 * @example checkFacts("ndethist=5", () => "3", { fields: [{ name: "ndethist" }] })[0].verdict // "wrong"
 */
export function checkFacts(text: string, shown: ShownValues, setting: FactSetting): Claim[] {
  const claims: Claim[] = [];
  for (let offset = 0; offset < text.length; ) {
    const last = matchAt(SENTENCE_END, text, offset)?.index ?? text.length;
    const sentence = text.slice(offset, last + 1);
    if (setting.hasExamples && TURNS_TO_EXAMPLES.test(sentence)) break;
    for (const claim of claimsIn(sentence, offset, shown, setting)) claims.push(claim);
    offset += sentence.length;
  }
  return claims;
}
