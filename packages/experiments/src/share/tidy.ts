import { protocolMarks, RATIONALE_FIELDS, variantMarks } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { isCorrect, meanSelfScore } from "@aab/metrics";
import { fieldNames, partAFields, surveyNamed } from "@aab/surveys";
import { claimCounts } from "../score/facts.ts";
import { statedKindOf } from "../score/label-sets.ts";
import type { LoadedRun } from "../score/loaded-run.ts";
import { SHORT_MARK } from "../stored/short-of-horizon.ts";

export type TidyRow = Record<string, string | number | boolean | null | undefined>;

const columns = <Key extends string>(
  keys: readonly Key[],
  prefix: string,
  cellOf: (key: Key, index: number) => TidyRow[string],
) => Object.fromEntries(keys.map((key, index) => [prefix + key, cellOf(key, index)]));

const PLACE = ["ra", "dec", "mjd"] as const;

/** A row for each reply of a run, and for each that is pending. The alert's fields are empty if the dataset is gone. */
export function tidyRows(
  run: LoadedRun,
  dataset: Dataset | null,
  { rationales = true } = {},
): IteratorObject<TidyRow> {
  const { name, identity, model, decoding, variant, host, dataset: about } = run.info;
  const alerts = new Map(dataset?.alerts.map((alert) => [alert.id, alert]));
  const survey = surveyNamed(about.survey);
  const [fields, restated] = [fieldNames(survey), partAFields(survey)];
  const candids = new Map(run.plan.map(({ id, candid }) => [id, candid]));
  return run.records.values().map((record) => {
    const { id, oid, repeat, label, predicted, outcome, stages, selfScores, usage } = record;
    const reply = run.replyTo(record);
    const answer = rationales || !record.partA ? reply?.parsed.answer : undefined;
    const partA = record.partA?.given ?? answer?.partA;
    return {
      run: name,
      dataset: about.name,
      simulated: about.simulated,
      id,
      oid,
      repeat,
      label,
      predicted,
      correct: label === null || outcome === "pending" ? null : isCorrect(record),
      outcome,
      ...columns(["stage1", "stage2", "stage3"], "", (stage) => stages?.[stage]),
      self_score: meanSelfScore(record),
      p_correct: record.pCorrect,
      input_tokens: usage?.inputTokens,
      output_tokens: usage?.outputTokens,
      cost_usd: record.costUsd,
      ...columns(rationales ? RATIONALE_FIELDS : [], "", (field) => answer?.rationale[field]),
      ...columns(RATIONALE_FIELDS, "self_score_", (_, index) => selfScores?.[index]),
      reasoning_tokens: usage?.reasoningTokens,
      latency_s: record.latencyMs === null ? null : record.latencyMs / 1000,
      run_identity: identity,
      model: `${model.api}/${model.id}`,
      served_model: record.servedModel,
      host: reply && (reply.host ?? host),
      reasoning: decoding.reasoning,
      protocol:
        [
          ...protocolMarks(run.info),
          ...variantMarks(variant),
          ...(run.flags.shortOfHorizon > 0 ? [SHORT_MARK] : []),
        ].join("; ") || "standard",
      label_source: about.labelSource,
      label_kind: statedKindOf(about),
      candid: candids.get(id),
      ...columns(fields, "", (field) => alerts.get(id)?.metadata[field]),
      ...columns(restated, "restated_", (field) => partA?.[field]),
      tool_calls: record.toolCalls?.join("; "),
      survey: survey.name,
      ...columns(PLACE, "", (key) => alerts.get(id)?.[key]),
      ...claimCounts(record),
    };
  });
}
