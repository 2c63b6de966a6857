import { writeFileSync } from "node:fs";
import { isOfficialContent } from "../folder/official.ts";
import { type Manifest, readManifest } from "../import/manifest.ts";
import type { HubFile } from "./hub.ts";

export const MANIFEST_NAME = "manifest_benchmark_final.csv";
/** The authors' file as the Hub would list it: by its git object ID, or in LFS by its SHA-256. */
const LISTED_HASHES = [
  "7f68f2b8f11f684e76f01c0c8af6236e6902daa0",
  "5f1294e46ecd79e9c67a80ec35acd023644deaf06865fcd6e7e30a9021413c5f",
];
const MANIFEST_BYTES = 955_055;
const MOST_TABLES_TRIED = 10;

const sizeOf = (file: HubFile) => (file.lfs ?? file).size;

/**
 * The manifest among a repository's files: by its listed hash, then by its name, and last by its content,
 * in case it was both renamed and saved again. Each file that is read passes through `scratchFile`.
 */
export async function findManifest(
  files: readonly HubFile[],
  download: (file: HubFile) => Promise<Buffer>,
  scratchFile: string,
): Promise<Manifest | null> {
  const known =
    files.find((file) => LISTED_HASHES.includes((file.lfs ?? file).oid)) ??
    files.find(({ path }) => path.split("/").at(-1) === MANIFEST_NAME);
  if (known) {
    writeFileSync(scratchFile, await download(known));
    return readManifest(scratchFile);
  }
  const distance = (file: HubFile) => Math.abs(sizeOf(file) - MANIFEST_BYTES);
  const tables = files
    .filter((file) => /\.(csv|tsv)$/i.test(file.path) && distance(file) < 4 * MANIFEST_BYTES)
    .sort((a, b) => distance(a) - distance(b));
  for (const table of tables.slice(0, MOST_TABLES_TRIED)) {
    writeFileSync(scratchFile, await download(table));
    const manifest = await ifOfficial(scratchFile);
    if (manifest) return manifest;
  }
  return null;
}

async function ifOfficial(path: string): Promise<Manifest | null> {
  try {
    const manifest = await readManifest(path);
    const alerts = manifest.rows.flatMap((row) => ("alert" in row ? row.alert : []));
    return isOfficialContent(alerts) ? manifest : null;
  } catch {
    // A table of something else.
    return null;
  }
}
