import type { ModelSettings, Provider } from "@aab/core";
import { createProvider, loadProviderModule, readDotenv } from "@aab/providers";
import type { RunSettings } from "./settings.ts";

/** Chooses who answers: the user's own module, the baseline, or a vendor's SDK. */
export async function connect(
  { name, model, decoding, standsFor }: ModelSettings,
  { baseUrl, provider, keyVariable, keylessIfLocal }: RunSettings,
): Promise<Provider> {
  const settings = { name, model, decoding, standsFor };
  if (model.api === "baseline" && provider === undefined)
    return (await import("@aab/baselines")).createRulesProvider();
  const dotenv = readDotenv(".");
  if (provider === undefined)
    return createProvider({ ...settings, baseUrl, dotenv, keyVariable, keylessIfLocal });
  for (const [name, value] of Object.entries(dotenv)) process.env[name] ??= value;
  return (await loadProviderModule(provider, process.cwd(), keyVariable)).createProvider({
    ...settings,
    baseUrl,
  });
}
