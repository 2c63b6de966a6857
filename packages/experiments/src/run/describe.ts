import { type ModelSettings, type Variant, variantMarks } from "@aab/core";
import { type Dataset, isOfficial } from "@aab/datasets/folder";
import type { Prompter } from "@aab/prompts";
import type { RunInfo } from "@aab/runner/folder";

/** What a first pass keeps about its model and its prompt. */
export function describeAsking(settings: ModelSettings, { text }: Prompter, variant: Variant) {
  const marks = variantMarks(variant);
  return {
    ...settings,
    name: marks.length > 0 ? `${settings.name} [${marks.join(", ")}]` : settings.name,
    origin: "run" as const,
    variant,
    ...(text.tools && { manySteps: true as const }),
    prompt: text,
    sourceHash: null,
    parent: null,
    host: null,
  };
}

/** What a run keeps about its dataset, so that it can be scored with the dataset gone. */
export function describeDataset(dataset: Dataset): RunInfo["dataset"] {
  const { name, alerts, simulated, labelSource, labelKind, survey } = dataset.info;
  const official = isOfficial(dataset);
  return {
    path: dataset.dir,
    name,
    alerts,
    simulated,
    official,
    labelSource,
    ...(labelKind && { labelKind }),
    ...(survey && { survey }),
  };
}
