import { isClassifier, type Price, type Provider } from "@aab/core";
import { curvesCutShort, type Dataset } from "@aab/datasets/folder";
import { readPromptFile } from "@aab/prompts";
import { priceOf, resolveModel } from "@aab/providers";
import { hasBegun, isRun, Pool, type Progress, type RunInfo, readRun } from "@aab/runner";
import { surveyNamed } from "@aab/surveys";
import manifest from "../../package.json" with { type: "json" };
import { datasetNamed } from "../named-dataset.ts";
import type { Config, RunSettings, SecondPassSettings } from "../options.ts";
import { readNotes, type Shots } from "../run/examples.ts";
import { execute, folderOf, type RunResult } from "../run/execute.ts";
import { firstPass } from "../run/first-pass.ts";
import { hostOf, isOtherHost } from "../run/host.ts";
import type { Study } from "../run/study.ts";
import { type SecondPassStudy, secondPassStudy } from "../second-pass/study.ts";
import { type Answerer, answererFor, hostIn } from "./answerer.ts";
import type { Entry } from "./entries.ts";
import { costOfAsking } from "./estimate.ts";
import { forewarn } from "./forewarn.ts";
import { namedFolder } from "./named-folder.ts";
import { refuseUntaken } from "./steps.ts";

/** A study, with where it is kept and how it is sent. */
export interface Experiment {
  study: Study;
  dir: string;
  /** What the user called the model. */
  spec: string;
  settings: RunSettings;
  price: Price | null;
  standsForPrice: Price | null;
  connect(): Promise<Provider>;
  /** In a suite: says what all its runs will cost, in place of this one's own estimate. */
  forewarnOfAll?: (() => Promise<void>) | undefined;
}

/** What a program lends to the experiments that it runs. */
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

export type Context = Hooks &
  Pick<Config, "runs" | "prices"> &
  Pick<Experiment, "forewarnOfAll"> & { out?: string | undefined };

async function experimentOf(
  study: Study,
  spec: string,
  settings: RunSettings,
  answerer: Answerer,
  { out, runs, prices, forewarnOfAll }: Context,
): Promise<Experiment> {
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
  const dir = folderOf(study, { out, runsDir: runs });
  const connect = () => answerer.connect(description);
  return { study, dir, spec, settings, price, standsForPrice, connect, forewarnOfAll };
}

async function shotsOf(
  { shots, shotsFrom, shotNotes }: RunSettings,
  { openDataset = datasetNamed }: Hooks,
): Promise<Shots | undefined> {
  if ((shots ?? shotsFrom ?? shotNotes) === undefined) return undefined;
  if (shots === undefined || shotsFrom === undefined)
    throw new Error("Examples need both `shots` and `shotsFrom`.");
  const notes = shotNotes === undefined ? undefined : await readNotes(shotNotes);
  return { perClass: shots, from: await openDataset(shotsFrom), notes };
}

/** The user's name stands for the model and its settings, unless a condition changes those. */
function shownName({ name, model, variesDecoding }: Entry, usual: string): string {
  return name === undefined ? usual : name + (variesDecoding ? usual.slice(model.length) : "");
}

/** The model that an entry names, and who answers for it. */
export async function modelFor(given: Entry) {
  // An accent can be saved in two ways, and the second must not start another run.
  const entry = { ...given, name: given.name?.normalize() };
  const answerer = await answererFor(entry);
  const { provider, providerCode } = answerer;
  const settings = { ...resolveModel({ ...entry, provider }), ...(providerCode && { providerCode }) };
  const version = answerer.versionFor(settings.model.api);
  const name = shownName(entry, settings.name);
  return {
    entry,
    answerer,
    named: entry.name === undefined ? undefined : { as: entry.name, spec: entry.model },
    settings: version
      ? { ...settings, name: `${name} (version ${version})`, model: { ...settings.model, version } }
      : { ...settings, name },
  };
}

/** A study of an entry's model, in the folder that its name gives it. */
export async function placed(
  study: Study,
  entry: Entry,
  answerer: Answerer,
  context: Context,
): Promise<Experiment> {
  // An address may come from the environment, which only the provider reads. Making one sends nothing.
  const host = () =>
    answerer.connect(study.description).then(
      ({ host }) => host,
      () => hostIn(entry.baseUrl),
    );
  const { out, runs: runsDir } = context;
  const dir =
    entry.name === undefined
      ? out
      : await namedFolder(study, { name: entry.name, sameModel: entry.sameModel, out, runsDir, host });
  return experimentOf(study, entry.model, entry, answerer, { ...context, out: dir });
}

/** One model on one dataset. Nothing is sent or written. */
export async function planFirstPass(
  given: Entry,
  dataset: Dataset | string,
  context: Context = {},
): Promise<Experiment> {
  const { openDataset = datasetNamed, toolVersion = manifest.version } = context;
  refuseUntaken("run", given);
  const { entry, answerer, named, settings } = await modelFor(given);
  // After the model, since a misspelt one should not wait for a download.
  const opened = typeof dataset === "string" ? await openDataset(dataset) : dataset;
  const study = firstPass({
    ...entry,
    named,
    settings,
    ...(entry.prompt !== undefined && readPromptFile(entry.prompt, opened.survey)),
    dataset: opened,
    trained: answerer.trained,
    shots: await shotsOf(entry, context),
    toolVersion,
  });
  const experiment = await placed(study, entry, answerer, context);
  // The broker's forced photometry is shown only with a detection after the alert.
  const cutShort = study.description.variant.evidence?.horizon ? curvesCutShort(opened) : undefined;
  if (cutShort === undefined) return experiment;
  if (!hasBegun(experiment.dir)) throw new Error(cutShort);
  return { ...experiment, study: { ...experiment.study, remarks: [...(study.remarks ?? []), cutShort] } };
}

/** What the user called a run's model. */
export const specOf = ({ named, name }: Pick<RunInfo, "named" | "name">): string =>
  named?.spec ?? name.split(" ", 1).join();

export interface SecondPassPlan extends Omit<SecondPassStudy, "study"> {
  /** Null when the pool is empty. */
  experiment: Experiment | null;
}

/** A second pass, or a control, of the run in a folder. Nothing is sent or written. */
export async function planSecondPass(
  run: string,
  settings: Omit<Entry, "model"> & SecondPassSettings & { dataset?: Dataset | string | undefined },
  context: Context = {},
): Promise<SecondPassPlan> {
  const { openDataset = datasetNamed, toolVersion = manifest.version } = context;
  const open = (given: Dataset | string | undefined) =>
    typeof given === "string" ? openDataset(given) : given;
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
    dataset: await open(settings.dataset),
    shotsFrom: await open(settings.shotsFrom),
    provider: answerer.provider,
    providerCode: answerer.providerCode,
    toolVersion,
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
    experiment: await experimentOf(study, specOf(study.description), settings, answerer, context),
  };
}

/** Asks for all that an experiment lacks. Without a pool to share, its `maxCost` is its own. With no ceiling, the estimate goes to `onNotice` first. */
export async function runExperiment(
  experiment: Experiment,
  { signals, progressOf, onNotice }: Hooks = {},
  pool = new Pool(experiment.settings),
): Promise<RunResult> {
  const { study, dir, settings, price, standsForPrice, forewarnOfAll } = experiment;
  // Only a run with something to ask connects, so a finished one is never estimated.
  async function connect(): Promise<Provider> {
    const provider = await experiment.connect();
    if (!pool.budget)
      await (forewarnOfAll?.() ??
        forewarn([experiment], async () => [await costOfAsking(experiment)], onNotice));
    return provider;
  }
  const { concurrency, retries, timeout, batch, adopt, askAgain, sameModel } = settings;
  const { name } = study.description;
  for (const remark of study.remarks ?? []) onNotice?.(`${name}: ${remark}`);
  const result = await execute(study, {
    ...signals?.(),
    out: dir,
    connect,
    price,
    standsForPrice,
    pool,
    concurrency,
    batch,
    adopt,
    askAgain,
    sameModel,
    policy: retries === undefined ? {} : { retries },
    timeoutMs: timeout && timeout * 1000,
    onProgress: progressOf?.(name),
    onNotice: (message) => onNotice?.(`${name}: ${message}`),
  });
  // With nothing to ask, nothing was refused, and the scores could pass for this server's.
  const [was, now] = [isRun(dir) ? hostOf(readRun(dir).info) : undefined, hostIn(settings.baseUrl)];
  if (now && !sameModel && isOtherHost(was, now))
    onNotice?.(
      `${name}: its replies are from ${was ?? "the vendor's own address"}, and ${now} was not asked. To measure that server, start a run with its own \`name\`.`,
    );
  return result;
}
