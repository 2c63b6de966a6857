import { BASELINE_SPEC, isBaseline, readDotenv, resolveModel } from "@aab/providers";
import { type Config, MODEL_OPTIONS, type RunSettings, type SecondPassSettings } from "../options.ts";
import { hostIn } from "./answerer.ts";

export interface FromConfig {
  /** The settings that a config gave, of those that say what is asked. */
  fromConfig?: { file: string; keys: readonly string[] } | undefined;
}

/** One first pass of a suite. */
export interface Entry extends RunSettings, FromConfig {
  model: string;
  secondPass?: boolean | SecondPassSettings | undefined;
  /** With false, the suite's judges leave it alone. */
  judged?: boolean | undefined;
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

export type Listed = Exclude<NonNullable<Config["models"]>[number], string>;

export const defined = <Settings extends object>(settings: Settings) =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as Settings;

export const asEntry = (entry: string | Listed): Listed =>
  typeof entry === "string" ? { model: entry } : entry;

export const setsDecoding = (condition: object): boolean =>
  Object.keys(defined(condition)).some((key) => key in MODEL_OPTIONS);

/** Where these are shared, they are not meant for a baseline. */
export const FOR_LANGUAGE_MODELS = [
  ...Object.keys(MODEL_OPTIONS),
  ...["baseUrl", "provider", "batch", "context", "tools", "maxTurns", "horizon", "allow"],
];

export const omitting = <Settings extends object>(settings: Settings, keys: readonly string[]) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key))) as Settings;

/** The limits on evidence that these settings have no use for. */
export const idleLimits = ({ tools, context }: Pick<RunSettings, "tools" | "context">): string[] => [
  ...(tools ? [] : ["maxTurns"]),
  ...(tools || context?.length ? [] : ["horizon", "allow"]),
];

/** Each model under each condition. Overrides come first, then the condition, the model's own settings and the shared ones. */
export function entriesOf(config: Config, { models: specs, ...overrides }: Overrides): Entry[] {
  const listed = (config.models ?? []).map(asEntry);
  const picked = specs?.flatMap((spec) => {
    const matching = listed.filter(({ model, name }) => model === spec || name === spec);
    const oneOfEachName = matching.filter(
      ({ name }, index) => matching.findIndex((other) => other.name === name) === index,
    );
    return matching.length > 0 ? oneOfEachName : { model: spec };
  });
  const chosen: Listed[] = picked ?? (listed.length > 0 ? listed : [{ model: BASELINE_SPEC }]);
  const byModel = chosen.map((own) => {
    const { conditions = [{}], ...base } = { ...defined(config), ...defined(own) };
    return conditions.map((condition) => {
      const merged: Entry = {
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
  // A limit is meant for those that share it and can use it. Where none can, it stays and is refused.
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
export function refuseStrayKeys(entries: readonly Entry[], overrides: RunSettings): void {
  const byApi = Map.groupBy(
    entries.filter((entry) => !isBaseline(entry)),
    ({ model, provider }) => resolveModel({ model, provider }).model.api,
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
