// pnpm release: sets the versions and writes the changelogs.
// Changesets bumps a changed package's dependents, but cannot see that a bundle inlines it.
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

const changed = namesIn(read(".changeset/*.md"), /^["']@aab\/([\w-]+)["']:/gm);
for (const bundle of BUNDLES.filter((name) => !changed.has(name))) {
  const inlined = [...inlinedBy(bundle)]
    .filter((name) => changed.has(name))
    .map((name) => `\`@aab/${name}\``);
  if (inlined.length > 0)
    writeFileSync(
      `.changeset/inlined-by-${bundle}.md`,
      `---\n"@aab/${bundle}": patch\n---\n\nHas the changes to ${inlined.join(", ")}.\n`,
    );
}
execFileSync(join("node_modules", ".bin", "changeset"), ["version"], { stdio: "inherit" });
