// A config, as a command that does one step reads it.
import { existsSync, realpathSync } from "node:fs";
import { pathInRun, type Run, readRun } from "@aab/runner/folder";
import { OFFICIAL_FOLDER, OFFICIAL_WORD, type RunSettings, SENDING_OPTIONS, type Step } from "../options.ts";
import { CONFIG_FILE, readConfig } from "./config.ts";
import { defined, idleLimits, type StudySettings } from "./entries.ts";
import { OFFERS } from "./offers.ts";
import type { Context } from "./plan-study.ts";
import { holdsAlready, quoted, type Settings, takes } from "./steps.ts";

/** A command's own options. They come before anything in the config. */
export interface StepOptions {
  /** The config's path. By default it is aab.config.json, if there is one. */
  config?: string | undefined;
  model?: string | undefined;
  dataset?: string | undefined;
  out?: string | undefined;
}

export interface Configured<Options> {
  settings: Options & Pick<StudySettings, "fromConfig">;
  context: Pick<Context, "out" | "runs" | "prices">;
  /** What the config gave, and what it keeps for the suite. */
  remarks: string[];
}

/** Whether the config's dataset is the one to open. A step that follows a run needs it only if that run's own has moved. */
function datasetUse(name: unknown, run: Run | undefined): "apply" | "holds" | "leave" {
  if (!run) return "apply";
  const recorded = pathInRun(run.dir, run.info.dataset.path);
  if (!existsSync(recorded)) return "apply";
  const path = name === OFFICIAL_WORD && !existsSync(name) ? OFFICIAL_FOLDER : String(name);
  return existsSync(path) && realpathSync(path) === recorded ? "holds" : "leave";
}

const hostnameIn = (baseUrl: unknown) => URL.parse(String(baseUrl))?.hostname;

/**
 * A step's options, with what its config adds. Every key is applied, overridden, true already, or refused. The one
 * exception is a suite that merely lies in the working folder: its keys for other steps are named, and left.
 */
export function withConfig<Options extends StepOptions>(
  step: Step,
  options: Options,
  follows?: string,
): Configured<Options> {
  const [config, file] = [readConfig(options.config), options.config ?? CONFIG_FILE];
  const { models, runs, prices, ...shared } = config;
  const given: StepOptions & Settings = { ...defined<StepOptions>(options) };
  const run = follows === undefined ? undefined : readRun(follows);
  const { own, notMeant = [], variesDecoding, ...offer } = OFFERS[step]({ config, shared, given, run });
  const { model: _, ...offered } = offer.settings;
  // A key goes only to the host that its entry names.
  const isElsewhere = own?.baseUrl && given.baseUrl && hostnameIn(own.baseUrl) !== hostnameIn(given.baseUrl);
  const barred = [
    ...notMeant,
    ...idleLimits({ ...offered, ...given } as RunSettings),
    ...(isElsewhere ? ["keyVariable"] : []),
  ];

  const useOf = ([key, value]: [string, unknown]) => {
    if (key in given) return "overridden";
    if (key === "dataset") return datasetUse(value, run);
    if (takes(step, key) && !barred.includes(key)) return "apply";
    if (key === "name" && value === given.model) return "holds";
    return holdsAlready(key, value, run) ? "holds" : "leave";
  };
  const { apply = [], leave = [] } = Object.groupBy(Object.entries(offered), useOf);
  const left = leave.map(([key]) => (key === "control" ? "secondPass.control" : key));
  if (models && !own && given.model === undefined) left.unshift("models");
  const mayLeave = options.config === undefined && (models !== undefined || step === "import");
  if (left.length > 0 && !mayLeave)
    throw new Error(
      `aab ${step} cannot apply ${quoted(left)} of ${file}, so it did nothing. Name a config without that, or run the whole file with "aab bench".${options.config === undefined ? ' A file that lists "models" is a suite, and other commands leave its keys for other steps alone.' : ""}`,
    );

  const keys = apply.map(([key]) => key);
  // Without the config, a command that lacks its dataset or its model would not have run at all.
  const standsAlone =
    !keys.includes("dataset") && (!own || step === "second-pass" || own.model === given.model);
  const asks = keys.filter((key) => key === "provider" || !(key in SENDING_OPTIONS || key === "limit"));
  const news = keys.filter((key) => key !== "maxCost");
  return {
    settings: {
      ...Object.fromEntries(apply),
      ...defined(options),
      ...(own && step !== "second-pass" && { model: own.model }),
      ...(keys.includes("keyVariable") && { keylessIfLocal: true }),
      ...(variesDecoding && { variesDecoding }),
      ...(standsAlone && asks.length > 0 && { fromConfig: { file, keys: asks } }),
    },
    context: { out: options.out, runs, prices },
    remarks: [
      news.length > 0 && `From ${file}: ${quoted(news)}.`,
      left.length > 0 && `Left to "aab bench", of ${file}: ${quoted(left)}.`,
    ].filter((remark) => remark !== false),
  };
}
