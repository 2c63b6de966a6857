// The questions that two runs answer when they are one model with and without one thing.
import { isDeepStrictEqual } from "node:util";
import { counted, evidenceMarks, protocolKey, type Variant } from "@aab/core";
import { ALPHA, type Comparison } from "@aab/metrics";
import type { RunInfo } from "@aab/runner/folder";
import type { LoadedRun } from "../score/loaded-run.ts";
import { differOnlyInWaiting } from "./waiting.ts";

export const QUESTIONS = {
  image: "Does the image help?",
  metadata: "Does the metadata help?",
  dates: "Do the ID and dates help?",
  thinking: "Does thinking help?",
  examples: "Do examples help?",
  schema: "Does a constrained reply help?",
  evidence: "Does evidence help?",
  waiting: "Does waiting help?",
  "second-look": "Does a second look help?",
};
export type Topic = keyof typeof QUESTIONS;

export interface Question {
  topic: Topic;
  /** What one run has and the other lacks, such as "the image". */
  thing: string;
}

type Candidate = [topic: Topic, thing: string | false | null | undefined, without: Partial<Variant>];

/** Each thing that a variant has, with the change that takes it away. */
function thingsIn(has: Variant, { evidence: earlier }: Variant): Candidate[] {
  const { without, blind, shots, structured, evidence, pass } = has;
  const hasWaited =
    evidence && earlier && earlier.horizon < evidence.horizon && differOnlyInWaiting(earlier, evidence);
  return [
    ["image", without === null && "the image", { without: "image" }],
    ["metadata", without === null && "the metadata", { without: "metadata" }],
    ["dates", !blind && "the ID and dates", { blind: true }],
    ["examples", shots && `${counted(shots.perClass, "example")} of each class`, { shots: null }],
    ["schema", structured && "the schema", { structured: undefined }],
    ["evidence", evidence && evidenceMarks(evidence).join(", "), { evidence: undefined }],
    [
      "waiting",
      hasWaited && `${evidence.horizon} days in place of ${earlier.horizon}`,
      { evidence: earlier },
    ],
    ["second-look", pass === "second" && "its first answer", { pass: "control" }],
  ];
}

/** An optional key may be absent or undefined. */
const ABSENT = { structured: undefined, evidence: undefined };
const isSameVariant = (a: Variant, b: Variant) => isDeepStrictEqual({ ...ABSENT, ...a }, { ...ABSENT, ...b });

/** The question that two runs put, if they are of one model and the first has just one thing more. */
export function questionOf(has: RunInfo, lacks: RunInfo): Question | null {
  const sourceOf = (info: RunInfo) => [
    info.model,
    info.inputsHash,
    protocolKey(info),
    info.variant.pass !== "first" && info.sourceHash,
  ];
  if (!isDeepStrictEqual(sourceOf(has), sourceOf(lacks))) return null;
  const { reasoning } = has.decoding;
  // Vendors advise another temperature and token cap for thinking, so those may differ too.
  if (reasoning && reasoning !== "none" && lacks.decoding.reasoning === "none") {
    // Another host may serve other weights.
    const isAlike = isDeepStrictEqual([has.prompt, has.host], [lacks.prompt, lacks.host]);
    return isAlike && isSameVariant(has.variant, lacks.variant)
      ? { topic: "thinking", thing: `reasoning ${reasoning}` }
      : null;
  }
  if (!isDeepStrictEqual(has.decoding, lacks.decoding)) return null;
  const [topic, thing] =
    thingsIn(has.variant, lacks.variant).find(
      ([, thing, without]) => thing && isSameVariant({ ...has.variant, ...without }, lacks.variant),
    ) ?? [];
  return topic && thing ? { topic, thing } : null;
}

/** Such a run did not have what its name says, so it cannot show whether that helps. */
export const isMislabelled = ({ flags }: LoadedRun, topic: Topic): boolean =>
  flags.shortOfHorizon > 0 || (topic === "thinking" && flags.unwantedReasoning > 0);

/** The comparison with its two runs swapped. */
export function mirrored<Test extends Comparison>(test: Test): Test {
  const { first, second, onlyFirst, onlySecond, delta, ci95 } = test;
  return {
    ...test,
    ...{ first: second, second: first, onlyFirst: onlySecond, onlySecond: onlyFirst },
    delta: delta && -delta,
    ci95: ci95 && [-ci95[1], -ci95[0]],
  };
}

/** When two runs are one model with and without one thing, says whether that thing helps. */
export function answerOf(first: LoadedRun, second: LoadedRun, comparison: Comparison): string | null {
  const forward = questionOf(first.info, second.info);
  const question = forward ?? questionOf(second.info, first.info);
  const { delta, ci95, p } = forward ? comparison : mirrored(comparison);
  if (!question || delta === null || ci95 === null || p === null) return null;
  if ([first, second].some((run) => isMislabelled(run, question.topic))) return null;
  const points = (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(100 * value).toFixed(1)}`;
  const verdict = p >= ALPHA ? "These alerts cannot tell" : delta > 0 ? "Yes" : "No, it does worse";
  return `${QUESTIONS[question.topic]} ${verdict}: with ${question.thing}, accuracy changes by ${points(delta)} points (95% interval ${points(ci95[0])} to ${points(ci95[1])}, p = ${p.toPrecision(2)}).`;
}
