import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type Price, priceSchema } from "@aab/core";
import { readJson } from "@aab/core/files";
import * as z from "zod";
import { OFFICIAL_WORD } from "./open-dataset.ts";
import { type ModelEntry, type RunSettings, runSettingsSchema } from "./settings.ts";

const CONFIG_FILE = "aab.config.json";

const modelEntrySchema = runSettingsSchema.omit({ maxCost: true }).extend({ model: z.string() });

export const configSchema = runSettingsSchema
  // An address, a key or a served name belongs to one model. Shared, it would send one vendor's key to another.
  .omit({ baseUrl: true, modelId: true, keyVariable: true })
  .extend({
    $schema: z.string(),
    dataset: z.string().describe("A dataset folder, or astroalertbench for the official set."),
    models: z.array(z.union([z.string(), modelEntrySchema])).min(1),
    runs: z.string().describe("The folder that holds the run folders."),
    report: z.string().describe("The report's folder."),
    prices: z
      .record(z.string(), priceSchema)
      .describe("US dollars for a million tokens, by model spec or ID."),
  })
  .partial();

export interface Config {
  dataset?: string | undefined;
  models: ModelEntry[];
  runs?: string | undefined;
  report?: string | undefined;
  prices?: Record<string, Price> | undefined;
  /** Settings for every model. */
  shared: RunSettings;
}

/** Reads the named file, or aab.config.json if there is one. Its paths are relative to the file. */
export function readConfig(file: string | undefined): Config {
  if (file === undefined && !existsSync(CONFIG_FILE)) return { models: [], shared: {} };
  const path = file ?? CONFIG_FILE;
  const {
    $schema: _schema,
    dataset,
    models = [],
    runs,
    report,
    prices,
    ...shared
  } = readJson(path, configSchema);
  const near = (target: string | undefined) =>
    target === undefined || isAbsolute(target) ? target : join(dirname(path), target);
  const nearDataset = (dir: string | undefined) => (dir === OFFICIAL_WORD ? dir : near(dir));
  const withPaths = <Settings extends RunSettings>(settings: Settings): Settings => ({
    ...settings,
    ...(settings.prompt && { prompt: near(settings.prompt) }),
    ...(settings.shotsFrom && { shotsFrom: nearDataset(settings.shotsFrom) }),
    ...(settings.shotNotes && { shotNotes: near(settings.shotNotes) }),
    ...(settings.provider?.startsWith(".") && { provider: resolve(dirname(path), settings.provider) }),
  });
  return {
    dataset: nearDataset(dataset),
    models: models.map((entry) => (typeof entry === "string" ? { model: entry } : withPaths(entry))),
    runs: near(runs),
    report: near(report),
    prices,
    shared: withPaths(shared),
  };
}
