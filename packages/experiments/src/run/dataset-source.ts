import { counted, someOf, type Variant } from "@aab/core";
import { type Dataset, isOfficial } from "@aab/datasets/folder";
import type { RunInfo } from "@aab/runner/folder";
import { viewerOf } from "./asking.ts";
import { planEvidence } from "./evidence.ts";
import { checkReach } from "./horizon.ts";
import { extendPlan } from "./plan.ts";
import type { AlertSource } from "./source.ts";
import { unseenBy } from "./unseen.ts";

/** Finds what is wrong with a dataset before any money is spent on it. */
export function checkReady(dataset: Dataset, { without }: Pick<Variant, "without">): void {
  const imageless = dataset.alerts.filter(({ montage }) => montage === null).map(({ id }) => id);
  if (imageless.length > 0 && without !== "image") {
    throw new Error(
      `${dataset.dir} has no montage for ${counted(imageless.length, "alert")} (${someOf(imageless, 2)}). Use a dataset with images, or set \`without\` image.`,
    );
  }
  dataset.verify();
}

/** What a run keeps about its dataset, so that it can be scored with the dataset gone. */
export function describeDataset(dataset: Dataset): Pick<RunInfo, "inputsHash" | "dataset"> {
  const { inputsHash, name, alerts, simulated, labelSource, labelKind, survey } = dataset.info;
  const official = isOfficial(dataset);
  return {
    inputsHash,
    dataset: {
      path: dataset.dir,
      name,
      alerts,
      simulated,
      official,
      labelSource,
      ...(labelKind && { labelKind }),
      ...(survey && { survey }),
    },
  };
}

export const isSource = (given: Dataset | AlertSource | string): given is AlertSource =>
  typeof given === "object" && "open" in given;

export function datasetSource(dataset: Dataset): AlertSource {
  const { survey } = dataset;
  return {
    ...describeDataset(dataset),
    survey,
    alerts: dataset.alerts,
    open(variant, use, selection) {
      checkReady(dataset, variant);
      const { alerts, remarks } = selection.trained
        ? unseenBy(selection.trained, dataset)
        : { alerts: dataset.alerts, remarks: [] };
      const shown = planEvidence(dataset, use, variant);
      return {
        ...shown,
        remarks: [...remarks, ...shown.remarks],
        extend(planned) {
          // A run that has a plan goes on as it began, and is marked.
          if (use && planned.length === 0) checkReach(dataset, use.horizon);
          return extendPlan(planned, { alerts, survey }, selection, variant);
        },
        view: viewerOf(dataset, shown),
      };
    },
  };
}
