// What further evidence did for a model. Every comparison is paired by alert.
import { type AlertClass, recordOf } from "@aab/core/classes";
import { type Comparison, compare, compareByClass } from "./compare.ts";
import type { Proportion } from "./inference/proportion.ts";
import { share } from "./inference/sample.ts";
import { type IdentifiedRecord, resultsByAlert } from "./pairs.ts";
import { isCorrect, scorable } from "./record.ts";
import { mean } from "./summary.ts";

export interface EvidenceRecord extends IdentifiedRecord {
  /** Of all its turns. */
  costUsd?: number | null;
  /** The name of each tool that it called, once for each call. */
  toolCalls?: readonly string[] | undefined;
}

const isAnswered = ({ outcome }: IdentifiedRecord) => outcome !== "pending";
const accuracyOf = (records: readonly IdentifiedRecord[]) => share(scorable(records), isCorrect);

/** The records of the labelled alerts that every run has answered. */
function inCommon<Row extends IdentifiedRecord>(runs: readonly (readonly Row[])[]): Row[][] {
  const results = runs.map(resultsByAlert);
  return runs.map((records) =>
    records.filter((record) => isAnswered(record) && results.every((alerts) => alerts.has(record.id))),
  );
}

function meanCost(records: readonly EvidenceRecord[] = []): number | null {
  const costs = records.flatMap(({ costUsd }) => costUsd ?? []);
  return costs.length === records.length ? mean(costs) : null;
}

export interface Gain extends Comparison {
  perClass: Record<AlertClass, Comparison>;
  /** How much more each of those alerts cost, in US dollars. Null if any cost is unknown. */
  extraCostUsd: number | null;
  /** The extra cost of each further right answer. Null unless there is a gain. */
  costPerGainUsd: number | null;
}

/** A run with evidence (`first`) against the same model's run without it (`second`). */
export function evidenceGain(informed: readonly EvidenceRecord[], plain: readonly EvidenceRecord[]): Gain {
  const overall = compare(informed, plain);
  const [more = null, less = null] = inCommon([informed, plain]).map(meanCost);
  const extraCostUsd = more === null || less === null ? null : more - less;
  const costPerGainUsd =
    extraCostUsd !== null && overall.delta && overall.delta > 0 ? extraCostUsd / overall.delta : null;
  return { ...overall, perClass: compareByClass(informed, plain), extraCostUsd, costPerGainUsd };
}

export interface Wait {
  days: number;
  accuracy: Proportion;
  /** Against the shortest wait. Null for that one. */
  gain: Comparison | null;
}

/** One model's runs at several horizons, shortest first, on the alerts that all of them answered. */
export function accuracyByWait(
  runs: readonly { days: number; records: readonly IdentifiedRecord[] }[],
): Wait[] {
  const sorted = runs.toSorted((a, b) => a.days - b.days);
  const shared = inCommon(sorted.map(({ records }) => records));
  return sorted.map(({ days }, at) => ({
    days,
    accuracy: accuracyOf(shared[at] ?? []),
    gain: at === 0 ? null : compare(shared[at] ?? [], shared[0] ?? []),
  }));
}

export interface ToolFigures {
  /** The replies that this row is about, of all replies. */
  used: Proportion;
  calls: number;
  /** The model chose when to call, so a difference from other replies may be the alerts' and not the tool's. */
  accuracy: Proportion;
  /** On those replies' alerts, against a run with no evidence. Null without such a run. */
  gain: Comparison | null;
}

export interface ToolUse {
  byTool: Record<string, ToolFigures>;
  /** Replies that called a tool which is not among `tools`. */
  unknown: ToolFigures;
  any: ToolFigures;
  none: ToolFigures;
}

/** Which of `tools` a model called, and how it did when it had. */
export function toolUse(
  records: readonly EvidenceRecord[],
  tools: readonly string[],
  plain?: readonly IdentifiedRecord[],
): ToolUse {
  const answered = records.filter(isAnswered);
  const figuresOf = (counts: (name: string) => boolean, isUsed = true): ToolFigures => {
    const callsIn = ({ toolCalls = [] }: EvidenceRecord) => toolCalls.filter(counts).length;
    const isChosen = (record: EvidenceRecord) => callsIn(record) > 0 === isUsed;
    const chosen = answered.filter(isChosen);
    return {
      used: share(answered, isChosen),
      calls: chosen.reduce((sum, record) => sum + callsIn(record), 0),
      accuracy: accuracyOf(chosen),
      gain: plain ? compare(chosen, plain) : null,
    };
  };
  return {
    byTool: recordOf(tools, (tool) => figuresOf((name) => name === tool)),
    unknown: figuresOf((name) => !tools.includes(name)),
    any: figuresOf(() => true),
    none: figuresOf(() => true, false),
  };
}
