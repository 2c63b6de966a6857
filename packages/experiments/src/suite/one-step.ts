// A config, as a command that does one step reads it.
import { existsSync, realpathSync } from "node:fs";
import { isApi, isBaseline } from "@aab/providers";
import { pathInRun, type Run, readRun } from "@aab/runner/folder";
import {
  type Config,
  MODEL_OPTIONS,
  OFFICIAL_FOLDER,
  OFFICIAL_WORD,
  type RunSettings,
  SENDING_OPTIONS,
} from "../options.ts";
import { CONFIG_FILE, readConfig } from "./config.ts";
import {
  asEntry,
  defined,
  FOR_LANGUAGE_MODELS,
  type FromConfig,
  idleLimits,
  type Listed,
  omitting,
  setsDecoding,
} from "./entries.ts";
import { type Context, specOf } from "./experiment.ts";
import { holdsAlready, isSame, quoted, type Settings, type Step, settingsOf, TAKES } from "./steps.ts";

/** A command's own options. They come before anything in the config. */
export interface StepOptions {
  /** The config's path. By default it is aab.config.json, if there is one. */
  config?: string | undefined;
  model?: string | undefined;
  dataset?: string | undefined;
  out?: string | undefined;
}

export interface Configured<Options> {
  settings: Options & FromConfig;
  context: Pick<Context, "out" | "runs" | "prices">;
  /** What the config gave, and what it keeps for the suite. */
  remarks: string[];
}

/** What a config says to one step. */
interface Offer {
  /** The entry of the step's model. */
  own?: Listed | undefined;
  settings: Settings;
  /** Keys of `settings` that the step could take, but that are meant for another. */
  notMeant?: string[];
  variesDecoding?: boolean;
}

interface Asking {
  config: Config;
  /** All of the config but its models and prices. */
  shared: Settings;
  given: StepOptions & Settings;
  /** The run that the step follows. */
  run: Run | undefined;
}

const isPartOf = (part: Settings, whole: Settings) =>
  Object.entries(part).every(([key, value]) => isSame(value, whole[key]));

/** The choice that adds least to what is given, if every other has all of it. */
function plainest<Choice extends object>(choices: readonly Choice[], given: Settings): Choice | undefined {
  const merged = choices.map((choice) => ({ ...choice, ...given }));
  return choices[merged.findIndex((one) => merged.every((other) => isPartOf(one, other)))];
}

/** The entry that a name or a spec picks, or the only one. Where several have that model, the known settings choose. */
function entryFor(
  listed: readonly (string | Listed)[] = [],
  spec: string | undefined,
  known: Settings,
): Listed | undefined {
  const all = listed.map(asEntry);
  const named = all.filter(({ name }) => name !== undefined && name === spec);
  const entries = named.length > 0 ? named : all.filter(({ model }) => spec === undefined || model === spec);
  const { model: _, ...settings } = defined(known);
  const agreement = (entry: Settings) =>
    Object.keys(settings).reduce(
      (sum, key) => sum + (key in entry ? (isSame(entry[key], settings[key]) ? 1 : -entries.length) : 0),
      0,
    );
  const best = Math.max(...entries.map(agreement));
  const own = plainest(
    entries.filter((entry) => agreement(entry) === best),
    settings,
  );
  // Where the settings contradict them all, the model is none of these.
  if (own || best < 0) return own;
  throw new Error(
    spec === undefined
      ? `The config lists ${entries.length} models. Name one with \`model\`, or run them all with "aab bench".`
      : `The config has ${entries.length} entries of ${spec}. Pick one by giving a setting that only it has, such as its \`baseUrl\` or \`name\`.`,
  );
}

function forRun({ config, shared, given }: Asking): Offer {
  const own = entryFor(config.models, given.model, given);
  const { conditions = [{}], ...settings }: Settings & Pick<Config, "conditions"> = { ...shared, ...own };
  const isRules = isBaseline({ model: "", ...settings, ...given, ...(own && { model: own.model }) });
  const meant = conditions.map((condition) => omitting(condition, isRules ? FOR_LANGUAGE_MODELS : []));
  const choices = meant.map((condition) => ({ ...settings, ...condition }));
  const chosen = plainest(choices, given);
  if (!chosen)
    throw new Error(
      `One run cannot be under all ${conditions.length} "conditions" of the config. Give the settings of one as options, or run them all with "aab bench".`,
    );
  const isOnly = choices.every((choice) => isPartOf({ ...choice, ...given }, { ...chosen, ...given }));
  return {
    own,
    settings: isOnly ? chosen : { ...chosen, conditions },
    notMeant: isRules ? FOR_LANGUAGE_MODELS.filter((key) => !(own && key in own)) : [],
    variesDecoding: setsDecoding(meant[choices.indexOf(chosen)] ?? {}),
  };
}

function forSecondPass({ config, shared, given, run }: Asking): Offer {
  const first = run as Run;
  const known = { ...settingsOf(first), ...given };
  const own =
    entryFor(config.models, first.info.named?.as ?? "", known) ??
    entryFor(config.models, specOf(first.info), known);
  const { secondPass, ...settings }: Settings & Pick<Config, "secondPass"> = { ...shared, ...own };
  // In a suite, `control` adds a second run.
  const draw = typeof secondPass === "object" ? secondPass : {};
  return {
    own,
    settings: { ...settings, ...draw },
    notMeant: ["control", ...(first.info.variant.shots ? [] : ["shotsFrom"])],
  };
}

/** As in a suite, a judge is sent as the models are, and decodes as one of them only if it is that model. */
function forJudge({ config, shared: { judge: _, ...shared }, given }: Asking): Offer {
  const judge = entryFor([config.judge ?? []].flat(), given.model, given);
  const spec = judge?.model ?? given.model;
  // An address of its own must never be paired with another's key.
  const hasPlace = judge?.baseUrl !== undefined || judge?.provider !== undefined;
  const twin = hasPlace || spec === undefined ? undefined : entryFor(config.models, spec, given);
  const prefix = spec?.split("/", 1).join() ?? "";
  const isBuiltIn = isApi(prefix) || prefix === "paper";
  const authors = [
    "without",
    ...(twin ? [] : [...Object.keys(MODEL_OPTIONS), ...(isBuiltIn ? ["provider"] : [])]),
  ];
  const own = (twin ?? judge) && { ...twin, ...judge, model: twin?.model ?? String(spec) };
  return {
    own,
    settings: { ...shared, ...own },
    notMeant: authors.filter((key) => !(judge && key in judge)),
  };
}

function forTriage({ config, shared, given }: Asking): Offer {
  const own = entryFor(config.models, given.model, given);
  // Its sources and its folder are always given.
  const { dataset: _dataset, ...settings } = { ...shared, ...own } as Settings;
  return { own, settings };
}

const OFFERS: Record<Step, (asking: Asking) => Offer> = {
  run: forRun,
  "second-pass": forSecondPass,
  judge: forJudge,
  triage: forTriage,
  import: ({ shared: { maxCost: _, ...settings } }) => ({ settings }),
};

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
    if (TAKES[step].includes(key) && !barred.includes(key)) return "apply";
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
