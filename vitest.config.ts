import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isWorkspace = process.cwd() === import.meta.dirname;

/** A fresh clone has no timings to sort by, and one of these started late would leave the other cores idle. */
const LONGEST =
  /\/(real-alerts|resilience|official|ceiling\.property|classifier|unwritable|enrich)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

// From the root, this tests every package in one pool of workers. From a package's folder, it tests that one.
export default defineConfig({
  test: {
    root: process.cwd(),
    include: [isWorkspace ? "{apps,packages}/*/test/**/*.test.ts" : "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/test/{browser,inspect,install,kafka,live,tom}/**"],
    // A spare worker keeps the cores busy while a test waits.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Loading and warming up the libraries again for each file costs more than most files' tests.
    isolate: false,
    // Every core is busy already, so fewer collections on one thread are the cheapest.
    execArgv: [
      "--no-flush-bytecode",
      "--single-threaded-gc",
      "--min-semi-space-size=32",
      "--initial-old-space-size=512",
    ],
    sequence: { sequencer: LongestFirst },
    globalSetup: ["vitest.scratch.ts", "vitest.notice.ts"].map((file) => join(import.meta.dirname, file)),
    setupFiles: [join(import.meta.dirname, "vitest.setup.ts")],
    server: {
      deps: {
        // Node runs these itself, since Vite's imports slow down loops. Node cannot read the JSX in review.
        external: [/\/(apps|packages)\/[^/]+\/(dist|bundle)\//, /\/packages\/(?!review)[^/]+\/src\/.*\.ts$/],
      },
    },
    env: { AAB_TEST_WARM_CLI: "1" },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ["minimal", "json"],
    outputFile: ".test-results/test.json",
  },
});
