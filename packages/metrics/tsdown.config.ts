import { defineConfig } from "tsdown";
import { licences } from "../../scripts/node-bundle.ts";

// stdlib's distributions are inlined, since installing them takes over 200 packages.
export default defineConfig({
  entry: "src/index.ts",
  outDir: "bundle",
  dts: true,
  fixedExtension: false,
  platform: "neutral",
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  deps: { onlyBundle: false },
  plugins: [licences],
});
