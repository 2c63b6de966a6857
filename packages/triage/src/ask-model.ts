// The last stage: a language model's opinion of the best candidates.
import { join } from "node:path";
import { messageOf, type SurveyName } from "@aab/core";
import type { Config, RunSettings } from "@aab/experiments/options";
import {
  type Experiment,
  type Hooks,
  isWhole,
  planLoosePackets,
  runExperiment,
} from "@aab/experiments/suite";
import { Pool } from "@aab/runner";
import { surveyNamed, surveyNames } from "@aab/surveys";
import { type Candidate, readKept } from "./folder/candidates.ts";
import { MODEL_FOLDER } from "./folder/format.ts";
import type { TriageWriter } from "./folder/writer.ts";
import { spendingIn } from "./list/opinions.ts";

export interface ModelOptions
  extends Pick<Config, "prices">,
    Omit<
      RunSettings,
      | "name"
      | "limit"
      | "prompt"
      | "confidence"
      | "blind"
      | "without"
      | "horizon"
      | "allow"
      | "shots"
      | "shotsFrom"
      | "shotNotes"
      | "repeats"
      | "batch"
      | "askAgain"
    > {
  model: string;
  /** The most opinions that a command buys, or that a stream's folder ever does. By default, the list and half as many again. */
  ask?: number | undefined;
}

/** `spent` is the ceiling doing its job. `failed` may pass if it is tried again, and `unreadable` would only cost more. */
export type Asked = "answered" | "spent" | "failed" | "unreadable";

export interface AskHooks extends Hooks {
  /** Says what all the asking will cost, before its first request. */
  forewarn(first: Experiment): Promise<void>;
}

/** A list is wanted this morning, so a server that is down is not waited for as long as in a benchmark. */
const DEFAULT_RETRIES = 3;

function plan(
  { prices, ...entry }: ModelOptions,
  survey: SurveyName,
  dir: string,
  simulated: boolean,
  candidates: readonly Candidate[],
  hooks: Hooks,
): Promise<Experiment> {
  const alerts = candidates.map((candidate) => ({ ...candidate, load: () => readKept(candidate) }));
  return planLoosePackets(
    { ...entry, retries: entry.retries ?? DEFAULT_RETRIES },
    { survey: surveyNamed(survey), dir, simulated, alerts },
    { toolVersion: hooks.toolVersion, prices, runs: join(dir, MODEL_FOLDER) },
  );
}

/** Fails for a model, a setting or a price that no night could put right. Returns the name that its runs have. */
export async function checkModel(options: ModelOptions, dir: string): Promise<string> {
  return (await plan(options, "ztf", dir, false, [], {})).study.description.name;
}

/** One ceiling covers the folder, so what its other runs may have cost counts first. */
async function runWithinCeiling(experiment: Experiment, dir: string, hooks: Hooks) {
  const pool = new Pool(experiment.settings);
  if (!pool.budget) return { result: await runExperiment(experiment, hooks, pool) };
  const { knownUsd, maybeUsd } = spendingIn(dir, (run) => run.dir !== experiment.dir);
  const unanswered = () => spendingIn(dir, (run) => run.dir === experiment.dir).maybeUsd;
  const [othersUsd, unansweredUsd] = [knownUsd + maybeUsd, unanswered()];
  const others = pool.budget.allowance();
  others.open({ spentUsd: () => othersUsd, nextUsd: () => 0, reached: 0, wanted: 0 });
  others.close();
  const result = await runExperiment(experiment, hooks, pool);
  const also = othersUsd > 0 ? ` The folder's other runs count for $${othersUsd.toFixed(2)}.` : "";
  return {
    result,
    ceiling: result.atCeiling && `${result.stopReason}${also}`,
    lostRequests: result.atCeiling && unanswered() > unansweredUsd,
  };
}

/** The surveys have their own prompts and runs, so a mixed list is asked in stretches that keep its order. */
function stretchesOf(wanted: readonly Candidate[], keepsOrder: boolean): Candidate[][] {
  if (!keepsOrder) return surveyNames().map((name) => wanted.filter(({ survey }) => survey === name));
  const stretches: Candidate[][] = [];
  for (const candidate of wanted) {
    const last = stretches.at(-1);
    if (last?.[0]?.survey === candidate.survey) last.push(candidate);
    else stretches.push([candidate]);
  }
  return stretches;
}

/** Asks about each candidate that has no reply yet, in order. Whatever goes wrong is noted in the folder, and ends only the asking. */
export async function askModel(
  writer: TriageWriter,
  wanted: readonly Candidate[],
  options: ModelOptions,
  hooks: AskHooks,
): Promise<Asked> {
  const { dir, info } = writer;
  const planFor = (stretch: readonly Candidate[]) =>
    plan(options, stretch[0]?.survey ?? "ztf", dir, info.screening.simulated, stretch, hooks);
  const { name } = (await planFor([])).study.description;
  const end = (asked: Asked, stopped: string | null) => {
    if (writer.info.model?.name !== name || writer.info.model.stopped !== stopped)
      writer.update({ model: { name, stopped } });
    return asked;
  };
  if (info.model?.name !== name) end("answered", null);
  let failure: string | undefined;
  try {
    for (const stretch of stretchesOf(wanted, options.maxCost !== undefined).filter(
      ({ length }) => length > 0,
    )) {
      const experiment = await planFor(stretch);
      experiment.forewarnOfAll = () => hooks.forewarn(experiment);
      const { result, ceiling, lostRequests } = await runWithinCeiling(experiment, dir, hooks);
      if (result.unreadable === "stopped")
        return end("unreadable", `The model was stopped. ${result.stopReason}`);
      const fault = result.failures[0]?.message ?? (lostRequests ? "some requests got no reply" : failure);
      if (ceiling && fault === undefined) return end("spent", `The model's budget is spent. ${ceiling}`);
      if (ceiling)
        return end("failed", `The model failed to answer: ${fault?.replace(/\.$/, "")}. ${ceiling}`);
      if (!isWhole(result)) failure = result.stopReason ?? result.failures[0]?.message;
      if (result.stopReason !== null) break;
    }
  } catch (error) {
    failure = messageOf(error);
  }
  return failure === undefined
    ? end("answered", null)
    : end("failed", `The model failed to answer: ${failure}`);
}
