import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { workspaceRoot } from "@aab/testkit";
import { expect, it } from "vitest";
import { flagsOf } from "../src/flags.ts";
import { createProgram } from "../src/main.ts";
import { guardOutput, withFlags } from "../src/terminal/output.ts";

const program = createProgram();

it("an option of any command is printed as its flag, and other words stay as they are", () => {
  guardOutput(program, []);
  expect(withFlags("`maxCost`, `perClass`, `excludeRater`, `promptOnly`; `manySteps`, `magpsf`")).toBe(
    "--max-cost, --per-class, --exclude-rater, --prompt-only; `manySteps`, `magpsf`",
  );
});

it("no library names one of our flags", () => {
  const flags = flagsOf(program);
  const files = globSync("packages/*/src/**/*.{ts,tsx}", { cwd: workspaceRoot }).filter(
    (file) => !file.startsWith("packages/testkit/"),
  );
  expect(files.length).toBeGreaterThan(100);
  // A stylesheet's variables look like flags.
  const named = files.flatMap((file) =>
    (readFileSync(join(workspaceRoot, file), "utf8").match(/(?<![\w-]|var\()--[a-z][a-z-]*(?![\w:-])/g) ?? [])
      .filter((flag) => flags.has(flag))
      .map((flag) => `${file}: ${flag}`),
  );
  expect(named, "Write the option in backticks, and the CLI prints its flag").toEqual([]);
});
