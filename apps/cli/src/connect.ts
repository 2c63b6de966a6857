import { existsSync } from "node:fs";
import { parseEnv } from "node:util";
import type { ModelSettings, Provider } from "@aab/core";
import { readText } from "@aab/core/files";
import { createProvider, loadProviderModule } from "@aab/providers";
import type { RunSettings } from "./settings.ts";

export function readDotenv(): NodeJS.Dict<string> {
  return existsSync(".env") ? parseEnv(readText(".env")) : {};
}

/** Chooses who answers: the user's own module, the baseline, or a vendor's SDK. */
export async function connect(
  { name, model, decoding }: ModelSettings,
  { baseUrl, provider, keyVariable }: RunSettings,
): Promise<Provider> {
  const settings = { name, model, decoding };
  if (model.api === "baseline" && provider === undefined)
    return (await import("@aab/baselines")).createRulesProvider();
  const dotenv = readDotenv();
  if (provider === undefined) return createProvider({ ...settings, baseUrl, dotenv, keyVariable });
  for (const [name, value] of Object.entries(dotenv)) process.env[name] ??= value;
  return (await loadProviderModule(provider, process.cwd())).createProvider({ ...settings, baseUrl });
}
