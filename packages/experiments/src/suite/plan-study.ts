import { isClassifier, type Price, type Provider } from "@aab/core";
import { curvesCutShort, type Dataset } from "@aab/datasets/folder";
import { readPromptFile } from "@aab/prompts";
import { priceOf, resolveModel } from "@aab/providers";
import { hasBegun, type Progress, type RunInfo, readRun } from "@aab/runner";
import { surveyNamed } from "@aab/surveys";
import manifest from "../../package.json" with { type: "json" };
import { datasetNamed } from "../named-dataset.ts";
import type { Config, RunSettings, SecondPassSettings } from "../options.ts";
import { isSource } from "../run/dataset-source.ts";
import { readNotes, type Shots } from "../run/examples.ts";
import { folderOf } from "../run/execute.ts";
import { type FirstPassOptions, firstPass } from "../run/first-pass.ts";
import { hostIn } from "../run/host.ts";
import { isOfPackets } from "../run/packet-source.ts";
import type { AlertSource } from "../run/source.ts";
import type { Study } from "../run/study.ts";
import { type SecondPassStudy, secondPassStudy } from "../second-pass/study.ts";
import { type Answerer, answererFor } from "./answerer.ts";
import type { StudySettings } from "./entries.ts";
import { namedFolder } from "./named-folder.ts";
import { refuseUntaken } from "./steps.ts";

/** A study that knows its folder, its price and who answers it. */
export interface PlannedStudy extends Study {
  dir: string;
  /** What the user called the model. */
  spec: string;
  settings: RunSettings;
  price: Price | null;
  standsForPrice: Price | null;
  connect(): Promise<Provider>;
}

/** What a program lends to the studies that it runs. */
export interface Hooks {
  /** Called as each run starts. `stop` stops sending and waits for the requests in flight, and `abandon` gives those up too. */
  signals?: (() => { stop?: AbortSignal; abandon?: AbortSignal }) | undefined;
  /** Called once for each run, for the function that takes its progress. */
  progressOf?: ((name: string) => (progress: Progress) => void) | undefined;
  onNotice?: ((message: string) => void) | undefined;
  /** Opens a dataset by its folder, or the official set by its word. */
  openDataset?: ((name: string) => Promise<Dataset>) | undefined;
  /** What runs record as having made them. */
  toolVersion?: string | undefined;
}

export type Context = Hooks & Pick<Config, "runs" | "prices"> & { out?: string | undefined };

async function planned(
  study: Study,
  spec: string,
  settings: RunSettings,
  answerer: Answerer,
  { out, runs, prices }: Context,
): Promise<PlannedStudy> {
  const { description } = study;
  const { named } = description;
  const server = settings.server ?? description.decoding.server ?? undefined;
  const priceAs = (id: string) =>
    priceOf({
      settings: { ...description, model: { ...description.model, id } },
      // One model may have two prices on two hosts.
      spec: named && prices && Object.hasOwn(prices, named.as) ? named.as : spec,
      server,
      baseUrl: settings.baseUrl,
      overrides: prices,
    });
  const standsForPrice = description.standsFor === undefined ? null : await priceAs(description.standsFor);
  const price = (await priceAs(description.model.id)) ?? standsForPrice;
  if (settings.maxCost !== undefined && price === null) {
    throw new Error(
      `\`maxCost\` needs a price, and none is known for ${description.model.id}. Add it under "prices" in aab.config.json (0 and 0 for your own server), or leave out \`maxCost\`.`,
    );
  }
  if (settings.maxCost !== undefined && price?.output && description.decoding.maxTokens === null)
    throw new Error(
      `\`maxCost\` needs a token cap, and ${description.name} has none. Import the first pass from JSON rows that give max_tokens, or leave out \`maxCost\`.`,
    );
  const dir = folderOf(study, { out, runsDir: runs });
  const connect = () => answerer.connect(description);
  return { ...study, dir, spec, settings, price, standsForPrice, connect };
}

/** What was given for a dataset, opened if it is a name. */
export const opened = async <Given>(given: Given | string, { openDataset = datasetNamed }: Hooks) =>
  typeof given === "string" ? openDataset(given) : given;

async function shotsOf(
  { shots, shotsFrom, shotNotes }: RunSettings,
  hooks: Hooks,
): Promise<Shots | undefined> {
  if ((shots ?? shotsFrom ?? shotNotes) === undefined) return undefined;
  if (shots === undefined || shotsFrom === undefined)
    throw new Error("Examples need both `shots` and `shotsFrom`.");
  const notes = shotNotes === undefined ? undefined : await readNotes(shotNotes);
  return { perClass: shots, from: await opened<Dataset>(shotsFrom, hooks), notes };
}

/** The user's name stands for the model and its settings, unless a condition changes those. */
function shownName({ name, model, variesDecoding }: StudySettings, usual: string): string {
  return name === undefined ? usual : name + (variesDecoding ? usual.slice(model.length) : "");
}

type Model = Pick<FirstPassOptions, "settings" | "named" | "trained" | "toolVersion">;

/** Makes a study of the model that some settings name, and finds the folder that its name gives it. */
export async function planStudy(
  given: StudySettings,
  context: Context,
  studyOf: (model: Model) => Study | Promise<Study>,
): Promise<PlannedStudy> {
  // An accent can be saved in two ways, and the second must not start another run.
  const settings = { ...given, name: given.name?.normalize() };
  const { name, model: spec, sameModel, baseUrl } = settings;
  const answerer = await answererFor(settings);
  const { provider, providerCode, trained } = answerer;
  const resolved = { ...resolveModel({ ...settings, provider }), ...(providerCode && { providerCode }) };
  const [version, shown] = [answerer.versionFor(resolved.model.api), shownName(settings, resolved.name)];
  const study = await studyOf({
    settings: version
      ? { ...resolved, name: `${shown} (version ${version})`, model: { ...resolved.model, version } }
      : { ...resolved, name: shown },
    named: name === undefined ? undefined : { as: name, spec },
    trained,
    toolVersion: context.toolVersion ?? manifest.version,
  });
  // An address may come from the environment, which only the provider reads. Making one sends nothing.
  const host = () =>
    answerer.connect(study.description).then(
      ({ host }) => host,
      () => hostIn(baseUrl),
    );
  const { out, runs: runsDir } = context;
  const dir = name === undefined ? out : await namedFolder(study, { name, sameModel, out, runsDir, host });
  return planned(study, spec, settings, answerer, { ...context, out: dir });
}

/** One model on a dataset, or on any other source of alerts. Nothing is sent or written. */
export async function planFirstPass(
  settings: StudySettings,
  alerts: Dataset | AlertSource | string,
  context: Context = {},
): Promise<PlannedStudy> {
  refuseUntaken(isSource(alerts) && isOfPackets(alerts) ? "triage" : "run", settings);
  let cutShort: string | undefined;
  const study = await planStudy(settings, context, async (model) => {
    // After the model, since a misspelt one should not wait for a download.
    const dataset = await opened(alerts, context);
    const made = firstPass({
      ...settings,
      ...model,
      ...(settings.prompt !== undefined && readPromptFile(settings.prompt, dataset.survey)),
      dataset,
      shots: await shotsOf(settings, context),
    });
    // Only a run with a horizon is shown the broker's forced photometry, which may be cut short.
    if (made.description.variant.evidence?.horizon && !isSource(dataset)) cutShort = curvesCutShort(dataset);
    return made;
  });
  if (cutShort === undefined) return study;
  if (!hasBegun(study.dir)) throw new Error(cutShort);
  return { ...study, remarks: [...(study.remarks ?? []), cutShort] };
}

/** What the user called a run's model. */
export const specOf = ({ named, name }: Pick<RunInfo, "named" | "name">): string =>
  named?.spec ?? name.split(" ", 1).join();

/** A second pass, or a control, of the run in a folder, or null if its pool is empty. Nothing is sent or written. */
export async function planSecondPass(
  run: string,
  settings: Omit<StudySettings, "model"> & SecondPassSettings & { dataset?: Dataset | string | undefined },
  context: Context = {},
): Promise<Omit<SecondPassStudy, "study"> & { experiment: PlannedStudy | null }> {
  const first = readRun(run);
  refuseUntaken("second-pass", { ...settings, dataset: undefined }, first);
  const answerer = await answererFor(settings);
  const { study, ...sample } = secondPassStudy({
    ...settings,
    run,
    wording:
      settings.prompt === undefined
        ? undefined
        : readPromptFile(settings.prompt, surveyNamed(first.info.dataset.survey)),
    out: context.out,
    runsDir: context.runs,
    dataset: await opened(settings.dataset, context),
    shotsFrom: await opened<undefined>(settings.shotsFrom, context),
    provider: answerer.provider,
    providerCode: answerer.providerCode,
    toolVersion: context.toolVersion ?? manifest.version,
  });
  if (!study) return { ...sample, experiment: null };
  const { model } = study.description;
  if (isClassifier(model) && !answerer.trained)
    throw new Error(
      `${run} was answered by a classifier, which would answer the same again. Name a model's run.`,
    );
  if (model.version !== answerer.versionFor(model.api))
    throw new Error(
      `${run} was answered by another version of its provider. Run the first pass again with this one.`,
    );
  return {
    ...sample,
    experiment: await planned(study, specOf(study.description), settings, answerer, context),
  };
}
