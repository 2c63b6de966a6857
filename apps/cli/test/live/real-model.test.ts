// A real model, behind the real llama.cpp server.
import { existsSync, globSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { hasRealData, readLines, realData, SIMULATED_SET, serve } from "@aab/testkit";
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
  const { child, output, ended } = start("--serve");
  onTestFinished(() => void child.kill());
  while (child.exitCode === null && output.stdout === "") await sleep(100);
  if (child.exitCode !== null) await skipIfRefused(context, ended);
  const body = JSON.stringify({ content: "<end_of_utterance>" });
  const [endOfTurn] = (
    await (await fetch(new URL("/tokenize", output.stdout), { method: "POST", body })).json()
  ).tokens;
  // The model is too small to call a tool of its own accord, so its first reply is written for it. The server parses that.
  const relay = await serve(async ({ method, url, body }) => {
    const request = method === "POST" ? JSON.parse(body) : undefined;
    if (request?.messages.length === 2) {
      request.messages.push({
        role: "assistant",
        content: '<tool_call>\n{"name": "light_curve", "arguments": {}}\n</tool_call>',
      });
      request.logit_bias = [[endOfTurn, 100]];
    }
    const response = await fetch(new URL(url.pathname, output.stdout), {
      method,
      body: JSON.stringify(request),
    });
    return { status: response.status, body: await response.text() };
  });
  onTestFinished(relay.close);

  await json("dataset", "simulate", "--count", "1", "--out", "curves");
  const { data } = await (await fetch(new URL("/v1/models", output.stdout))).json();
  const model = ["--model", `compatible/${data[0].id}`, "--base-url", `${relay.origin}/v1`];
  await json(
    "run",
    "--dataset",
    "curves",
    ...model,
    "--tools",
    "--max-turns",
    "2",
    "--max-tokens",
    "20",
    "--out",
    "tools",
  );
  const [asked, answered] = readLines(path("tools/replies.jsonl"));
  expect(asked.toolCalls).toMatchObject([{ name: "light_curve" }]);
  expect(answered.step).toBe(1);
  expect(answered.usage.inputTokens - asked.usage.inputTokens).toBeGreaterThan(150);
});

it("gives its opinion as the last stage of triage, and leaves the order alone", async (context) => {
  const { child, output, ended } = start("--serve");
  onTestFinished(() => void child.kill());
  while (child.exitCode === null && output.stdout === "") await sleep(100);
  if (child.exitCode !== null) await skipIfRefused(context, ended);
  const night = [
    "triage",
    hasRealData ? realData("ztf-catalogued/packets") : "simulated",
    "--out",
    "night",
    "--top",
    "3",
  ];
  const plain = await json(night);
  const { data } = await (await fetch(new URL("/v1/models", output.stdout))).json();
  const model = ["--model", `compatible/${data[0].id}`, "--base-url", output.stdout.trim()];
  const { funnel, shortlist } = await json(night, model, "--structured", "--max-tokens", "600", "--ask", "2");
  expect(funnel.asked).toBe(2);
  expect(shortlist.map((target) => ({ ...target, opinion: null }))).toEqual(plain.shortlist);
  expect(shortlist.some(({ opinion }) => opinion?.class && opinion.rationale.key_evidence)).toBe(true);
});
