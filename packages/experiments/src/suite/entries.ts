import { BASELINE_SPEC, isBaseline, readDotenv, resolveModel } from "@aab/providers";
import { type Config, MODEL_OPTIONS, type RunSettings, type SecondPassSettings } from "../options.ts";
import { hostIn } from "./answerer.ts";

/** One first pass of a suite. */
export interface Entry extends RunSettings {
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

type Listed = Exclude<NonNullable<Config["models"]>[number], string>;

export const defined = <Settings extends object>(settings: Settings) =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as Settings;

/** Each model under each condition. Overrides come first, then the condition, the model's own settings and the shared ones. */
export function entriesOf(config: Config, { models: specs, ...overrides }: Overrides): Entry[] {
  const listed = (config.models ?? []).map(
    (entry): Listed => (typeof entry === "string" ? { model: entry } : entry),
  );
  const picked = specs?.flatMap((spec) => {
    const matching = listed.filter(({ model, name }) => model === spec || name === spec);
    const oneOfEachName = matching.filter(
      ({ name }, index) => matching.findIndex((other) => other.name === name) === index,
    );
    return matching.length > 0 ? oneOfEachName : { model: spec };
  });
  const chosen = picked ?? (listed.length > 0 ? listed : [{ model: BASELINE_SPEC }]);
  const entries = chosen.flatMap((own) => {
    const { conditions = [{}], ...base } = { ...defined(config), ...defined(own) };
    return conditions.map((condition): Entry => {
      const keylessIfLocal = overrides.keyVariable === undefined;
      const variesDecoding = Object.keys(defined(condition)).some((key) => key in MODEL_OPTIONS);
      const merged = {
        ...base,
        ...defined(condition),
        ...defined(overrides),
        keylessIfLocal,
        variesDecoding,
      };
      // Beside other models, the settings of language models are not meant for the baseline.
      const { baseUrl, modelId, server, reasoning, maxTokens, temperature, provider, batch, ...rest } =
        merged;
      const { context, tools, maxTurns, horizon, allow, ...plain } = rest;
      return isBaseline(own) && chosen.length > 1 ? plain : merged;
    });
  });
  refuseStrayKeys(entries, overrides);
  return entries.map((entry) => withoutUnusedLimits(entry, entries));
}

/** A setting that a suite shares is meant for the conditions that can use it. Where none can, it stays and is refused. */
function withoutUnusedLimits(entry: Entry, all: readonly Entry[]): Entry {
  const isForOthers = (uses: (one: Entry) => unknown) => !uses(entry) && all.some(uses);
  return {
    ...entry,
    ...(isForOthers(({ tools }) => tools) && { maxTurns: undefined }),
    ...(isForOthers(({ tools, context }) => tools || context?.length) && {
      horizon: undefined,
      allow: undefined,
    }),
  };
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
