import { BASELINE_SPEC, readDotenv } from "@aab/providers";
import { settingsOf } from "./ask-model.ts";
import type { Config } from "./config.ts";
import type { ModelEntry, RunSettings } from "./settings.ts";

/** The models that `aab bench` runs. Flags come before a model's own settings, and those before the shared ones. */
export function modelEntries(
  { model: specs, ...flags }: RunSettings & { model?: string[] },
  config: Config,
): ModelEntry[] {
  const named = specs?.map((model) => config.models.find((entry) => entry.model === model) ?? { model });
  const chosen = named ?? (config.models.length > 0 ? config.models : [{ model: BASELINE_SPEC }]);
  const entries = chosen.map((entry): ModelEntry => {
    const merged = { ...config.shared, ...entry, ...flags, keylessIfLocal: flags.keyVariable === undefined };
    // Beside other models, the settings of language models are not meant for the baseline.
    const { baseUrl, modelId, server, reasoning, maxTokens, temperature, provider, batch, ...rest } = merged;
    return entry.model === BASELINE_SPEC && chosen.length > 1 ? rest : merged;
  });
  refuseStrayKeys(entries, flags);
  return entries;
}

/** With several models, one address or one variable can easily take a key to a server that it was not meant for. */
function refuseStrayKeys(entries: readonly ModelEntry[], flags: RunSettings): void {
  const byApi = Map.groupBy(
    entries.filter(({ model }) => model !== BASELINE_SPEC),
    (entry) => settingsOf(entry).model.api,
  );
  const apis = [...byApi.keys()].join(" and ");
  if (byApi.size > 1 && flags.baseUrl !== undefined) {
    throw new Error(
      `One --base-url would get the keys for ${apis}. Give each model its own "baseUrl" in aab.config.json.`,
    );
  }
  if (byApi.size > 1 && flags.keyVariable !== undefined) {
    throw new Error(
      `One --key-variable would go to ${apis}. Give each model its own "keyVariable" in aab.config.json.`,
    );
  }
  const sharing = (byApi.get("compatible") ?? []).filter(
    ({ keyVariable, provider }) => !keyVariable && !provider,
  );
  const [host, another] = new Set(sharing.flatMap(({ baseUrl = "" }) => URL.parse(baseUrl)?.host ?? []));
  if (another && (process.env.AAB_API_KEY || readDotenv(".").AAB_API_KEY)) {
    throw new Error(
      `AAB_API_KEY would go to both ${host} and ${another}. Give each model a "keyVariable" in aab.config.json.`,
    );
  }
}
