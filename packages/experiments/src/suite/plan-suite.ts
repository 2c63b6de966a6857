import { isDeepStrictEqual } from "node:util";
import { validate } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { hasBegun, isRun, readRun } from "@aab/runner";
import { datasetNamed } from "../named-dataset.ts";
import { type Config, configSchema, runSettingsSchema, type SecondPassSettings } from "../options.ts";
import { DEFAULT_RUNS_DIR } from "../run/execute.ts";
import { PAPER_SAMPLE_SIZE } from "../second-pass/study.ts";
import { calledOf, eachOnItsOwn, type SuiteError } from "./each.ts";
import { entriesOf, type Overrides, type StudySettings } from "./entries.ts";
import { type JudgeSettings, judgesOf } from "./judges.ts";
import { foreseeJudge, planJudge } from "./plan-judge.ts";
import { type Hooks, type PlannedStudy, planFirstPass, planSecondPass } from "./plan-study.ts";
import { SecondTries } from "./second-tries.ts";
import { partFor, quoted } from "./steps.ts";

export interface SuiteOptions extends Hooks {
  overrides?: Overrides | undefined;
}

/** One judge of one first pass. */
interface Judging {
  /** What the user called the two. */
  name: string;
  /** With a stand-in for a rationale that is not written yet. */
  foreseen: PlannedStudy;
  /** Of the replies so far. It is empty while none has a rationale. */
  plan(): Promise<PlannedStudy[]>;
}

export interface FirstPass extends PlannedStudy {
  /** Its second pass and control, as far as the suite has them. */
  followUps: SecondPassSettings[];
  /** Those follow-ups, drawn from the replies so far. */
  planFollowUps(): Promise<PlannedStudy[]>;
  judgings: Judging[];
}

export interface SuitePlan {
  dataset: Dataset;
  firstPasses: FirstPass[];
  maxCost: number | undefined;
  secondTries: SecondTries;
  errors: SuiteError[];
}

function followUpsOf({ secondPass = false }: StudySettings): SecondPassSettings[] {
  if (secondPass === false) return [];
  const {
    control,
    count = PAPER_SAMPLE_SIZE,
    seed,
  }: SecondPassSettings = secondPass === true ? {} : secondPass;
  // Without a count each would copy the other's size, and a pair drawn from a small pool would never grow.
  const draw = { count, seed };
  return control ? [draw, { ...draw, control }] : [draw];
}

function refuseSharedFolder(one: PlannedStudy, all: readonly PlannedStudy[]): void {
  const { name, baseUrl } = one.settings;
  const other = all.find(
    ({ dir, settings }) => dir === one.dir && (settings.baseUrl !== baseUrl || settings.name !== name),
  );
  if (!other) return;
  const both = `${calledOf(one)} and ${calledOf(other)}`;
  throw new Error(
    name !== undefined && other.settings.name !== undefined && name !== other.settings.name
      ? `The unnamed run in ${one.dir} fits both ${both}. Say whose it is by running that one alone first, with \`model\` and its name.`
      : `${both} are one model with the same settings, and would share ${one.dir}. Give each entry its own "name" in the config.`,
  );
}

/** The settings of one entry that another of the same run would leave out. */
function lostBy(kept: FirstPass, { settings: wanted, followUps }: FirstPass): string[] {
  const { limit = Infinity, repeats = 1, batch } = kept.settings;
  return [
    (wanted.limit ?? Infinity) > limit && "limit",
    (wanted.repeats ?? 1) > repeats && "repeats",
    wanted.batch && !batch && "batch",
    followUps.length > 0 && !isDeepStrictEqual(followUps, kept.followUps) && "secondPass",
  ].filter((key) => typeof key === "string");
}

/** Two spellings of one model are one run, and the last stands for both. */
function oneOf(alike: readonly FirstPass[]): FirstPass {
  const last = alike.at(-1) as FirstPass;
  for (const one of alike) refuseSharedFolder(one, [last]);
  const lostIn = (kept: FirstPass) => [...new Set(alike.flatMap((one) => lostBy(kept, one)))];
  // Conditions for language models are all one to a baseline, which is free to do the most.
  if (last.description.model.api === "baseline")
    return alike.findLast((one) => lostIn(one).length === 0) ?? last;
  if (lostIn(last).length === 0) return last;
  throw new Error(
    `The suite has ${last.description.name} twice, differing in ${quoted(lostIn(last))}. Both would be one run, so keep one of them.`,
  );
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
    judge: _judge,
    ...settings
  } = overrides;
  validate(runSettingsSchema.omit({ name: true }), settings, "The overrides");
  if (config.report !== undefined)
    hooks.onNotice?.(
      `A program builds no report, so nothing goes to ${config.report}. "aab report" builds one.`,
    );
  const entries = entriesOf(config, overrides);
  const judges = judgesOf(config, overrides);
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

  async function judgingsOf(first: PlannedStudy, entry: StudySettings): Promise<Judging[]> {
    const nameOf = ({ name, model }: JudgeSettings) => `${name ?? model}, judging ${first.description.name}`;
    const all = await eachOnItsOwn(entry.judged === false ? [] : judges, nameOf, errors, async (judge) => ({
      name: nameOf(judge),
      foreseen: await foreseeJudge(first, dataset, judge, context),
      async plan() {
        if (!hasBegun(first.dir)) return [];
        // The folder may hold more alerts than this command's limit.
        const alerts = new Set(first.extend(readRun(first.dir).plan).wanted.map(({ id }) => id));
        const { experiment } = await planJudge(first.dir, { ...judge, dataset, alerts }, context);
        return experiment ? [experiment] : [];
      },
    }));
    const distinct = [...new Map(all.map((judging) => [judging.foreseen.dir, judging])).values()];
    const kept = distinct.map(({ foreseen }) => foreseen);
    for (const { foreseen } of all) refuseSharedFolder(foreseen, kept);
    return distinct;
  }

  const planned = await eachOnItsOwn(
    entries,
    ({ name, model }) => name ?? model,
    errors,
    async (entry): Promise<FirstPass> => {
      const [first, followUps] = [
        await planFirstPass(partFor("run", entry), dataset, context),
        followUpsOf(entry),
      ];
      async function planFollowUps(): Promise<PlannedStudy[]> {
        const plans = (isRun(first.dir) ? followUps : []).map((draw) =>
          planSecondPass(first.dir, { ...partFor("second-pass", entry), ...draw, dataset }, context),
        );
        return (await Promise.all(plans)).flatMap(({ experiment }) => experiment ?? []);
      }
      return { ...first, followUps, planFollowUps, judgings: await judgingsOf(first, entry) };
    },
  );
  const firstPasses = [...Map.groupBy(planned, ({ dir }) => dir).values()].map(oneOf);
  const secondTries = new SecondTries(runs ?? DEFAULT_RUNS_DIR, firstPasses, overrides.askAgain);
  return { dataset, firstPasses, maxCost: overrides.maxCost ?? config.maxCost, secondTries, errors };
}
