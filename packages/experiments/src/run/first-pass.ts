import { counted, type ModelSettings, someOf, type Variant } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { createPrompter, ownPromptHash } from "@aab/prompts";
import type { RunInfo } from "@aab/runner/folder";
import { asking } from "./asking.ts";
import { describeAsking, describeDataset } from "./describe.ts";
import { type EvidenceOptions, planEvidence } from "./evidence.ts";
import { chooseExamples, loadExamples, type Shots } from "./examples.ts";
import { checkReach } from "./horizon.ts";
import { extendPlan, type Selection } from "./plan.ts";
import type { Study } from "./study.ts";
import { type Trained, unseenBy } from "./unseen.ts";

export interface FirstPassOptions extends Selection, EvidenceOptions {
  dataset: Dataset;
  settings: ModelSettings;
  /** The user's name for the run. */
  named?: RunInfo["named"];
  /** Replaces the system message. */
  system?: string | undefined;
  /** Replaces the user message's text. It has slots such as {{oid}} and {{fields}}. */
  user?: string | undefined;
  blind?: boolean | undefined;
  without?: "image" | "metadata" | undefined;
  confidence?: boolean | undefined;
  structured?: boolean | undefined;
  shots?: Shots | undefined;
  /** Where the model is a classifier. Alerts of the objects that it was trained on are left out. */
  trained?: Trained | undefined;
  toolVersion: string;
}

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

/** The benchmark, or a variant of it: one model on one dataset. */
export function firstPass(options: FirstPassOptions): Study {
  const { dataset, settings, system, user, shots, without = null } = options;
  for (const used of shots ? [dataset, shots.from] : [dataset]) checkReady(used, { without });
  const asked = options.trained
    ? unseenBy(options.trained, dataset)
    : { alerts: dataset.alerts, remarks: [] };
  const records = shots ? chooseExamples(shots, dataset) : [];
  const loaded = shots && loadExamples(records, shots.from);
  const ownPrompt = ownPromptHash({ system, user });
  const plain: Variant = {
    // Without metadata there is nothing left to blind, and two names for one prompt would buy it twice.
    blind: Boolean(options.blind) && without !== "metadata",
    without,
    confidence: Boolean(options.confidence),
    shots: shots && loaded ? { perClass: shots.perClass, hash: loaded.hash } : null,
    ...(ownPrompt !== undefined && { ownPrompt }),
    ...(options.structured && { structured: true }),
    pass: "first",
  };
  const { evidence, catalogues, remarks } = planEvidence(dataset, options, plain);
  const variant = evidence ? { ...plain, evidence } : plain;
  const prompter = createPrompter({
    survey: dataset.survey,
    variant,
    system,
    user,
    examples: loaded?.examples,
  });

  return {
    description: {
      ...describeAsking(settings, prompter, variant),
      ...(options.named && { named: options.named }),
      ...(catalogues && { catalogues }),
      examples: records,
      inputsHash: dataset.info.inputsHash,
      dataset: describeDataset(dataset),
      toolVersion: options.toolVersion,
    },
    extend(planned) {
      // A run that has a plan goes on as it began, and is marked.
      if (evidence && planned.length === 0) checkReach(dataset, evidence.horizon);
      return extendPlan(planned, { alerts: asked.alerts, survey: dataset.survey }, options, variant);
    },
    remarks: [...asked.remarks, ...remarks],
    ...asking(dataset, prompter, variant),
  };
}
