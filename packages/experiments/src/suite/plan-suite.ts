import { messageOf, validate } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { isRun } from "@aab/runner/folder";
import { datasetNamed } from "../named-dataset.ts";
import { type Config, configSchema, runSettingsSchema, type SecondPassSettings } from "../options.ts";
import { type Entry, entriesOf, type Overrides } from "./entries.ts";
import { type Experiment, type Hooks, planFirstPass, planSecondPass } from "./experiment.ts";

export interface SuiteOptions extends Hooks {
  overrides?: Overrides | undefined;
}

/** What kept one model from running. It does not stop the others. */
export interface SuiteError {
  name: string;
  message: string;
}

export interface FirstPass extends Experiment {
  /** Its second pass and control, as far as the suite has them. */
  followUps: SecondPassSettings[];
  /** Those follow-ups, drawn from the replies so far. */
  planFollowUps(): Promise<Experiment[]>;
}

export interface SuitePlan {
  dataset: Dataset;
  firstPasses: FirstPass[];
  maxCost: number | undefined;
  errors: SuiteError[];
}

/** Does a job for every item at once. One that fails is noted, and does not stop the others. */
export async function eachOnItsOwn<Item, Result>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  errors: SuiteError[],
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = items.map((item) =>
    job(item).then(
      (result) => [result],
      (error) => {
        errors.push({ name: nameOf(item), message: messageOf(error) });
        return [];
      },
    ),
  );
  return (await Promise.all(results)).flat(1) as Result[];
}

function followUpsOf({ secondPass = false }: Entry): SecondPassSettings[] {
  if (secondPass === false) return [];
  const { control, ...draw } = secondPass === true ? ({} as SecondPassSettings) : secondPass;
  return control ? [draw, { ...draw, control }] : [draw];
}

/** Every first pass of a suite. Nothing is sent or written, but the official set is downloaded if it is named. */
export async function planSuite(
  given: Config,
  { overrides = {}, ...hooks }: SuiteOptions = {},
): Promise<SuitePlan> {
  const config = validate(configSchema, given, "The suite");
  const {
    models: _models,
    dataset: name = config.dataset,
    runs = config.runs,
    secondPass: _,
    ...settings
  } = overrides;
  validate(runSettingsSchema, settings, "The overrides");
  const entries = entriesOf(config, overrides);
  if (name === undefined) throw new Error("The suite needs a `dataset`.");
  // Each is opened and verified once, however many runs use it.
  const opened = new Map<string, Promise<Dataset>>();
  const openDataset = (dir: string) => {
    const dataset = opened.get(dir) ?? (hooks.openDataset ?? datasetNamed)(dir);
    opened.set(dir, dataset);
    return dataset;
  };
  const [dataset, errors] = [await openDataset(name), [] as SuiteError[]];
  const context = { ...hooks, openDataset, runs, prices: config.prices };

  const planned = await eachOnItsOwn(
    entries,
    ({ model }) => model,
    errors,
    async (entry): Promise<FirstPass> => {
      const [first, followUps] = [await planFirstPass(entry, dataset, context), followUpsOf(entry)];
      async function planFollowUps(): Promise<Experiment[]> {
        const plans = (isRun(first.dir) ? followUps : []).map((draw) =>
          planSecondPass(first.dir, { ...entry, ...draw, dataset }, context),
        );
        return (await Promise.all(plans)).flatMap(({ experiment }) => experiment ?? []);
      }
      return { ...first, followUps, planFollowUps };
    },
  );
  // Two spellings of one model are one run.
  const firstPasses = [...new Map(planned.map((first) => [first.dir, first])).values()];
  for (const { dir, spec, settings } of planned) {
    const twin = firstPasses.find((kept) => kept.dir === dir && kept.settings.baseUrl !== settings.baseUrl);
    if (twin)
      throw new Error(
        `${spec} and ${twin.spec} are on two servers, but would share ${dir}. Run them with different \`runs\` folders.`,
      );
  }
  return { dataset, firstPasses, maxCost: overrides.maxCost ?? config.maxCost, errors };
}
