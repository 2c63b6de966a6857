import { defineConfig } from "vitest/config";
import shared from "../../vitest.config.ts";

const { reporters, testTimeout, hookTimeout } = shared.test ?? {};

// Every browser test runs once in each browser. `--project firefox` picks one.
export default defineConfig({
  test: {
    reporters,
    outputFile: ".test-results/browser.json",
    projects: ["chromium", "firefox"].map((name) => ({
      test: {
        name,
        include: ["test/browser/*.test.ts"],
        provide: { browser: name },
        testTimeout,
        hookTimeout,
        expect: { poll: { timeout: 15_000 } },
      },
    })),
  },
});
