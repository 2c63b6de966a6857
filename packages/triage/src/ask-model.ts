// The last stage: a language model's opinion of the best candidates.
import { join } from "node:path";
import { messageOf, type SurveyName } from "@aab/core";
import type { Config, RunSettings, TAKES } from "@aab/experiments/options";
import {
  checkProviderCodeIn,
  type Hooks,
  isWhole,
  type PlannedStudy,
  packetSource,
  planFirstPass,
  planSameRun,
  runExperiment,
  type StudySettings,
} from "@aab/experiments/suite";
import { Pool } from "@aab/runner";
import { surveyNamed, surveyNames } from "@aab/surveys";
import { MODEL_FOLDER } from "./folder/format.ts";
import { type KeptAlert, readKept } from "./folder/kept.ts";
import type { TriageWriter } from "./folder/writer.ts";
import { spendingIn } from "./list/opinions.ts";

export interface ModelOptions
  extends Pick<Config, "prices">,
    Pick<RunSettings, (typeof TAKES.triage)[number] | "adopt"> {
  model: string;
  /** The most opinions that a command buys, or that a stream's folder ever does. By default, the list and half as many again. */
  ask?: number | undefined;
}

/** `spent` is the ceiling doing its job. `failed` may pass if it is tried again, and `unreadable` would only cost more. */
export type Asked = "answered" | "spent" | "failed" | "unreadable";

interface AskHooks extends Hooks {
  /** Says what all the asking will cost, before its first request. */
  forewarn(first: PlannedStudy): Promise<void>;
}

/** A list is wanted this morning, so a server that is down is not waited for as long as in a benchmark. */
const DEFAULT_RETRIES = 3;

function plan(
  { prices, retries = DEFAULT_RETRIES, ...options }: ModelOptions,
  survey: SurveyName,
  dir: string,
  simulated: boolean,
  candidates: readonly KeptAlert[],
  { toolVersion }: Hooks,
): Promise<PlannedStudy> {
  const alerts = candidates.map((candidate) => ({ ...candidate, load: () => readKept(candidate) }));
  const source = packetSource({ survey: surveyNamed(survey), dir, simulated, alerts });
  const runs = join(dir, MODEL_FOLDER);
  return planSameRun<StudySettings, PlannedStudy>({ ...options, retries }, async (settings) => {
    const study = await planFirstPass(settings, source, { toolVersion, prices, runs });
    // A list shows what the model said of either survey, though there may be nothing more to ask.
    checkProviderCodeIn(runs, study, settings);
    return study;
  });
}

/** Fails for a model, a setting or a price that no night could put right. Returns the name that its runs have. */
export async function checkModel(options: ModelOptions, dir: string): Promise<string> {
  return (await plan(options, "ztf", dir, false, [], {})).description.name;
}

/** One ceiling covers the folder, so what its other runs may have cost counts first. */
async function runWithinCeiling(study: PlannedStudy, dir: string, hooks: AskHooks) {
  if (study.settings.maxCost === undefined)
    return { result: await runExperiment(study, { ...hooks, forewarnOfAll: () => hooks.forewarn(study) }) };
  const { knownUsd, maybeUsd } = spendingIn(dir, (run) => run.dir !== study.dir);
  const unanswered = () => spendingIn(dir, (run) => run.dir === study.dir).maybeUsd;
  const [earlierUsd, unansweredUsd] = [knownUsd + maybeUsd, unanswered()];
  const result = await runExperiment(study, hooks, new Pool({ ...study.settings, earlierUsd }));
  const also = earlierUsd > 0 ? ` The folder's other runs count for $${earlierUsd.toFixed(2)}.` : "";
  return {
    result,
    ceiling: result.atCeiling && `${result.stopReason}${also}`,
    lostRequests: result.atCeiling && unanswered() > unansweredUsd,
  };
}

/** The surveys have their own prompts and runs, so a mixed list is asked in stretches that keep its order. */
function stretchesOf(wanted: readonly KeptAlert[], keepsOrder: boolean): KeptAlert[][] {
  if (!keepsOrder) return surveyNames().map((name) => wanted.filter(({ survey }) => survey === name));
  const stretches: KeptAlert[][] = [];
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
  wanted: readonly KeptAlert[],
  options: ModelOptions,
  hooks: AskHooks,
): Promise<Asked> {
  const { dir, info } = writer;
  const planFor = (stretch: readonly KeptAlert[]) =>
    plan(options, stretch[0]?.survey ?? "ztf", dir, info.screening.simulated, stretch, hooks);
  const { name } = (await planFor([])).description;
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
      const { result, ceiling, lostRequests } = await runWithinCeiling(await planFor(stretch), dir, hooks);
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
