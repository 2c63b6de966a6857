import { isDeepStrictEqual } from "node:util";
import { evidenceMarks, type Variant } from "@aab/core";
import type { Comparison } from "@aab/metrics";
import type { RunInfo } from "@aab/runner/folder";
import { differOnlyInWaiting } from "./waiting.ts";

/** Each question, with the variant that has the thing asked about and the one that lacks it. */
const QUESTIONS: [question: string, thing: string, has: Partial<Variant>, lacks: Partial<Variant>][] = [
  ["Does this model use the image?", "the image", { without: null }, { without: "image" }],
  ["Does this model use the metadata?", "the metadata", { without: null }, { without: "metadata" }],
  ["Does this model use the ID and dates?", "them", { blind: false }, { blind: true }],
  [
    "Does this model gain from a constrained reply?",
    "the schema",
    { structured: true },
    { structured: undefined },
  ],
  ["Does this model gain from seeing its first answer?", "it", { pass: "second" }, { pass: "control" }],
];

/** The questions that two runs' evidence raises. */
function aboutEvidence(a: Variant, b: Variant): typeof QUESTIONS {
  const [less, more] = [a.evidence, b.evidence].sort((x, y) => (x?.horizon ?? 0) - (y?.horizon ?? 0));
  if (!less) return [];
  if (!more)
    return [
      [
        "Does this model gain from evidence?",
        evidenceMarks(less).join(", "),
        { evidence: less },
        { evidence: undefined },
      ],
    ];
  const isWait = less.horizon < more.horizon && differOnlyInWaiting(less, more);
  const wait = `${more.horizon} days in place of ${less.horizon}`;
  return isWait ? [["Does this model gain from waiting?", wait, { evidence: more }, { evidence: less }]] : [];
}

/** An optional key may be absent or undefined. */
const ABSENT = { structured: undefined, evidence: undefined };
const isSameVariant = (a: Variant, b: Variant) => isDeepStrictEqual({ ...ABSENT, ...a }, { ...ABSENT, ...b });

/** When two runs are one model with and without one thing, says whether that thing helps. */
export function ablationAnswer(
  first: RunInfo,
  second: RunInfo,
  { delta, ci95, p }: Comparison,
): string | null {
  const sameSetUp = isDeepStrictEqual(
    [first.model, first.decoding, first.inputsHash, first.sourceHash],
    [second.model, second.decoding, second.inputsHash, second.sourceHash],
  );
  if (!sameSetUp || delta === null || ci95 === null || p === null) return null;

  for (const [question, thing, has, lacks] of [
    ...QUESTIONS,
    ...aboutEvidence(first.variant, second.variant),
  ]) {
    const isPair = (a: Variant, b: Variant) =>
      isSameVariant(a, { ...a, ...has }) && isSameVariant(b, { ...a, ...lacks });
    const sign = isPair(first.variant, second.variant) ? 1 : isPair(second.variant, first.variant) ? -1 : 0;
    if (sign === 0) continue;
    const [low = 0, high = 0] = ci95.map((end) => sign * end).sort((a, b) => a - b);
    const points = (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(100 * value).toFixed(1)}`;
    const interval = low < high ? `95% interval ${points(low)} to ${points(high)}, ` : "";
    const verdict =
      p >= 0.05 ? "These alerts cannot tell" : sign * delta > 0 ? "Yes" : "It does worse that way";
    return `${question} ${verdict}: with ${thing}, accuracy changes by ${points(sign * delta)} points (${interval}p = ${p.toPrecision(2)}).`;
  }
  return null;
}
