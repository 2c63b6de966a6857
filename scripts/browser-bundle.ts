import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Rolldown } from "tsdown";

/** Writes the kit's style and then the page's own as one file. */
const style = (name: string): Rolldown.Plugin => ({
  name: "style",
  generateBundle() {
    const own = resolve(`client/${name}.css`);
    const sheets = [createRequire(own).resolve("@aab/ui/kit.css"), own];
    const source = sheets.map((path) => readFileSync(path, "utf8")).join("\n");
    this.emitFile({ type: "asset", fileName: `${name}.css`, source });
  },
});

/** tsdown's settings for a script that runs in a reader's browser. It is a classic script, since a page opened from disk cannot load modules. */
export function browserBundle(name: string) {
  return {
    entry: `client/${name}.tsx`,
    outDir: "dist/client",
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    dts: false,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    outputOptions: {
      entryFileNames: `${name}.js`,
      postBanner: "/*! Includes Preact, © Jason Miller, under the MIT licence. */",
    },
    plugins: [style(name)],
  };
}
