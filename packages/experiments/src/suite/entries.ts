import { BASELINE_SPEC, isBaseline, readDotenv, resolveModel } from "@aab/providers";
import { vendorNamed } from "@aab/providers/vendors";
import {
  type Config,
  EVIDENCE_OPTIONS,
  keysOf,
  MODEL_OPTIONS,
  type ModelConfig,
  type RunSettings,
} from "../options.ts";
import { hostIn } from "../run/host.ts";

/** What one study is planned from: a run's options, and the model to ask. */
export interface StudySettings extends RunSettings, Pick<ModelConfig, "model" | "secondPass" | "judged"> {
  /** The settings that a config gave, of those that say what is asked. */
  fromConfig?: { file: string; keys: readonly string[] } | undefined;
  /** Its `keyVariable` is from a config, where naming one is how a local server is kept from the shared key. */
  keylessIfLocal?: boolean | undefined;
  /** Its condition sets the decoding, which must then show beside its `name`. */
  variesDecoding?: boolean | undefined;
}

/** What comes before everything in a config, as flags do. `models` picks from the config's, by model or by name, or adds to them. */
export interface Overrides
  extends Omit<RunSettings, "name">,
    Pick<Config, "dataset" | "runs" | "secondPass" | "judge"> {
  models?: readonly string[] | undefined;
}

export const defined = <Settings extends object>(settings: Settings) =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as Settings;

export const asEntry = (entry: string | ModelConfig): ModelConfig =>
  typeof entry === "string" ? { model: entry } : entry;

/** The entries with this name, or else those of this model. */
export function entriesCalled<Entry extends Pick<ModelConfig, "name" | "model">>(
  spec: string,
  all: readonly Entry[],
) {
  const named = all.filter(({ name }) => name === spec);
  return named.length > 0 ? named : all.filter(({ model }) => model === spec);
}

export const setsDecoding = (condition: object): boolean =>
  Object.keys(defined(condition)).some((key) => key in MODEL_OPTIONS);

/** Where these are shared, they are not meant for a baseline. */
export const FOR_LANGUAGE_MODELS = [
  ...keysOf(MODEL_OPTIONS, EVIDENCE_OPTIONS),
  "baseUrl",
  "provider",
  "batch",
];

export const apiOf = ({ model, provider }: Pick<StudySettings, "model" | "provider">) =>
  resolveModel({ model, provider }).model.api;

export const prefixOf = (spec: string) => spec.split("/", 1).join();

/** A shared `provider` is not meant for such a model. */
export const isBuiltIn = (spec: string) => Boolean(vendorNamed(prefixOf(spec))) || prefixOf(spec) === "paper";

/** An address of its own must never be paired with another's key. */
export const hasPlace = ({ baseUrl, provider }: RunSettings = {}) =>
  baseUrl !== undefined || provider !== undefined;

export const omitting = <Settings extends object>(settings: Settings, keys: readonly string[]) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key))) as Settings;

/** The limits on evidence that these settings have no use for. */
export const idleLimits = ({ tools, context }: Pick<RunSettings, "tools" | "context">): string[] => [
  ...(tools ? [] : ["maxTurns"]),
  ...(tools || context?.length ? [] : ["horizon", "allow"]),
];

/** Each model under each condition. Overrides come first, then the condition, the model's own settings and the shared ones. */
export function entriesOf(config: Config, { models: specs, ...overrides }: Overrides): StudySettings[] {
  const listed = (config.models ?? []).map(asEntry);
  const picked = specs?.flatMap((spec) => {
    const matching = listed.filter(({ model, name }) => model === spec || name === spec);
    const oneOfEachName = matching.filter(
      ({ name }, index) => matching.findIndex((other) => other.name === name) === index,
    );
    return matching.length > 0 ? oneOfEachName : { model: spec };
  });
  const chosen: ModelConfig[] = picked ?? (listed.length > 0 ? listed : [{ model: BASELINE_SPEC }]);
  const byModel = chosen.map((own) => {
    const { conditions = [{}], ...base } = { ...defined(config), ...defined(own) };
    return conditions.map((condition) => {
      const merged: StudySettings = {
        ...base,
        ...defined(condition),
        ...defined(overrides),
        keylessIfLocal: overrides.keyVariable === undefined,
        variesDecoding: setsDecoding(condition),
      };
      const ownKeys = Object.keys(defined({ ...own, ...(own.conditions && condition) }));
      const notMeant = isBaseline(own) && chosen.length > 1 ? FOR_LANGUAGE_MODELS : [];
      const entry = omitting(
        merged,
        notMeant.filter((key) => !ownKeys.includes(key)),
      );
      return { entry, own, condition };
    });
  });
  const all = byModel.flat();
  refuseStrayKeys(
    all.map(({ entry }) => entry),
    overrides,
  );
  // A shared limit on evidence goes only to entries that use evidence. If none does, it stays and is refused.
  return byModel.flatMap((variants) =>
    variants.map(({ entry, own, condition }) => {
      const sharing = (key: string) =>
        key in defined(condition) ? [] : key in defined(own) ? variants : all;
      const isForOthers = (key: string) =>
        sharing(key).some((other) => !idleLimits(other.entry).includes(key));
      return omitting(entry, idleLimits(entry).filter(isForOthers));
    }),
  );
}

/** With several models, one address or one variable can easily take a key to a server that it was not meant for. */
export function refuseStrayKeys(entries: readonly StudySettings[], overrides: RunSettings): void {
  const byApi = Map.groupBy(
    entries.filter((entry) => !isBaseline(entry)),
    apiOf,
  );
  const apis = [...byApi.keys()].join(" and ");
  if (byApi.size > 1 && overrides.baseUrl !== undefined)
    throw new Error(
      `One \`baseUrl\` would get the keys for ${apis}. Give each model its own "baseUrl" in the config.`,
    );
  if (byApi.size > 1 && overrides.keyVariable !== undefined)
    throw new Error(
      `One \`keyVariable\` would go to ${apis}. Give each model its own "keyVariable" in the config.`,
    );
  const sharing = (byApi.get("compatible") ?? []).filter(
    ({ keyVariable, provider }) => !keyVariable && !provider,
  );
  const [host, another] = new Set(sharing.flatMap(({ baseUrl }) => hostIn(baseUrl) ?? []));
  if (another && (process.env.AAB_API_KEY || readDotenv(".").AAB_API_KEY))
    throw new Error(
      `AAB_API_KEY would go to both ${host} and ${another}. Give each model a "keyVariable" in the config.`,
    );
}
