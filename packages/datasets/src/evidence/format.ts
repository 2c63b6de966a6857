import { existsSync } from "node:fs";
import { join } from "node:path";
import { fluxPointSchema, matchSchema } from "@aab/core";
import { readVersioned } from "@aab/core/files";
import * as z from "zod";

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

export const evidenceSourceSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("lightcurve"), ...common }),
  z.object({
    kind: z.literal("catalogues"),
    ...common,
    releasedMjd: z.number(),
    radiusArcsec: z.number().positive(),
    /** It lists objects of some types only, so that being in it is itself a type. */
    isOfTypes: z.boolean(),
  }),
]);
export type EvidenceSource = z.infer<typeof evidenceSourceSchema>;

/** A line of a source's file. It begins with the alert's `id`, and is there even if nothing was found. */
export const evidenceLineSchema = z.object({
  lightCurve: z.array(fluxPointSchema).default([]),
  /** `values` are measurements alone. What a row says that the source is goes in `types`. */
  matches: z
    .array(
      matchSchema.omit({ catalogue: true }).extend({ types: z.record(z.string(), z.string()).optional() }),
    )
    .default([]),
});
export type EvidenceLine = z.output<typeof evidenceLineSchema>;

/** What has been frozen in a dataset's folder. */
export function evidenceSources(dir: string): EvidenceSource[] {
  const path = join(dir, EVIDENCE_FOLDER, SOURCES_FILE);
  if (!existsSync(path)) return [];
  return readVersioned(path, EVIDENCE_FORMAT_VERSION, z.object({ sources: z.array(evidenceSourceSchema) }))
    .sources;
}
