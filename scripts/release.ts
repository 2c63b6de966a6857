// pnpm release: sets the versions and writes the changelogs.
// Changesets bumps a changed package's dependents, but cannot see that a bundle inlines it.
// So each bundle is added to the changesets of what it inlines, and its changelog tells of those too.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUNDLES = ["cli", "experiments", "metrics"];

const read = (pattern: string) => globSync(pattern).map((file) => readFileSync(file, "utf8"));
const namesIn = (texts: string[], pattern: RegExp) =>
  new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => String(name))));

/** Every package that this one imports, directly or not. */
function inlinedBy(bundle: string): Set<string> {
  const found = new Set([bundle]);
  for (const name of found) {
    const sources = read(`{apps,packages}/${name}/{src,client}/**/*.{ts,tsx}`);
    for (const imported of namesIn(sources, /(?:from |import\()"@aab\/([\w-]+)/g)) found.add(imported);
  }
  return found;
}

const changesets = globSync(".changeset/*.md");
if (changesets.length === 0) {
  console.error('No changeset is pending. Describe each change with "pnpm changeset".');
  process.exit(1);
}
for (const bundle of BUNDLES) {
  const inlined = inlinedBy(bundle);
  for (const file of changesets) {
    const text = readFileSync(file, "utf8");
    const changed = namesIn([text], /^["']@aab\/([\w-]+)["']:/gm);
    if (!changed.has(bundle) && !changed.isDisjointFrom(inlined))
      writeFileSync(file, text.replace(/^---\r?\n/, `---\n"@aab/${bundle}": patch\n`));
  }
}
execFileSync(join("node_modules", ".bin", "changeset"), ["version"], { stdio: "inherit" });
