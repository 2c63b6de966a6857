import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fluxPointSchema, matchSchema } from "@aab/core";
import { readVersioned } from "@aab/files";
import * as z from "zod";
import { LinesById } from "../storage/lines-by-id.ts";
import { refuseLink } from "../storage/links.ts";

/** In a dataset's folder. It is outside `inputsHash`, and holds more than any run may see. */
export const EVIDENCE_FOLDER = "evidence";
export const SOURCES_FILE = "sources.json";
export const EVIDENCE_FORMAT_VERSION = 1;

const common = {
  /** For a catalogue, this is what a model is told. */
  name: z.string(),
  /** In the evidence folder, with a line for each alert. */
  file: z.string().regex(/^[a-z0-9][a-z0-9-]*\.jsonl$/),
  /** The host or the file's name that it came from. */
  from: z.string(),
  frozenAt: z.string(),
};

const evidenceSourceSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("lightcurve"),
    ...common,
    /** For Rubin: all the forced photometry was asked for. Without this, the broker may have cut it short. */
    allForced: z.literal(true).optional(),
  }),
  z.object({
    kind: z.literal("catalogues"),
    ...common,
    releasedMjd: z.number(),
    radiusArcsec: z.number().positive(),
    /** It lists objects of some types only, so that being in it is itself a type. */
    isOfTypes: z.boolean(),
    /** Of a local table, by which it is known under another name. */
    fingerprint: z.string().optional(),
  }),
]);
export type EvidenceSource = z.infer<typeof evidenceSourceSchema>;

/** A line of a source's file. It begins with the alert's `id`, and is there even if nothing was found. */
export const evidenceLineSchema = z.object({
  lightCurve: z.array(fluxPointSchema).default([]),
  /** Detections that raised no alert, and were published only in a later one's history. */
  recovered: z.array(fluxPointSchema).default([]),
  /** `values` are measurements alone. What a row says that the source is goes in `types`. */
  matches: z
    .array(
      matchSchema.omit({ catalogue: true }).extend({ types: z.record(z.string(), z.string()).optional() }),
    )
    .default([]),
  /** When it was frozen, if not when its source says. */
  frozenAt: z.string().optional(),
});
export type EvidenceLine = z.output<typeof evidenceLineSchema>;

export function hasAny(line: EvidenceLine | undefined): boolean {
  return (
    line !== undefined && [line.lightCurve, line.recovered, line.matches].some((list) => list.length > 0)
  );
}

/** What has been frozen in a dataset's folder. */
export function evidenceSources(dir: string): EvidenceSource[] {
  const folder = join(dir, EVIDENCE_FOLDER);
  refuseLink(folder);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) refuseLink(join(folder, name));
  const path = join(folder, SOURCES_FILE);
  if (!existsSync(path)) return [];
  return readVersioned(path, EVIDENCE_FORMAT_VERSION, z.object({ sources: z.array(evidenceSourceSchema) }))
    .sources;
}

/** The paths of the finished files, from the dataset's folder. */
export function evidenceFiles(dir: string): string[] {
  const files = evidenceSources(dir).map(({ file }) => file);
  return (files.length > 0 ? [SOURCES_FILE, ...files] : []).map((file) => join(EVIDENCE_FOLDER, file));
}

export function evidenceLines(dir: string, { file }: Pick<EvidenceSource, "file">): LinesById<EvidenceLine> {
  return new LinesById(join(dir, EVIDENCE_FOLDER, file), evidenceLineSchema);
}
