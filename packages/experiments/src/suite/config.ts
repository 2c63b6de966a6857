import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { readJson } from "@aab/files";
import { CLASSIFIER_PREFIX, classifierFileIn } from "@aab/providers";
import { type Config, configSchema, OFFICIAL_WORD } from "../options.ts";

export const CONFIG_FILE = "aab.config.json";
const PATHS = ["dataset", "runs", "report", "prompt", "shotsFrom", "shotNotes"];

function specNear(dir: string, model: string, provider?: string): string {
  const file = classifierFileIn({ model, provider });
  return file === undefined || isAbsolute(file) ? model : CLASSIFIER_PREFIX + join(dir, file);
}

/** Settings with their paths, and those of their models, conditions and judges, taken from the config's folder. */
function near<Settings>(dir: string, settings: Settings, shared?: string): Settings {
  if (typeof settings !== "object" || settings === null) return settings;
  const provider = "provider" in settings ? String(settings.provider) : shared;
  const moved = Object.entries(settings).map(([key, value]) => {
    if (key === "models" || key === "conditions")
      return [
        key,
        value.map((entry: unknown) =>
          typeof entry === "string" ? specNear(dir, entry, provider) : near(dir, entry, provider),
        ),
      ];
    if (key === "model") return [key, specNear(dir, value, provider)];
    if (key === "judge")
      return [key, Array.isArray(value) ? value.map((entry) => near(dir, entry)) : near(dir, value)];
    if (key === "provider" && value.startsWith(".")) return [key, resolve(dir, value)];
    const isOfficial = value === OFFICIAL_WORD && (key === "dataset" || key === "shotsFrom");
    return [key, PATHS.includes(key) && !isAbsolute(value) && !isOfficial ? join(dir, value) : value];
  });
  return Object.fromEntries(moved);
}

/** Reads the named file, or aab.config.json if there is one. Its paths are relative to the file. */
export function readConfig(file?: string): Config {
  if (file === undefined && !existsSync(CONFIG_FILE)) return {};
  const path = file ?? CONFIG_FILE;
  return near(dirname(path), readJson(path, configSchema));
}
