import { RULES_VERSION } from "@aab/baselines/version";
import type { ModelSettings, Provider, ToolSpec } from "@aab/core";
import {
  classifierFileIn,
  createProvider,
  loadProviderModule,
  providerName,
  readDotenv,
} from "@aab/providers";
import type { RunInfo } from "@aab/runner/folder";
import { hostIn } from "../run/host.ts";
import type { Trained } from "../run/unseen.ts";
import type { StudySettings } from "./entries.ts";

/** Who answers a run. */
export interface Answerer {
  /** The custom provider's name, if there is one. */
  provider: string | undefined;
  /** What the custom provider is made of. */
  providerCode?: RunInfo["providerCode"];
  /** The version of the code that answers, where a run's identity has one. */
  versionFor(api: string): string | undefined;
  /** For a classifier: what it may not be scored on. */
  trained?: Trained;
  connect(
    settings: ModelSettings & { prompt?: { tools?: ToolSpec[] | undefined } | null },
  ): Promise<Provider>;
}

/** The user's own module, a classifier, the rules, or a vendor's SDK. */
export async function answererFor({
  model,
  provider,
  baseUrl,
  keyVariable,
  keylessIfLocal,
}: Partial<StudySettings>): Promise<Answerer> {
  const settingsOf = ({ name, model, decoding, standsFor }: ModelSettings) => ({
    name,
    model,
    decoding,
    standsFor,
    baseUrl,
  });
  if (provider !== undefined) {
    // A module may read its key as it loads.
    for (const [name, value] of Object.entries(readDotenv("."))) process.env[name] ??= value;
    const module = await loadProviderModule(provider, process.cwd(), keyVariable);
    return {
      provider: providerName(provider, process.cwd()),
      providerCode: module.code,
      versionFor: () => module.providerVersion,
      async connect(settings) {
        const made = await module.createProvider(settingsOf(settings));
        return { ...made, host: made.host ?? hostIn(baseUrl) };
      },
    };
  }
  const file = classifierFileIn({ model });
  if (file !== undefined) {
    const trained = (await import("@aab/classifier")).classifierModel(file);
    return { provider, trained, versionFor: () => trained.hash, connect: async () => trained.provider };
  }
  return {
    provider,
    // Version 1 is left out, as it is from the identities of stored runs.
    versionFor: (api) => (api === "baseline" && RULES_VERSION > 1 ? String(RULES_VERSION) : undefined),
    connect: async (settings) =>
      settings.model.api === "baseline"
        ? (await import("@aab/baselines")).createRulesProvider()
        : createProvider({
            ...settingsOf(settings),
            tools: settings.prompt?.tools,
            dotenv: readDotenv("."),
            keyVariable,
            keylessIfLocal,
          }),
  };
}
