import { dirname, resolve } from "node:path";
import { type AlertClass, variantMarks } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { createPrompter, type OwnPrompt } from "@aab/prompts";
import type { Run, RunInfo } from "@aab/runner/folder";
import type { SecondPassSettings } from "../options.ts";
import { solving, viewerOf } from "../run/asking.ts";
import { checkReady, describeDataset } from "../run/dataset-source.ts";
import { hasEvidenceOf } from "../run/evidence.ts";
import { loadExamples } from "../run/examples.ts";
import { DEFAULT_RUNS_DIR, type Folder } from "../run/execute.ts";
import type { Study } from "../run/study.ts";
import { findDataset } from "../stored/find-dataset.ts";
import { readParent } from "../stored/parent.ts";
import { sourceHashOf } from "../stored/source-hash.ts";
import { classCounts, drawFromPool, poolOf } from "./pool.ts";
import { findTwin } from "./twin.ts";
import { wordingOf } from "./wording.ts";

export const PAPER_SAMPLE_SIZE = 35;

/** A second pass and its control are twins. `out` and `runsDir` only say where else to look for the twin. */
export interface SecondPassOptions extends Folder, SecondPassSettings {
  /** The first pass's folder. */
  run: string;
  /** The dataset, if it has moved. */
  dataset?: Dataset | undefined;
  shotsFrom?: Dataset | undefined;
  /** The name of the custom provider that the user gave. */
  provider?: string | undefined;
  providerCode?: RunInfo["providerCode"];
  /** The user's own. Its first-pass messages, if it has any, must be the first run's. */
  wording?: OwnPrompt | undefined;
  toolVersion: string;
}

export interface SecondPassStudy {
  /** Null when the pool is empty. */
  study: Study | null;
  pool: { size: number; classes: Record<AlertClass, number> };
  /** What the user should know about the sample. */
  remarks: string[];
}

/** Asks a model again about alerts on which it doubted its own reasoning (the paper's Section 5.3). */
export function secondPassStudy(options: SecondPassOptions): SecondPassStudy {
  const { parent, replies, isFinished } = readParent(options.run);
  const pool = poolOf(parent, replies);
  const { count: asked, seed = 1, control = false, out, runsDir = DEFAULT_RUNS_DIR } = options;
  const sourceHash = sourceHashOf(parent.info, seed);
  // The pool grows with the first pass, so only the twin's own plan says what it drew.
  const twin = findTwin(
    [dirname(resolve(parent.dir)), ...(out ? [dirname(resolve(out))] : []), resolve(runsDir)],
    sourceHash,
    control ? "second" : "control",
  );
  const count = asked === "all" ? pool.length : (asked ?? twin?.plan.length ?? PAPER_SAMPLE_SIZE);
  const { variant, text, remarks } = wordingOf(parent, control ? "control" : "second", options.wording);
  const summary = {
    pool: { size: pool.length, classes: classCounts(pool) },
    remarks: [
      pool.length === 0 &&
        "The pool is empty: no labelled reply has a class and a mean self-score under 4. There is nothing to ask again.",
      pool.length > 0 &&
        pool.length < count &&
        `The pool has only ${pool.length} alerts, not ${count}, so all of them are taken.`,
      !isFinished && "The first pass is unfinished, so the pool is from its replies so far.",
      ...remarks,
    ].filter((remark) => remark !== false),
  };
  if (pool.length === 0) return { study: null, ...summary };

  const { info } = parent;
  checkProvider(parent, options.provider ?? null);
  const dataset = datasetFor(parent, options.dataset);
  checkReady(dataset, info.variant);
  if (!hasEvidenceOf(dataset, parent))
    throw new Error(
      `The evidence in ${dataset.dir} has changed since ${parent.dir} was asked. Run the first pass again.`,
    );
  const prompter = createPrompter(
    { survey: dataset.survey, variant, examples: examplesFor(parent, options.shotsFrom) },
    text,
  );
  const labels = new Map(parent.plan.map(({ id, label }) => [id, label]));

  const {
    formatVersion: _version,
    identity,
    createdAt: _at,
    manySteps: _steps,
    providerCode: _code,
    protocol: _protocol,
    ...inherited
  } = info;
  const study: Study = {
    description: {
      ...inherited,
      ...(options.providerCode && { providerCode: options.providerCode }),
      name: `${info.name} [${variantMarks(variant).at(-1)}]`,
      origin: "run",
      model: { ...info.model, provider: options.provider ?? null },
      variant,
      ...(prompter.text.tools && { manySteps: true }),
      prompt: prompter.text,
      sourceHash,
      ...describeDataset(dataset),
      parent: { path: parent.dir, identity },
      toolVersion: options.toolVersion,
    },
    parent,
    extend(planned) {
      // Where the twin has the smaller sample, what this run had already planned is still wanted.
      const size = asked === undefined ? Math.max(count, Math.min(planned.length, PAPER_SAMPLE_SIZE)) : count;
      const own = new Set(planned.map(({ id }) => id));
      const shared = (twin?.plan ?? [])
        .filter(({ id }) => !own.has(id))
        .slice(0, Math.max(0, size - own.size));
      const plan = drawFromPool(
        pool,
        [...planned, ...shared].map((entry) => ({ ...entry, label: labels.get(entry.id) ?? null })),
        size,
        seed,
      );
      return { plan, wanted: plan.slice(0, size) };
    },
    view: viewerOf(dataset, variant),
    ...solving(dataset.survey, prompter, variant),
  };
  return { study, ...summary };
}

/** The answers go under the first run's name, so they must come from the same place. */
function checkProvider({ info, dir }: Run, given: string | null): void {
  if (info.origin === "import" || info.model.provider === given) return;
  throw new Error(
    info.model.provider === null
      ? `${dir} was not answered by the provider ${given}. Leave out \`provider\`.`
      : `${dir} was answered by the provider ${info.model.provider}. Give it again with \`provider\`.`,
  );
}

export function datasetFor(parent: Run, given: Dataset | undefined): Dataset {
  // An imported run may have been matched against a manifest without its images.
  if (given && parent.info.origin === "import") return given;
  const dataset = findDataset(parent, given ? [given] : []);
  if (!dataset || (given && dataset !== given)) {
    throw new Error(
      `${given ? `${given.dir} is not` : "Cannot find"} the dataset of ${parent.dir}, ${parent.info.dataset.name}. Name its folder with \`dataset\`.`,
    );
  }
  return dataset;
}

function examplesFor({ info, dir }: Run, from: Dataset | undefined) {
  if (info.variant.shots === null) return [];
  const hasThem = from && info.examples.every(({ id }) => from.alerts.some((alert) => alert.id === id));
  const loaded = hasThem ? loadExamples(info.examples, from) : undefined;
  if (loaded?.hash !== info.variant.shots.hash)
    throw new Error(`${dir} showed examples. Name the dataset that they came from with \`shotsFrom\`.`);
  return loaded.examples;
}
