import { existsSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { AlerceClient, type AlerceOptions } from "@aab/alerce";
import { counted } from "@aab/core";
import { readJson, writeJson } from "@aab/files";
import { mjdAt } from "@aab/tables";
import * as z from "zod";
import type { DatasetBuilder } from "../folder/builder.ts";
import { ALERCE_LABELS } from "../folder/official.ts";
import type { Dataset } from "../folder/open.ts";
import { addEvery, type Skipped } from "../import/add-all.ts";
import { BrokerAlerts } from "./broker-alerts.ts";
import { matchedSets, nightsBetween, paperSets } from "./recipes.ts";
import { buildFromDownloads, type RemoteOptions } from "./with-downloads.ts";

export interface AlerceDatasetOptions extends RemoteOptions, AlerceOptions {
  /** Either a number for each class, or the objects by name. */
  perClass?: number | undefined;
  oids?: readonly string[] | undefined;
  recipe?: "matched" | "paper" | undefined;
  minProbability?: number | undefined;
  /** Whole MJDs, both included. */
  since?: number | undefined;
  until?: number | undefined;
  matchDays?: number | undefined;
}

const DEFAULT_DAYS = 365;
/** So few that each object is finished before many more are begun. */
const OBJECTS_AT_ONCE = 4;

export function mjdOf(date: Date): number {
  return Math.floor(mjdAt(date.getTime()));
}

/** A fresh dataset from the broker. `skipped` lists the objects that could not be used. */
export async function alerceDataset(
  options: AlerceDatasetOptions,
): Promise<{ dataset: Dataset; skipped: Skipped[] }> {
  const { oids, recipe = "matched", classifierVersion } = options;
  let skipped: Skipped[] = [];
  const dataset = await buildFromDownloads(options, async (builder, downloader, workDir) => {
    const client = new AlerceClient(downloader, options);
    const broker = new BrokerAlerts(client);
    skipped = broker.skipped;
    const asked = oids
      ? await addNamed(builder, broker, oids, options)
      : await addByClass(builder, { client, broker }, options, workDir);
    return {
      name: options.name,
      source: { kind: "alerce", recipe, classifierVersion, ...asked },
      simulated: false,
      labelSource: ALERCE_LABELS,
      labelKind: "classifier",
    };
  });
  return { dataset, skipped };
}

async function addNamed(
  builder: DatasetBuilder,
  broker: BrokerAlerts,
  oids: readonly string[],
  { recipe, onProgress }: AlerceDatasetOptions,
): Promise<object> {
  const fetched = Readable.from(oids)
    .map(
      (oid: string) =>
        (recipe === "paper" ? broker.likeThePaper(oid) : broker.named(oid)).then((alert) => alert ?? false),
      {
        concurrency: OBJECTS_AT_ONCE,
      },
    )
    .filter(Boolean);
  await addEvery(builder, fetched, (done) => onProgress?.(done, oids.length));
  if (builder.size === 0)
    throw new Error(
      `None of the objects could be used. ${broker.skipped[0]?.where}: ${broker.skipped[0]?.problem}.`,
    );
  return { objects: oids.length };
}

async function addByClass(
  builder: DatasetBuilder,
  from: { client: AlerceClient; broker: BrokerAlerts },
  options: AlerceDatasetOptions,
  workDir: string,
): Promise<object> {
  const { perClass = 300, minProbability = 0.8, matchDays = 1, recipe } = options;
  const window = windowOf(options, workDir);
  let [sets, size] = [0, 0];
  async function* alerts() {
    for await (const set of (recipe === "paper" ? paperSets : matchedSets)({
      ...from,
      minProbability,
      window,
      matchDays,
    })) {
      size = set.length;
      yield* set;
      if (++sets === perClass) return;
    }
  }
  await addEvery(builder, alerts(), (done) => options.onProgress?.(done, perClass * size));
  if (sets === perClass)
    return { perClass, minProbability, firstDetected: window, ...(recipe !== "paper" && { matchDays }) };
  const skipped = from.broker.skipped.at(-1);
  throw new Error(
    `The broker has only ${counted(sets, "usable alert")} for each class, not ${perClass}${skipped ? ` (${from.broker.skipped.length} skipped, the last because ${skipped.problem})` : ""}. Lower \`perClass\` or \`minProbability\`, or widen \`since\`, \`until\` or \`matchDays\`; finished downloads are kept.`,
  );
}

function windowOf(
  { since, until, recipe }: AlerceDatasetOptions,
  workDir: string,
): [number, number] | undefined {
  if (recipe === "paper" && since === undefined && until === undefined) return undefined;
  // Noted, so that a job resumed on a later day asks the same questions.
  const noted = join(workDir, "started.json");
  if (!existsSync(noted)) writeJson(noted, mjdOf(new Date()));
  const last = until ?? readJson(noted, z.int()) - 1;
  const first = since ?? (recipe === "paper" ? 0 : last - DEFAULT_DAYS + 1);
  return nightsBetween(first, last);
}
