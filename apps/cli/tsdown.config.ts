import { defineConfig } from "tsdown";
import { NODE_BUNDLE } from "../../scripts/node-bundle.ts";

export default defineConfig({
  ...NODE_BUNDLE,
  entry: {
    index: "src/index.ts",
    "chunks/drawing-thread": "../../packages/imaging/dist/drawing-thread.js",
    "chunks/scoring-thread": "../../packages/triage/dist/scoring-thread.js",
  },
  dts: false,
  copy: [
    { from: "../../packages/prompts/templates", to: "dist" },
    { from: "../../fixtures/simulated", to: "dist" },
    { from: "../report/dist/client/*", to: "dist/client" },
    { from: "../../packages/review/dist/client/*", to: "dist/client" },
    { from: "../scan/dist/client/*", to: "dist/client" },
    // The pages' scripts are not modules, unlike the rest of this package.
    { from: "page-scripts.json", to: "dist/client", rename: "package.json" },
  ],
});
