import { writeFileSync } from "node:fs";
import { answerText, SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { workspace } from "./setup.ts";

it.each(["html", "zooniverse"])(
  "warns of a rationale that names its model in an export as %s",
  async (format) => {
    const { aab, json, path } = workspace({});
    const reply = JSON.parse(answerText("SN"));
    reply["Part B"].alternative_analysis = "As Claude, I doubt that it is an AGN.";
    writeFileSync(
      path("provider.mjs"),
      `export const createProvider = () => ({ complete: async () => ({ text: ${JSON.stringify(JSON.stringify(reply))} }) });`,
    );
    await json(
      "run",
      "--dataset",
      SIMULATED_SET,
      "--model",
      "mine/sonnet",
      "--provider",
      "./provider.mjs",
      "--limit",
      "5",
      "--out",
      "run",
    );
    const { status, stdout, stderr } = await aab(
      "review",
      "export",
      "--dataset",
      SIMULATED_SET,
      "--run",
      "run",
      "--format",
      format,
      "--out",
      "out",
      "--json",
    );
    expect(stderr).toMatch(/Warning: mine\/sonnet.* seems to name itself in 5 rationales.*"Claude"/);
    expect([status, JSON.parse(stdout).warnings.length]).toEqual([0, 1]);
  },
);
