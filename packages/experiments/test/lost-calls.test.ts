import { answerText, readLines, serve } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { execute, firstPass, leaderboards, loadRun } from "../src/index.ts";
import { askServer, dataset, SPECS, scratch, settingsOf, startServer } from "./setup.ts";

const IN_TEXT = "<tool_call>\n<function=light_curve>\n</function>\n</tool_call>";
const scoreOf = (dir) => leaderboards([loadRun(dir)])[0].entries[0].score;
const options = { api: "compatible", tools: true, concurrency: 1 };

it("a server that leaves every call in the text is stopped, and no alert is scored", async () => {
  const server = await startServer({ reply: () => IN_TEXT });
  const { stopReason, score, dir } = await askServer(server, options);
  expect([server.requests.length, score.replies, score.flags.lostCalls]).toEqual([5, 0, 5]);
  expect([stopReason, readLines(`${dir}/set-aside.jsonl`)[0].text]).toEqual([
    expect.stringContaining("--tool-call-parser"),
    IN_TEXT,
  ]);
});

it.each([
  ["is not ranked if no call was ever read", answerText("SN"), false],
  ["is ranked once the server reads calls", [{ name: "light_curve" }], true],
])("a run that is asked again after a lost call %s", async (_, next, isRanked) => {
  const server = await startServer({ reply: ({ index }) => [IN_TEXT, next][index] ?? answerText("SN") });
  const again = { ...options, limit: 2, out: scratch.path() };
  expect((await askServer(server, again)).score.outcomes).toMatchObject({ ok: 1, pending: 1 });
  const { complete, rank } = scoreOf((await askServer(server, again)).dir);
  expect([complete, rank !== null]).toEqual([true, isRanked]);
});

it("a stored reply that is a call in text still counts, and keeps its run from being ranked", async () => {
  const study = firstPass({
    dataset,
    settings: settingsOf("model"),
    toolVersion: "0",
    tools: true,
    limit: 2,
  });
  const connect = async () => ({ supportsTools: true, complete: async () => ({ text: IN_TEXT }) });
  const { dir } = await execute(study, { connect, out: scratch.path() });
  expect(scoreOf(dir)).toMatchObject({ replies: 2, flags: { lostCalls: 2 }, rank: null });
});

it("a malformed call in the text costs a turn", async () => {
  const server = await startServer();
  const message = { content: '<tool_call>{"name": "light_curve"' };
  const seen = [];
  const loopback = await serve(({ body }) => {
    seen.push(JSON.parse(body).messages.at(-1).content);
    return { body: { choices: [{ finish_reason: "stop", message }] } };
  });
  onTestFinished(loopback.close);
  const { score } = await askServer(server, { ...options, baseUrl: loopback.origin, maxTurns: 3, limit: 1 });
  expect([seen.length, seen[1], score.outcomes.truncated, score.flags.lostCalls]).toEqual([
    3,
    expect.stringContaining("could not be read"),
    1,
    0,
  ]);
});

it("a number in quotes is read", async () => {
  const call = { name: "look_at_stamp", arguments: { stamp: "science", zoom: "3" } };
  const server = await startServer({ reply: ({ index }) => (index === 0 ? [call] : answerText("SN")) });
  await askServer(server, { ...options, limit: 1 });
  expect(server.requests[1].turns[0].texts).toEqual([expect.stringContaining("science panel at zoom 3")]);
});

it.each([
  ["", { missingReasoning: 2 }, false],
  ["<think>Hm.</think>", { missingReasoning: 0 }, true],
])("a structured run that was to reason, and begins %j, has %j", async (thinking, flags, isRanked) => {
  const server = await startServer({ reply: () => thinking + answerText("SN") });
  const { dir } = await askServer(server, { api: "compatible", reasoning: "on", structured: true, limit: 2 });
  expect([scoreOf(dir).flags, scoreOf(dir).rank !== null]).toMatchObject([flags, isRanked]);
});

it("a structured run whose answers are filed and counted as reasoning did not reason", async () => {
  const message = { content: "", reasoning_content: answerText("SN") };
  const usage = { prompt_tokens: 3000, completion_tokens: 200, reasoning_tokens: 200 };
  const loopback = await serve(() => ({ body: { choices: [{ finish_reason: "stop", message }], usage } }));
  onTestFinished(loopback.close);
  const entry = { api: "compatible", baseUrl: loopback.origin, reasoning: "on", structured: true, limit: 2 };
  expect((await askServer(await startServer(), entry)).score.flags.missingReasoning).toBe(2);
});

it("a batch leaves an alert pending whose call is in the text", async () => {
  const server = await startServer({ reply: ({ index }) => (index === 0 ? answerText("SN") : IN_TEXT) });
  const { score } = await askServer(server, { api: "google", tools: true, batch: true, limit: 2 });
  expect(score.outcomes).toMatchObject({ ok: 1, pending: 1 });
});

it("Gemini's malformed call costs its prompt's tokens", async () => {
  const body = {
    candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }],
    usageMetadata: { promptTokenCount: 3000, totalTokenCount: 3000 },
  };
  const loopback = await serve(() => ({ body }));
  onTestFinished(loopback.close);
  const prices = { [SPECS.google]: { input: 1000, output: 1000 } };
  const entry = { api: "google", baseUrl: loopback.origin, tools: true, maxTurns: 2, limit: 1, prices };
  expect((await askServer(await startServer(), entry)).score.spending).toMatchObject({
    knownUsd: 6,
    maybeUsd: 0,
  });
});

it("a run under a ceiling goes on when its first reply is a bad call with no token count", async () => {
  const refusal = { status: 400, body: { error: { code: "tool_use_failed", message: "No." } } };
  const choices = [{ finish_reason: "stop", message: { content: answerText("SN") } }];
  const answer = { body: { choices, usage: { prompt_tokens: 3000, completion_tokens: 200 } } };
  const loopback = await serve(({ body }) => (JSON.parse(body).messages.length === 2 ? refusal : answer));
  onTestFinished(loopback.close);
  const prices = { [SPECS.compatible]: { input: 1, output: 1 } };
  const entry = { ...options, baseUrl: loopback.origin, limit: 2, prices, maxCost: 5 };
  expect((await askServer(await startServer(), entry)).score.outcomes.ok).toBe(2);
});
