import { type AlertClass, evidenceMarks, LEAKS } from "@aab/core";
import { type Dataset, isOfficial, madeLabels } from "@aab/datasets/folder";
import type { RunInfo } from "@aab/runner/folder";
import type { GivenLabels } from "./given-labels.ts";
import { classifierLabelsOf, labelsOfRun } from "./label-sets.ts";
import type { LoadedRun } from "./loaded-run.ts";

function withLabels<Run extends LoadedRun>(
  run: Run,
  labelOf: (id: string) => AlertClass | null,
  about: Partial<RunInfo["dataset"]>,
): Run {
  const withLabel = <Row extends { id: string }>(row: Row) => ({ ...row, label: labelOf(row.id) });
  const info = { ...run.info, dataset: { ...run.info.dataset, ...about } };
  return { ...run, info, plan: run.plan.map(withLabel), records: run.records.map(withLabel) };
}

/** Labels from a catalogue that the model was shown make its run one that leaks, though it did not when it was asked. */
function markedIfShown<Run extends LoadedRun>(run: Run, labels: Parameters<typeof madeLabels>[1]): Run {
  const { name, variant, catalogues } = run.info;
  const { evidence } = variant;
  if (!evidence || !catalogues?.some((source) => madeLabels(source, labels))) return run;
  const allow = LEAKS.filter((leak) => leak === "label-sources" || evidence.allow.includes(leak));
  const leaky = { ...variant, evidence: { ...evidence, allow } };
  const [was = "", now = ""] = [evidence, leaky.evidence].map((use) => evidenceMarks(use).join(", "));
  return { ...run, info: { ...run.info, variant: leaky, name: name.replace(was, now) } };
}

/** The run with the first given set of labels in place of its own, which stay beside it with any others. */
export function withGivenLabels<Run extends LoadedRun>(run: Run, given: GivenLabels): Run {
  const [first, ...others] = given.get(run.info.inputsHash) ?? [];
  if (!first) return run;
  const { labels, labelSource, labelKind } = first;
  const labelOf = (id: string) => labels.get(id) ?? null;
  const official = run.info.dataset.official && run.plan.every(({ id, label }) => label === labelOf(id));
  const flags = { ...run.flags, relabelled: 0 };
  const otherLabels = [...others, labelsOfRun(run), ...(run.otherLabels ?? [])];
  const marked = markedIfShown(run, { info: first, alerts: [] });
  return withLabels({ ...marked, flags, otherLabels }, labelOf, { labelSource, labelKind, official });
}

/** The run with its dataset's labels as they are now. */
export function withDatasetLabels(run: LoadedRun, dataset: Dataset): LoadedRun {
  const labels = new Map(dataset.alerts.map(({ id, label }) => [id, label]));
  const labelOf = (id: string) => labels.get(id) ?? null;
  const relabelled = run.plan.filter(({ id, label }) => label !== labelOf(id)).length;
  const official = run.info.dataset.official && isOfficial(dataset);
  const { labelSource, labelKind } = dataset.info;
  const [flags, otherLabels] = [{ ...run.flags, relabelled }, classifierLabelsOf(dataset)];
  return withLabels({ ...markedIfShown(run, dataset), flags, otherLabels }, labelOf, {
    labelSource,
    labelKind,
    official,
  });
}
