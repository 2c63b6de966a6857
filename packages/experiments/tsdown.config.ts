import { defineConfig } from "tsdown";
import { NODE_BUNDLE } from "../../scripts/node-bundle.ts";
import manifest from "./package.json" with { type: "json" };

// Each export has its own modules for this workspace, and a bundle for everyone else.
const entries = Object.values(manifest.exports).map(({ "aab-workspace": built, default: bundled }) => [
  bundled.replace(/^\.\/bundle\/|\.js$/g, ""),
  built.replace("./dist/", "src/").replace(/\.js$/, ".ts"),
]);

export default defineConfig({
  ...NODE_BUNDLE,
  entry: Object.fromEntries(entries),
  outDir: "bundle",
  dts: true,
  copy: [{ from: "../prompts/templates", to: "bundle" }],
});
