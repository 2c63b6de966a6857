import { defineConfig } from "vitest/config";

// For the tests that need a broker, a model or an install: one file at a time, each in a new process.
export default defineConfig({
  test: {
    root: process.cwd(),
    include: ["test/**/*.test.ts"],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ["default", "json"],
  },
});
