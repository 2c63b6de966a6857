import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { resolveModel } from "@aab/providers";
import { answerText, readLines } from "@aab/testkit";
import { expect, it } from "vitest";
import { leaderboards, loadRun } from "../src/index.ts";
import { run } from "./setup.ts";

async function runOf(complete, options = {}) {
  const settings = resolveModel({ model: "paper/qwen3.5-4b-nothink" });
  return (
    await run((_, prompt) => complete(prompt), { settings, limit: 3, policy: { retries: 0 }, ...options })
  ).dir;
}
const scoreOf = (dir) => leaderboards([loadRun(dir)])[0].entries[0].score;
const answer = () => ({ text: answerText("SN") });

it("an answer that vLLM filed as reasoning is scored, and is no thinking", async () => {
  const { outcomes, flags } = scoreOf(await runOf(() => ({ text: "", reasoning: answerText("SN") })));
  expect([outcomes.ok, flags.inReasoning, flags.unwantedReasoning]).toEqual([3, 3, 0]);
});

it("reasoning that the server did not count is not zero tokens", async () => {
  const { usage } = scoreOf(
    await runOf(() => ({ ...answer(), reasoning: "Hm.", usage: { inputTokens: 9, outputTokens: 9 } })),
  );
  expect([usage.outputTokens.n, usage.reasoningTokens.n]).toEqual([3, 0]);
});

it("a stored empty reply keeps its run from being ranked", async () => {
  let calls = 0;
  const dir = await runOf(() => (++calls < 3 ? answer() : { text: "" }));
  const { id } = readLines(join(dir, "plan.jsonl"))[2];
  const stored = { id, repeat: 0, text: "", latencyMs: 1, costUsd: null, receivedAt: null };
  appendFileSync(join(dir, "replies.jsonl"), `${JSON.stringify(stored)}\n`);
  expect(scoreOf(dir)).toMatchObject({ complete: true, flags: { blank: 1 }, rank: null });
});

it("a structured run is ranked apart, and not at all if the server ignored the schema", async () => {
  const held = await runOf(({ schema }) => (schema ? answer() : { text: "No schema." }), {
    structured: true,
  });
  const boards = leaderboards([loadRun(held), loadRun(await runOf(answer))]);
  expect(boards.map(({ entries }) => entries.map(({ score }) => score.rank?.best))).toEqual([[1], [1]]);
  expect(loadRun(held).info.formatVersion).toBe(2);
  expect(scoreOf(await runOf(() => ({ text: "Prose." }), { structured: true }))).toMatchObject({
    flags: { unconstrained: 1 },
    rank: null,
  });
});

it("a whole answer whose tokens total 2,048 by chance was not cut", async () => {
  const dir = await runOf(() => ({ ...answer(), usage: { inputTokens: 1848, outputTokens: 200 } }));
  expect(scoreOf(dir).flags.contextCut).toBe(0);
});
