import type { Reply, ToolCall } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { contextOf, createToolBox, lookUpResults, type Shown } from "@aab/prompts";
import type { Run } from "@aab/runner/folder";
import { viewerOf } from "./asking.ts";
import { hasEvidenceOf } from "./evidence.ts";

export interface Conversation {
  /** The evidence in the prompt. */
  context: Shown[];
  /** The replies that called tools. A call has no result if the model had no turn left to read one. */
  turns: { reply: Reply; calls: { call: ToolCall; result: Shown[] | null }[] }[];
  /** Only what those calls found, each result once, as a grader gets it. */
  lookedUp(): Map<string, Shown[]>;
  /** False if the dataset is gone or its evidence has changed. Context and results are then left out. */
  isWhole: boolean;
}

function stillHasEvidence(dataset: Dataset, run: Run): boolean {
  try {
    return hasEvidenceOf(dataset, run);
  } catch {
    return false;
  }
}

/** Tells what a run's model was shown about an alert. Results are not stored, since the frozen evidence gives them again. */
export function conversationsOf(
  run: Run,
  dataset: Dataset | null,
): (id: string, replies: readonly Reply[]) => Conversation | null {
  const { variant } = run.info;
  if (!variant.evidence) return () => null;
  const mostTurns = variant.evidence.turns ?? 1;
  const source =
    dataset && stillHasEvidence(dataset, run)
      ? { view: viewerOf(dataset, variant), answer: createToolBox(variant, dataset.survey) }
      : null;
  return (id, replies) => {
    const alert = source?.view(id);
    const turns = replies.flatMap((reply, turn) => {
      const [calls, turnsLeft] = [reply.toolCalls ?? [], mostTurns - turn - 1];
      const results = alert && turnsLeft > 0 ? source?.answer(calls, alert, turnsLeft) : undefined;
      return calls.length === 0
        ? []
        : { reply, calls: calls.map((call, at) => ({ call, result: results?.[at]?.parts ?? null })) };
    });
    const answered = turns.map(({ calls }) => calls.flatMap(({ call, result }) => (result ? call : [])));
    return {
      context: alert ? contextOf(alert, variant) : [],
      turns,
      lookedUp: () =>
        alert && dataset ? lookUpResults(answered, alert, variant, dataset.survey) : new Map(),
      isWhole: source !== null,
    };
  };
}
