import { defineConfig } from "vitest/config";

// Shared by every package; each runs it from its own folder.
export default defineConfig({
  test: {
    root: process.cwd(),
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ["default", "json"],
    outputFile: ".test-results/test.json",
  },
});
