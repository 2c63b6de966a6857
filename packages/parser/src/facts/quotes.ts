import type { Unit } from "@aab/core";
import { endingWith, isAt, matchAt, startingWith } from "../patterns.ts";

export interface Written {
  value: number;
  /** The worth of its last digit. */
  step: number;
}

/** A number as a sentence gives it, before anything is known of what it measures. */
export interface Quote extends Written {
  start: number;
  end: number;
  relation: "equal" | "about" | "near" | "above" | "below";
  /** The other end of a range. */
  upTo: Written | null;
  unit: Unit | "percent" | "other" | null;
  hasSign: boolean;
  isWord: boolean;
}

const WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)(?:\.\d{1,20})?|\d{1,15}(?:\.\d{1,20})?|\.\d{1,20})(?:e[-+]?\d{1,2})?`;
const NUMBER = new RegExp(
  String.raw`${DIGITS}|(?:${WORDS.join("|")}|single)(?= (?:\w{1,12} )?detection| times)`,
  "gi",
);
const IN_WORD = endingWith(String.raw`[\w.]`);
const SIGN = endingWith(String.raw`(?<![\w)/+-])[-−–+]`);
const RANGE = startingWith(`(?: ?[-–—] ?| to )(${DIGITS})`);
const BETWEEN = endingWith(String.raw`\bbetween `);
const AND = startingWith(` and (${DIGITS})`);

/** Part of something longer: a decimal comma, a date, a power of ten, thousands set off by a space. */
const RUNS_ON = startingWith(String.raw`[.,:]?\d|\s\d{3}\b|\s?[×x*·^]\s?\d|\s?\\times|[-–]\d`);
const RUNS_ON_FROM = endingWith(String.raw`\b\d{1,15}(?:[,:–-]|\s(?=\d{3}\b)|\s?[×x*·^]\s?)|\^[-−{]?`);

const UNITS: [NonNullable<Quote["unit"]>, string][] = [
  ["arcsec", String.raw`["″”]|''|′′|arc[- ]?sec(?:ond)?s?\b`],
  ["pixels", String.raw`(?:px|pix|pixels?)\b`],
  ["days", String.raw`(?:d|days?)\b`],
  ["mag", String.raw`(?:mags?|magnitudes?)\b`],
  ["nJy", String.raw`(?:nJy|nanojansk(?:y|ys|ies))\b`],
  ["percent", String.raw`%|per ?cent\b`],
  [
    "other",
    String.raw`[σ°′×]|(?:[µμum]?Jy|micro\w{1,9}|milli\w{0,9}|mmag|mas|arc ?min\w{0,4}|deg\w{0,4}|sigma|[xkhsm]|thousand|hundred|y|yrs?|years?|months?|weeks?|nights?|hrs?|hours?|min|minutes?|sec|seconds?|[km]?pc|fold)\b(?! ?[=~≈])`,
  ],
];
const UNIT = startingWith(String.raw`[\s-]?(?:${UNITS.map(([, source]) => `(${source})`).join("|")})`);
const LETTER = startingWith("[a-z]");
const OR_MORE = startingWith(String.raw`\+(?![/-])`);

const RELATIONS: [Quote["relation"], string][] = [
  [
    "above",
    String.raw`>=?|[≥≳]|\b(?:(?:more|greater|higher|larger) than|over|above|at least|exceeds|exceeding)`,
  ],
  ["below", String.raw`<=?|[≤≲]|\b(?:(?:less|fewer|lower|smaller) than|under|below|at most)`],
  ["near", String.raw`\b(?:near|close to)`],
  [
    "about",
    String.raw`[~∼≈≃]=?|\\(?:approx|sim)|\b(?:about|around|roughly|approx\.?|approximately|nearly|almost|some)`,
  ],
];
const RELATION = endingWith(
  String.raw`((?:${RELATIONS.map(([, source]) => `(${source})`).join("|")})\s?(?:[~≈]|about |nearly )?)`,
);

function written(text: string): Written {
  const plain = text.replaceAll(",", "").toLowerCase();
  const value = Number(plain);
  if (Number.isNaN(value)) return { value: Math.max(1, WORDS.indexOf(plain) + 1), step: 1 };
  const [digits = "", power = 0] = plain.split("e");
  const point = digits.indexOf(".");
  return { value, step: 10 ** (Number(power) - (point < 0 ? 0 : digits.length - point - 1)) };
}

const firstGroup = (match: RegExpExecArray, from: number) =>
  match.findIndex((group, index) => index >= from && group !== undefined) - from;

/** The numbers of a sentence, in order. */
export function quotesIn(sentence: string): Quote[] {
  const quotes: Quote[] = [];
  let end = 0;
  for (let found = matchAt(NUMBER, sentence, 0); found; found = matchAt(NUMBER, sentence, end)) {
    let start = found.index;
    end = start + found[0].length;
    if (isAt(IN_WORD, sentence, start)) continue;
    let { value, step } = written(found[0]);
    const hasSign = isAt(SIGN, sentence, start);
    if (hasSign && sentence[--start] !== "+") value = -value;

    const isBetween = isAt(BETWEEN, sentence, start);
    const range = matchAt(isBetween ? AND : RANGE, sentence, end);
    end += range?.[0].length ?? 0;
    if (isAt(RUNS_ON, sentence, end) || isAt(RUNS_ON_FROM, sentence, start)) continue;
    if (range && isBetween) start -= "between ".length;

    const lead = matchAt(RELATION, sentence, start);
    let relation = (lead && RELATIONS[firstGroup(lead, 2)]?.[0]) ?? "equal";
    start -= lead?.[1]?.length ?? 0;
    if (isAt(OR_MORE, sentence, end)) [relation, end] = ["above", end + 1];

    const unit = matchAt(UNIT, sentence, end);
    if (!unit && isAt(LETTER, sentence, end)) continue;
    end += unit?.[0].length ?? 0;
    quotes.push({
      start,
      end,
      value,
      step,
      relation,
      upTo: range && written(range[1] as string),
      unit: (unit && UNITS[firstGroup(unit, 1)]?.[0]) ?? null,
      hasSign,
      isWord: isAt(LETTER, sentence, found.index),
    });
  }
  return quotes;
}
