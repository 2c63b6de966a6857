import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readLines } from "./scratch.ts";

const alertSchema = z.object({
  oid: z.string(),
  label: z.string(),
  montage: z.string(),
  metadata: z.record(z.string(), z.unknown()),
});

/** A dataset folder laid out as the authors' repository is: the manifest first, then the montages. */
export function hubFilesOf(dataset: string): Record<string, Buffer> {
  const alerts = z.array(alertSchema).parse(readLines(join(dataset, "alerts.jsonl")));
  const rows = alerts.map(({ oid, label, metadata }) => ({ oid, target_class: label, ...metadata }));
  const manifest = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]
    .map((cells) => `${cells.join()}\n`)
    .join("");
  return Object.fromEntries([
    ["data/manifest_benchmark_final.csv", Buffer.from(manifest)],
    ...alerts.map(({ oid, label, montage }) => [
      `stamps_llm_updated/${label}/${oid}/montage.png`,
      readFileSync(join(dataset, montage)),
    ]),
  ]);
}
