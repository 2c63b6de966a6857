import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown, UserConfig } from "tsdown";

/** Writes the licence of every package that ended up in the bundle. */
export const licences: Rolldown.Plugin = {
  name: "licences",
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const packages = new Set(
      modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
    );
    const notices = [...packages].map((dir) => {
      const { name, version, license } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
      const texts = readdirSync(dir)
        .filter((file) => /^(licen[cs]e|notice)/i.test(file))
        .map((file) => readFileSync(join(dir, file), "utf8"));
      return { title: `## ${name} ${version} (${license ?? "see below"})`, text: texts.join("\n\n") };
    });
    const sharingText = [...Map.groupBy(notices, ({ text }) => text)].map(([text, group]) =>
      [...group.map(({ title }) => title).sort(), "", text].join("\n"),
    );
    this.emitFile({
      type: "asset",
      fileName: "THIRD-PARTY-LICENCES.txt",
      source: sharingText.sort().join("\n\n"),
    });
  },
};

/**
 * tsdown's settings for a package that users install. All but its own `dependencies` is inlined. That lets it
 * install from a tarball or a git URL, and saves finding and reading a thousand small files at each start.
 * Code in `chunks` finds its files one folder up, as it does from a package's own `dist`.
 */
export const NODE_BUNDLE: UserConfig = {
  fixedExtension: false,
  // Names are kept, so that a stack trace can be read.
  minify: { mangle: false, compress: false, codegen: { removeWhitespace: true } },
  deps: { onlyBundle: false },
  // Picks a sibling's own modules over its bundle, so that nothing is inlined twice.
  inputOptions: { resolve: { conditionNames: ["aab-workspace", "node", "import", "default"] } },
  outputOptions: { chunkFileNames: "chunks/[name]-[hash].js" },
  plugins: [licences],
};
