// What a config says to each step: the shared settings, under those of the step's model.
import { isBaseline } from "@aab/providers";
import type { Run } from "@aab/runner/folder";
import { type Config, MODEL_OPTIONS, type ModelConfig, type Step } from "../options.ts";
import {
  asEntry,
  defined,
  entriesCalled,
  FOR_LANGUAGE_MODELS,
  hasPlace,
  isBuiltIn,
  omitting,
  setsDecoding,
} from "./entries.ts";
import { specOf } from "./plan-study.ts";
import { isSame, type Settings, settingsOf } from "./steps.ts";

interface Offer {
  /** The entry of the step's model. */
  own?: ModelConfig | undefined;
  settings: Settings;
  /** Keys of `settings` that the step could take, but that are meant for another. */
  notMeant?: string[];
  variesDecoding?: boolean;
}

interface Command {
  config: Config;
  /** All of the config but its models, prices and folder of runs. */
  shared: Settings;
  /** The command's own options. */
  given: Settings & { model?: string | undefined };
  /** The run that the step follows. */
  run: Run | undefined;
}

/** The settings that all the choices share. `whole` counts the choices whose every setting is shared or known. */
function commonTo<Choice extends object>(choices: readonly Choice[], known: Settings) {
  const all = choices as readonly Settings[];
  const isCommon = (key: string) => all.every((choice) => isSame(choice[key], all[0]?.[key]));
  return {
    common: Object.fromEntries(Object.entries(all[0] ?? {}).filter(([key]) => isCommon(key))) as Choice,
    whole: all.filter((choice) => Object.keys(choice).every((key) => isCommon(key) || key in known)).length,
  };
}

/**
 * The entry that a name or a spec picks from a list of the config, or its only model. Of several, the known settings
 * choose. Where they cannot, it is what those have in common, with the list itself as a setting that is left over.
 */
function entryFor(
  config: Config,
  list: "models" | "judge",
  spec: string | undefined,
  known: Settings,
): ModelConfig | undefined {
  const all = [config[list] ?? []].flat().map(asEntry);
  const entries = spec === undefined ? all : entriesCalled(spec, all);
  if (entries.length === 0) return undefined;
  if (new Set(entries.map(({ model }) => model)).size > 1)
    throw new Error(
      `The config has ${entries.length} entries in "${list}". Name one with \`model\`, or run them all with "aab bench".`,
    );
  const settings = omitting(defined(known), ["model"]);
  const agreement = (entry: Settings) =>
    Object.keys(settings)
      .filter((key) => key in entry)
      .reduce((sum, key) => sum + (isSame(entry[key], settings[key]) ? 1 : -entries.length), 0);
  const best = Math.max(...entries.map(agreement));
  const closest = entries.filter((entry) => agreement(entry) === best);
  const { common, whole } = commonTo(closest, settings);
  const isOnePlace = closest.every(({ baseUrl }) => baseUrl === common.baseUrl);
  return { ...omitting(common, isOnePlace ? [] : ["keyVariable"]), ...(whole === 0 && { [list]: closest }) };
}

function forRun({ config, shared, given }: Command): Offer {
  const own = entryFor(config, "models", given.model, given);
  const { conditions = [{}], ...settings }: Settings & Pick<Config, "conditions"> = { ...shared, ...own };
  const isRules = isBaseline({ model: "", ...settings, ...given, ...(own && { model: own.model }) });
  const notMeant = isRules ? FOR_LANGUAGE_MODELS.filter((key) => !(own && key in own)) : [];
  const { common, whole } = commonTo(
    conditions.map((condition) => omitting(condition, notMeant)),
    given,
  );
  return {
    own,
    settings: { ...settings, ...common, ...(whole < conditions.length && { conditions }) },
    notMeant,
    variesDecoding: setsDecoding(common),
  };
}

function forSecondPass({ config, shared, given, run }: Command): Offer {
  const first = run as Run;
  const known = { ...settingsOf(first), ...given };
  const own =
    entryFor(config, "models", first.info.named?.as ?? "", known) ??
    entryFor(config, "models", specOf(first.info), known);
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
function forJudge({ config, shared: { judge: _, ...shared }, given }: Command): Offer {
  const judge = entryFor(config, "judge", given.model, given);
  const spec = judge?.model ?? given.model;
  const twin = hasPlace(judge) || spec === undefined ? undefined : entryFor(config, "models", spec, given);
  const authors = [
    "without",
    ...(twin ? [] : [...Object.keys(MODEL_OPTIONS), ...(isBuiltIn(spec ?? "") ? ["provider"] : [])]),
  ];
  const own = (twin ?? judge) && { ...twin, ...judge, model: twin?.model ?? String(spec) };
  return {
    own,
    settings: { ...shared, ...own },
    notMeant: authors.filter((key) => !(judge && key in judge)),
  };
}

function forTriage({ config, shared, given }: Command): Offer {
  const own = entryFor(config, "models", given.model, given);
  // Its sources and its folder are always given.
  const { dataset: _dataset, ...settings } = { ...shared, ...own } as Settings;
  return { own, settings };
}

export const OFFERS: Record<Step, (command: Command) => Offer> = {
  run: forRun,
  "second-pass": forSecondPass,
  judge: forJudge,
  triage: forTriage,
  import: ({ shared: { maxCost: _, ...settings } }) => ({ settings }),
};
