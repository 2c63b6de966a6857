import { answerText, SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { runArgs, SPECS, startServer, workspace } from "./setup.ts";

it("prints the estimate once on stderr in each command that buys, and leaves stdout to the JSON", async () => {
  const server = await startServer({ reply: () => answerText("SN", { scores: [1, 1, 1] }) });
  const { aab } = workspace();
  const at = ["--base-url", server.baseUrl("openai")];
  const model = ["--model", SPECS.openai, ...at];
  for (const args of [
    [...runArgs(server), "--limit", "2"],
    ["bench", ...model, "--limit", "2"],
    ["second-pass", "run", ...at],
    ["judge", "run", ...model],
    ["triage", SIMULATED_SET, "--out", "night", "--top", "2", "--ask", "2", ...model],
  ]) {
    const { stdout, stderr } = await aab(args, "--json");
    expect(JSON.parse(stdout)).toBeTypeOf("object");
    expect(stderr.match(/2 requests. Estimated cost: about \$.*no ceiling; --max-cost/g)).toHaveLength(1);
    expect((await aab(args)).stderr).not.toContain("Estimated");
  }
});
