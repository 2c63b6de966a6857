// Faults that people have reported of model APIs, from the request to the score.
import { answerText, errorResponse, readLines, responseBody } from "@aab/testkit";
import { expect, it } from "vitest";
import { expectCleanFailure, runArgs, startServer, workspace } from "./setup.ts";

async function runWith(api, intercept, ...flags) {
  const server = await startServer({ intercept });
  const { aab, path } = workspace();
  const ended = await aab(runArgs(server, { api }), "--limit", "2", "--json", ...flags);
  return { ...ended, server, path, score: JSON.parse(ended.stdout), text: () => aab("score", "run") };
}
const chat =
  (message, finish_reason = "stop", usage = undefined) =>
  ({ model }) => ({ body: { model, choices: [{ message, finish_reason }], usage } });

it.each([
  ["compatible", [{ body: { error: { code: 502, message: "upstream" } } }, { body: { choices: null } }]],
  ["compatible", [{ body: "\n\n\n" }, { body: '{"id": "gen-1", "choi' }]],
  [
    "anthropic",
    ["api_error", "overloaded_error"].map((type) => ({
      headers: { "content-type": "text/event-stream" },
      body: `event: error\ndata: {"error":{"type":"${type}","message":"Overloaded"}}\n\n`,
    })),
  ],
])("a 200 that is no reply is asked again (%s, %#)", async (api, bad) => {
  const { status, score, server } = await runWith(api, ({ index }) => bad[index]);
  expect([status, score.outcomes.ok, server.requests.length]).toEqual([0, 2, 4]);
});

it("a spent daily quota stops the run, which can be resumed", async () => {
  const quota = errorResponse(429, "Quota", {
    details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel-FreeTier" }] }],
  });
  const server = await startServer({ intercept: ({ index }) => (index === 3 ? quota : undefined) });
  const { aab, json } = workspace();
  expectCleanFailure(
    await aab(runArgs(server, { api: "google" }), "--concurrency", "1"),
    /daily quota.*Pending: 47.*same command again/,
  );
  expect([(await json(runArgs(server, { api: "google" }))).received, server.requests.length]).toEqual([
    47, 51,
  ]);
});

it("Gemini thinking to its cap is truncated, not refused", async () => {
  const body = {
    candidates: [{ finishReason: "MAX_TOKENS" }],
    usageMetadata: { promptTokenCount: 3000, thoughtsTokenCount: 2048 },
  };
  const { score } = await runWith("google", () => ({ body }), "--reasoning", "high", "--max-tokens", "2048");
  expect([score.outcomes.truncated, score.usage.outputTokens.mean, score.flags.contextCut]).toEqual([
    2, 2048, 0,
  ]);
});

it("only the content is parsed, and the reasoning is kept beside it", async () => {
  const { score, path } = await runWith(
    "compatible",
    chat({ reasoning: answerText("bogus"), content: "I cannot say." }),
    "--reasoning",
    "on",
  );
  expect([score.outcomes.unparsable, score.flags.unwantedReasoning]).toEqual([2, 0]);
  expect(readLines(path("run/replies.jsonl"))[0]).toMatchObject({
    reasoning: answerText("bogus"),
    servedModel: "Qwen/Qwen3.5-4B",
    latencyMs: expect.any(Number),
  });
});

it.each(["openai", "anthropic", "google", "compatible"])(
  "with retries off, %s gets exactly one request",
  async (api) => {
    const { status, server } = await runWith(
      api,
      () => errorResponse(429, "Slow down"),
      "--retries",
      "0",
      "--limit",
      "1",
    );
    expect([status, server.requests.length]).toEqual([1, 1]);
  },
);

it("a stalled call ends", async () => {
  const { status, server } = await runWith(
    "openai",
    ({ index }) => (index === 0 ? "stall" : undefined),
    "--timeout",
    "2",
    "--limit",
    "1",
  );
  expect([status, server.requests.length]).toEqual([0, 2]);
});

it.each([
  [{ reasoning: "Hm.", content: answerText("SN") }, 2],
  [{ content: `Hm.</think>${answerText("SN")}` }, 2],
  [{ content: `<think>\n\n</think>${answerText("SN")}` }, 0],
])("reasoning in a no-think run is flagged (%#)", async (message, flagged) => {
  const { score, text } = await runWith("compatible", chat(message));
  expect([score.flags.unwantedReasoning, (await text()).stdout.includes("mislabelled")]).toEqual([
    flagged,
    flagged > 0,
  ]);
});

it.each(["stop", "length"])("a context cut at 4,096 tokens is the server's fault (%s)", async (finish) => {
  const { score, text } = await runWith(
    "compatible",
    chat({ content: "{" }, finish, { prompt_tokens: 3900, completion_tokens: 196, total_tokens: 4096 }),
  );
  expect([score.flags.contextCut, (await text()).stdout]).toEqual([
    2,
    expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
  ]);
});

it("thinking that uses the whole cap is counted apart from wrong answers", async () => {
  const { score } = await runWith(
    "compatible",
    chat({ content: "", reasoning_content: "Hm. ".repeat(999) }, "length", {
      prompt_tokens: 3000,
      completion_tokens: 20000,
    }),
    "--reasoning",
    "on",
  );
  expect(score).toMatchObject({
    outcomes: { truncated: 2 },
    all: { accuracy: { n: 2 } },
    answered: { accuracy: { n: 0 } },
    flags: { contextCut: 0 },
  });
});

it("a retired name served by another model stops the run", async () => {
  const result = await runWith("compatible", () => ({
    body: responseBody("compatible", "moonshotai/Kimi-K3", answerText("SN")),
  }));
  expectCleanFailure(result, /Kimi-K3/);
  expect([result.score.replies, readLines(result.path("run/set-aside.jsonl"))[0].servedModel]).toEqual([
    0,
    "moonshotai/Kimi-K3",
  ]);
});

it("an Azure deployment may answer under its model's name", async () => {
  const server = await startServer({
    intercept: () => ({ body: responseBody("compatible", "gpt-4o-2024-08-06", answerText("SN")) }),
  });
  const { aab, json } = workspace();
  const args = [...runArgs(server, { api: "compatible" }), "--limit", "3"];
  const stopped = await aab(args, "--model", "compatible/sky-lab-1");
  expectCleanFailure(stopped, /--adopt.*--model-id gpt-4o-2024-08-06/);
  expect(stopped.stderr).not.toContain("same command");
  const { outcomes, name } = await json(args, "--model", "compatible/gpt-4o", "--model-id", "sky-lab-1");
  expect([outcomes.ok, name, server.requests.length]).toEqual([3, "compatible/gpt-4o (as sky-lab-1)", 3]);
});

it("a rejected setting costs one request, and can be changed in the same folder", async () => {
  const server = await startServer({
    intercept: ({ index }) =>
      index === 0 ? errorResponse(400, "Unsupported value: 'temperature'") : undefined,
  });
  const { aab, json } = workspace();
  const args = runArgs(server, { api: "compatible" });
  const stopped = await aab(args);
  expectCleanFailure(stopped, /rejects one of this run's settings/);
  expect([server.requests.length, stopped.stderr.includes("same command")]).toEqual([1, false]);
  expect((await json(args, "--temperature", "none")).replies).toBe(50);
});

it.each([
  [["--api-key=sk-SECRET"]],
  [["--api-key", "sk-SECRET"]],
  [["-ksk-SECRET"]],
  [["sk-SECRET"]],
  [["--limit", "sk-SECRET-0123456789abcdef"]],
])("a key typed as %j is not printed back", async (words) => {
  const ended = await workspace().aab("bench", words);
  expectCleanFailure(ended, /^error: /);
  expect(ended.stderr).not.toContain("SECRET");
});
