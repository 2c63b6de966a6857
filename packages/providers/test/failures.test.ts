import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { errorResponse, responseBody, until } from "@aab/testkit";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { waitHint } from "../src/http/wait-hint.ts";
import { priceOf, resolveModel } from "../src/index.ts";
import { answeredWith, attempt, SPECS, startServer } from "./setup.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const APIS = Object.keys(SPECS);
const kindOf = (api, outgoing) =>
  answeredWith(api, outgoing).then(
    () => "a reply",
    ({ kind }) => kind,
  );
const sse = (type) => ({
  headers: { "content-type": "text/event-stream" },
  body: `event: error\ndata: {"type":"error","error":{"type":"${type}","message":"Overloaded"}}\n\n`,
});

describe.each(APIS)("%s", (api) => {
  it.each([
    ["transient", "a cut connection", "drop"],
    ["transient", "a cut body", { body: responseBody(api, "m", "text"), cut: true }],
    ["transient", "a 500", errorResponse(500, "Internal error")],
    ["transient", "a 200 holding only an error", { body: { error: { code: 502, message: "upstream" } } }],
    ["transient", "a 200 with null for its content", { body: { choices: null } }],
    ["transient", "a 200 of blank lines", { body: "\n\n\n" }],
    ["transient", "a 200 of half an object", { body: '{"id": "x", "cho' }],
    [
      "transient",
      "a 200 HTML page",
      { headers: { "content-type": "text/html" }, body: "<html>Sign in</html>" },
    ],
    ["transient", "an api_error event", sse("api_error")],
    ["transient", "an overloaded_error event", sse("overloaded_error")],
    ["rate-limit", "a 429", errorResponse(429, "Slow down")],
    ["rate-limit", "a 529", errorResponse(529, "Overloaded")],
    ["request", "a 400", errorResponse(400, "Bad image")],
    ["request", "a reply over 16 MiB", { body: responseBody(api, "m", "x".repeat(2 ** 24)) }],
    ["request", "JSON nested too deep", { body: `${"[".repeat(300)}${"]".repeat(300)}` }],
    ["fatal", "a 401 that speaks of a timeout", errorResponse(401, "Your session timed out")],
    ["fatal", "a 404", errorResponse(404, "No such model")],
  ])("calls it %s: %s", async (kind, _, outgoing) => expect(await kindOf(api, outgoing)).toBe(kind));

  it("makes one attempt only, and passes on the wait hint", async () => {
    const server = await startServer({
      intercept: () => errorResponse(429, "Slow down", {}, { "retry-after": "7" }),
    });
    await expect(attempt(server, { model: SPECS[api] })).rejects.toMatchObject({ retryAfterMs: 7000 });
    expect(server.traffic).toHaveLength(1);
  });

  it("waits for a model that thinks for an hour", async () => {
    const { promise: thinking, resolve: finish } = Promise.withResolvers();
    const server = await startServer({ intercept: () => thinking });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const reply = attempt(server, { model: SPECS[api] });
    await until(() => server.requests.length === 1);
    await vi.advanceTimersByTimeAsync(3_600_000);
    finish();
    expect((await reply).finish).toBe("complete");
  });

  it("goes through the proxy that the environment names", async () => {
    const server = await startServer();
    const tunnels = [];
    const proxy = createServer().on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(new URL(server.origin).port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    proxy.on("request", (request, response) => {
      tunnels.push(new URL(request.url).host);
      response.end(JSON.stringify(responseBody(api, "m", "text")));
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    for (const name of ["no_proxy", "NO_PROXY", "http_proxy"]) vi.stubEnv(name, undefined);
    vi.stubEnv("HTTP_PROXY", `http://127.0.0.1:${proxy.address().port}`);
    await attempt(server, { model: SPECS[api] });
    expect(tunnels).toEqual([new URL(server.origin).host]);
  });
});

it.each([
  ["openai", errorResponse(429, "Quota", { type: "insufficient_quota" })],
  ["openai", errorResponse(429, "Limit", { code: "project_spend_limit_exceeded" })],
  ["anthropic", errorResponse(400, "Your credit balance is too low")],
  ["anthropic", errorResponse(429, "Limit", { details: { errorCode: "workspace_spend_limit_reached" } })],
  [
    "google",
    errorResponse(429, "Quota", {
      status: "RESOURCE_EXHAUSTED",
      details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel-FreeTier" }] }],
    }),
  ],
  ["google", errorResponse(429, "Quota exceeded, limit: 0, model: x")],
  ["google", errorResponse(400, "Bad", { details: [{ reason: "API_KEY_INVALID" }] })],
  ["compatible", errorResponse(500, "image input is not supported - hint: provide the mmproj")],
  ["compatible", { body: { error: { code: 402, message: "Insufficient credits" } } }],
])("%s stops the run on %j", async (api, outgoing) => expect(await kindOf(api, outgoing)).toBe("fatal"));

it("does not take Gemini's limit for the minute as the day's", async () => {
  const details = [
    { violations: [{ quotaId: "GenerateRequestsPerMinutePerProjectPerModel" }] },
    { retryDelay: "34s" },
  ];
  await expect(answeredWith("google", errorResponse(429, "limit: 10", { details }))).rejects.toMatchObject({
    kind: "rate-limit",
    retryAfterMs: 34_000,
  });
});

it("stops at once when nothing listens at the address", async () => {
  const server = await startServer();
  await server.close();
  await expect(attempt(server, { model: SPECS.compatible })).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringContaining("Cannot reach"),
  });
});

it.each([
  [{ "retry-after-ms": "250", "retry-after": "9" }, 250],
  [{ "retry-after": "Thu, 01 Jan 2026 00:00:30 GMT" }, 30_000],
  [
    {
      "x-ratelimit-remaining-tokens": "0",
      "x-ratelimit-reset-tokens": "6m0.5s",
      "x-ratelimit-remaining-requests": "4",
      "x-ratelimit-reset-requests": "9h",
    },
    360_500,
  ],
  [
    {
      "anthropic-ratelimit-input-tokens-remaining": "0",
      "anthropic-ratelimit-input-tokens-reset": "2026-01-01T00:00:12Z",
    },
    12_000,
  ],
  [{ "retry-after": "soon" }, undefined],
])("reads the wait hint in %j", (headers, expected) => {
  vi.useFakeTimers({ now: new Date("2026-01-01") });
  expect(waitHint(headers, "")).toBe(expected);
});

it.each([
  [{ model: "paper/opus-4.7-think" }, { input: 5, output: 25, cachedInput: 0.5, cacheWrite: 6.25 }],
  [{ model: "paper/gpt-5.4-none" }, { input: 2.5, output: 15, cachedInput: 0.25 }],
  [
    { model: "paper/kimi-k2.5-think", baseUrl: "https://openrouter.ai/api/v1" },
    { input: 0.4, output: 1.9, cachedInput: 0.09 },
  ],
  [{ model: "compatible/gpt-5.4", baseUrl: "http://127.0.0.1:8000/v1" }, null],
  [{ model: "openai/no-such-model" }, null],
  [
    { model: "paper/gpt-5.4-high", overrides: { "gpt-5.4": { input: 1, output: 2 } } },
    { input: 1, output: 2 },
  ],
])("prices %j", async (request, price) => {
  expect(await priceOf({ ...request, settings: resolveModel(request), spec: request.model })).toEqual(price);
});
