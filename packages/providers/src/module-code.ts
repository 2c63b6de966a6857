// What a custom provider is made of, so that an edit can be noticed.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readJson, sha256 } from "@aab/files";
import { resolve } from "import-meta-resolve";
import * as z from "zod";

const SCRIPT = /\.[cm]?[jt]s$/;
// The text is searched, since Node would show only what has been imported so far. A match in a comment does no harm.
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*(?:\/\*.*?\*\/\s*)?["'`]([^"'`\n]+)["'`]/g;
/** A script that is named in some other way, as a worker's is. */
const NAMED = /["'`](\.\.?\/[^"'`\n]+\.[cm]?[jt]s)["'`]/g;

const manifestSchema = z.object({ name: z.string().optional(), version: z.string().optional() });

function packageOf(path: string): z.infer<typeof manifestSchema> {
  const dir = dirname(path);
  const file = join(dir, "package.json");
  const manifest = existsSync(file) ? readJson(file, manifestSchema) : {};
  return manifest.name !== undefined || dir === path ? manifest : packageOf(dir);
}

/** The files that `import` and `require` would find. The two differ in a package that has a build for each. */
function filesNamed(specifier: string, from: string): string[] {
  const ways = [
    () => fileURLToPath(resolve(specifier, pathToFileURL(from).href)),
    () => createRequire(from).resolve(specifier),
  ];
  return ways.flatMap((find) => {
    try {
      const path = realpathSync(find());
      return statSync(path).isFile() ? path : [];
    } catch {
      return [];
    }
  });
}

/**
 * A hash of the module's file and of each that it imports, by the file's name, and the version of each package
 * that they import. No path and no line ending has a say, so a project can be moved or checked out elsewhere.
 */
export function codeOf(url: string, isPackage: boolean): Record<string, string> {
  const entry = realpathSync(fileURLToPath(url));
  const files = new Set([entry]);
  const parts: [name: string, state: string][] = [];
  const noteVersion = (path: string) => {
    const { name, version } = packageOf(path);
    if (name && version) parts.push([name, version]);
  };
  if (isPackage) noteVersion(entry);
  for (const file of files) {
    const text = readFileSync(file, "latin1").replaceAll("\r\n", "\n");
    parts.push([basename(file), sha256(text).slice(0, 12)]);
    if (file !== entry && !SCRIPT.test(file)) continue;
    const source = Buffer.from(text, "latin1").toString();
    for (const [, specifier = ""] of [...source.matchAll(IMPORTED), ...source.matchAll(NAMED)]) {
      // An upgrade of aab itself is no edit.
      if (isBuiltin(specifier) || specifier.startsWith("@aab/")) continue;
      const isBare = !/^([./#]|file:)/.test(specifier);
      for (const path of filesNamed(specifier, file)) {
        if (isBare) noteVersion(path);
        // A linked package is edited with no new version, so its files count too.
        if (!isBare || !path.split(sep).includes("node_modules")) files.add(path);
      }
    }
  }
  return Object.fromEntries(
    [...Map.groupBy(parts, ([name]) => name)].map(([name, alike]) => [
      name,
      [...new Set(alike.map(([, state]) => state))].join(" "),
    ]),
  );
}
