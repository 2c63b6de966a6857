import { counted, type ModelSettings, STANDARD_VARIANT, someOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { createPrompter } from "@aab/prompts";
import { describeDataset } from "./describe.ts";
import type { Study } from "./execute.ts";
import { extendPlan, type Selection } from "./plan.ts";

export interface FirstPassOptions extends Selection {
  dataset: Dataset;
  settings: ModelSettings;
  /** Replaces the system message. */
  system?: string | undefined;
  toolVersion: string;
}

/** The benchmark: one model on one dataset. */
export function firstPass(options: FirstPassOptions): Study {
  const { dataset, settings } = options;
  const imageless = dataset.alerts.filter(({ montage }) => montage === null).map(({ id }) => id);
  if (imageless.length > 0) {
    throw new Error(
      `${counted(imageless.length, "alert")} in ${dataset.dir} have no montage (${someOf(imageless, 2)}). Import them with --images.`,
    );
  }
  dataset.verify();
  const prompter = createPrompter({ system: options.system });
  return {
    description: {
      ...settings,
      name: options.system === undefined ? settings.name : `${settings.name} [own prompt]`,
      origin: "run",
      variant: STANDARD_VARIANT,
      prompt: prompter.text,
      inputsHash: dataset.info.inputsHash,
      sourceHash: null,
      dataset: describeDataset(dataset),
      parent: null,
      host: null,
      toolVersion: options.toolVersion,
    },
    extend: (planned) => extendPlan(planned, dataset.alerts, options),
    promptFor: ({ id }) => prompter.promptFor(dataset.view(dataset.alert(id))),
  };
}
