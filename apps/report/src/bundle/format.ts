import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { filesUnder, hashOfFile } from "@aab/files";
import * as z from "zod";

export const BUNDLE_FORMAT_VERSION = 1;
export const LIST_FILE = "bundle.json";
export const METHODS_FILE = "methods.txt";
export const CITATION_FILE = "citation.bib";
export const REPORT_FOLDER = "report";

export const listSchema = z.object({
  formatVersion: z.literal(BUNDLE_FORMAT_VERSION),
  toolVersion: z.string(),
  /** The SHA-256 of each file, by its path in the bundle. */
  files: z.record(z.string(), z.string()),
});
export type BundleList = z.infer<typeof listSchema>;

/** What Windows and macOS leave in a folder that someone has opened or zipped. */
const LITTER = /(^|\/)(Thumbs\.db|desktop\.ini|__MACOSX)(\/|$)/i;

/** The hashes of all that a bundle vouches for. Its reader may keep other things beside them. */
export function hashesIn(dir: string): BundleList["files"] {
  const present = (names: string[]) => names.map((name) => join(dir, name)).filter(existsSync);
  function* files() {
    yield* present([METHODS_FILE, CITATION_FILE]);
    for (const folder of present(["runs", "datasets", REPORT_FOLDER])) yield* filesUnder(folder);
  }
  return Object.fromEntries(
    files()
      .map((file) => [relative(dir, file).split(sep).join("/").normalize(), file] as const)
      .filter(([path]) => !LITTER.test(path))
      .map(([path, file]) => [path, hashOfFile(file)]),
  );
}

export function runsOf(dir: string): string[] {
  const folder = join(dir, "runs");
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && !LITTER.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort();
}
