// A real model, behind the real llama.cpp server.
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { hasRealData, readLines, realData, SIMULATED_SET } from "@aab/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { isListening, startBenchLocal } from "../bench-local.ts";
import { workspace } from "../setup.ts";

vi.setConfig({ testTimeout: 30 * 60_000 });
const { cwd, path, json } = workspace({});
const start = (...args) => startBenchLocal(args, { cwd, env: process.env });

async function skipIfRefused({ skip }, ended) {
  const { stderr } = await ended;
  if (!stderr.includes("The hub refuses every default model")) return;
  console.warn(`Skipping the real model.\n${stderr}`);
  skip();
}

it("answers alerts under the schema, saves its reply on Ctrl-C, resumes and reports", async (context) => {
  const dataset = hasRealData ? "real" : SIMULATED_SET;
  if (hasRealData) {
    const [packets, labels] = [realData("ztf/packets"), realData("ztf/labels.csv")];
    await json("dataset", "import", packets, "--labels", labels, "--out", dataset);
  }
  const args = ["--dataset", dataset, "--limit", "3", "--max-tokens", "600", "--json"];
  const first = start(...args);
  while (first.child.exitCode === null && !first.output.stderr.includes("] 0/3")) await sleep(100);
  if (first.child.exitCode === null) process.kill(-first.child.pid, "SIGINT");
  await skipIfRefused(context, first.ended);
  const stopped = await first.ended;
  expect(stopped.status, stopped.stderr).toBe(130);
  const [dir] = globSync(path("runs/*"));
  expect(readLines(`${dir}/replies.jsonl`)).toHaveLength(1);
  expect(await isListening(JSON.parse(readFileSync(`${dir}/run.json`)).host)).toBe(false);

  const { status, stdout, stderr } = await start(...args).ended;
  expect(status, stderr).toBe(0);
  const [run] = JSON.parse(stdout).runs;
  expect(run).toMatchObject({
    replies: 3,
    variant: { structured: true },
    flags: { unconstrained: 0, contextCut: 0 },
  });
  expect(run.outcomes.ok).toBeGreaterThan(0);
  expect(run.usage.inputTokens.mean).toBeGreaterThan(1000);
  expect(existsSync(path("report/index.html"))).toBe(true);
});

it("leaves no server behind after kill -9", async (context) => {
  const { child, output, ended } = start("--serve");
  onTestFinished(() => void child.kill());
  while (child.exitCode === null && output.stdout === "") await sleep(100);
  if (child.exitCode !== null) await skipIfRefused(context, ended);
  const { host } = new URL(output.stdout);
  expect(await isListening(host)).toBe(true);
  child.kill("SIGKILL");
  await expect.poll(() => isListening(host), { timeout: 30_000 }).toBe(false);
});

it("carries a call, and its result with a plot, through the real server", async (context) => {
  await json("dataset", "simulate", "--count", "1", "--out", "curves");
  // The model is too small to call a tool unasked.
  const call = '<tool_call>\n{"name": "light_curve", "arguments": {}}\n</tool_call>';
  const user = `{{fields}}\n\nRepeat this exactly:\n${call}`;
  writeFileSync(path("call.txt"), `You may call tools.\n=== user message ===\n${user}`);
  const flags = [
    "--tools",
    "--max-turns",
    "2",
    "--prompt",
    "call.txt",
    "--temperature",
    "0",
    "--max-tokens",
    "60",
  ];
  const { ended } = start("--dataset", "curves", "--runs", "tool-runs", ...flags, "--json");
  await skipIfRefused(context, ended);
  const { status, stderr } = await ended;
  expect(status, stderr).toBe(0);
  const [asked, answered] = readLines(globSync(path("tool-runs/*/replies.jsonl"))[0]);
  expect(asked.toolCalls).toMatchObject([{ name: "light_curve" }]);
  expect(answered.step).toBe(1);
  expect(answered.usage.inputTokens - asked.usage.inputTokens).toBeGreaterThan(150);
});
