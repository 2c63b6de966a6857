import { defineConfig } from "tsdown";

// Workspace packages are inlined, so that the CLI installs from a tarball or a git URL. Code in
// dist/chunks finds its files one folder up, as it does from a package's own dist.
export default defineConfig({
  entry: "src/index.ts",
  dts: false,
  fixedExtension: false,
  outputOptions: { chunkFileNames: "chunks/[name]-[hash].js" },
  copy: [
    { from: "../../packages/prompts/templates", to: "dist" },
    { from: "../../fixtures/simulated", to: "dist" },
  ],
});
