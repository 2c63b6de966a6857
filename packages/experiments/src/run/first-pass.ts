import { type ModelSettings, type Variant, variantMarks } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { createPrompter, type OwnPrompt, ownPromptHash } from "@aab/prompts";
import type { RunInfo } from "@aab/runner/folder";
import type { RunSettings } from "../options.ts";
import { solving } from "./asking.ts";
import { checkReady, datasetSource, isSource } from "./dataset-source.ts";
import { type EvidenceOptions, evidenceAskedFor } from "./evidence.ts";
import { chooseExamples, loadExamples, type Shots } from "./examples.ts";
import type { AlertSource, Selection } from "./source.ts";
import type { Study } from "./study.ts";

export interface FirstPassOptions
  extends Selection,
    EvidenceOptions,
    Pick<RunSettings, "blind" | "without" | "confidence" | "structured">,
    Pick<OwnPrompt, "system" | "user">,
    Pick<RunInfo, "named" | "toolVersion"> {
  dataset: Dataset | AlertSource;
  settings: ModelSettings;
  shots?: Shots | undefined;
}

/** The benchmark, or a variant of it: one model on one source of alerts. */
export function firstPass(options: FirstPassOptions): Study {
  const { dataset, settings, system, user, shots, without = null } = options;
  const source = isSource(dataset) ? dataset : datasetSource(dataset);
  if (shots) checkReady(shots.from, { without });
  const records = shots ? chooseExamples(shots, source) : [];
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
  const { evidence, catalogues, ...alerts } = source.open(
    plain,
    evidenceAskedFor(options, plain.structured),
    options,
  );
  const variant = evidence ? { ...plain, evidence } : plain;
  const prompter = createPrompter({
    survey: source.survey,
    variant,
    system,
    user,
    examples: loaded?.examples,
  });
  const marks = variantMarks(variant);

  return {
    description: {
      ...settings,
      name: marks.length > 0 ? `${settings.name} [${marks.join(", ")}]` : settings.name,
      ...(options.named && { named: options.named }),
      origin: "run",
      variant,
      ...(prompter.text.tools && { manySteps: true }),
      prompt: prompter.text,
      ...(catalogues && { catalogues }),
      examples: records,
      inputsHash: source.inputsHash,
      dataset: source.dataset,
      sourceHash: null,
      parent: null,
      host: null,
      toolVersion: options.toolVersion,
    },
    ...alerts,
    ...solving(source.survey, prompter, variant),
  };
}
