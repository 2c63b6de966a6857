import { errorResponse, FAKE_KEY, FAKE_KEYS, serve } from "@aab/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { createProvider, requestBody, resolveModel } from "../src/index.ts";
import { answeredWith, attempt, PROMPT, SPECS, startServer } from "./setup.ts";

const png = PROMPT.user[0].png;
const tools = ["light_curve", "look"].map((name) => ({
  name,
  description: "Gets it.",
  parameters: { type: "object", properties: {} },
}));
const resultFor = (call) => ({
  call,
  isError: call.name === "nothing",
  parts: [
    { type: "text", text: `For ${call.name}` },
    ...(call.name === "look" ? [{ type: "image", png }] : []),
  ],
});

async function converse(model, script) {
  const server = await startServer({ reply: ({ turns }) => script[turns.length] });
  const settings = resolveModel({ model });
  const provider = await createProvider({
    ...settings,
    baseUrl: server.baseUrl(settings.model.api),
    env: FAKE_KEYS,
  });
  const turns = [];
  while (true) {
    // Through JSON, as a reply is when a run resumes.
    const reply = JSON.parse(
      JSON.stringify(await provider.complete({ ...PROMPT, tools, turns }, new AbortController().signal)),
    );
    if (!reply.toolCalls) return { reply, turns, last: server.requests.at(-1) };
    turns.push({ reply, results: reply.toolCalls.map(resultFor) });
  }
}

describe.each([...Object.values(SPECS), "google/gemini-3-pro", "openai/gpt-4.1"])("%s", (model) => {
  it("gets its signed turns back as they were, with each call's result and image", async () => {
    const { reply, turns, last } = await converse(model, [
      [{ name: "light_curve" }, { name: "look", arguments: { zoom: 2 } }],
      [{ name: "nothing", arguments: '{"cut' }],
      "Done.",
    ]);
    expect(reply.text).toBe("Done.");
    expect(turns[0].reply).toMatchObject({
      finish: "complete",
      usage: { outputTokens: 500 },
      toolCalls: [
        { name: "light_curve", arguments: "{}" },
        { name: "look", arguments: '{"zoom":2}' },
      ],
    });
    expect(last.tools).toEqual(["light_curve", "look"]);
    expect(last.turns).toEqual([
      { texts: ["For light_curve", "For look"], images: [png] },
      { texts: ["For nothing"], images: [] },
    ]);
  });
});

it.each(Object.values(SPECS))("the fake of %s refuses a signature that was changed", async (model) => {
  const server = await startServer({ reply: () => [{ name: "look" }] });
  const settings = resolveModel({ model });
  const provider = await createProvider({
    ...settings,
    baseUrl: server.baseUrl(settings.model.api),
    env: FAKE_KEYS,
  });
  const ask = (turns) => provider.complete({ ...PROMPT, tools, turns }, new AbortController().signal);
  const reply = JSON.parse(JSON.stringify(await ask([])).replaceAll('"t0:', '"t0:x'));
  await expect(ask([{ reply, results: reply.toolCalls.map(resultFor) }])).rejects.toThrow(
    "not sent back as it was",
  );
});

const chatCalling = (finish_reason, called) => ({
  body: { choices: [{ finish_reason, message: { content: null, tool_calls: [{ function: called }] } }] },
});

it("a call with no ID, with an object for arguments and the ending stop is a call, and gets an ID", async () => {
  const reply = await answeredWith(
    "compatible",
    chatCalling("stop", { name: "look", arguments: { zoom: 2 } }),
  );
  expect(reply.toolCalls).toEqual([{ id: "", name: "look", arguments: '{"zoom":2}' }]);
  const turns = [{ reply, results: reply.toolCalls.map(resultFor) }];
  const { messages } = await requestBody(resolveModel({ model: SPECS.compatible }), {
    ...PROMPT,
    tools,
    turns,
  });
  expect([messages[2].tool_calls[0].id, messages[3].tool_call_id]).toEqual(["call0x0xx", "call0x0xx"]);
});

it("a call that the token cap cut off is a truncated reply, and no call", async () => {
  const reply = await answeredWith("compatible", chatCalling("length", { name: "look", arguments: '{"zo' }));
  expect([reply.finish, reply.toolCalls]).toEqual(["truncated", undefined]);
});

it("a call holds no key", async () => {
  const server = await startServer({ reply: () => [{ name: "look", arguments: { stamp: FAKE_KEY } }] });
  const reply = await attempt(server, { model: SPECS.anthropic });
  expect(reply.toolCalls).toHaveLength(1);
  expect(JSON.stringify(reply)).not.toContain(FAKE_KEY);
});

it("Gemini is told of its malformed call in words, since it gave no call to answer", async () => {
  const reply = await answeredWith("google", {
    body: { candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL", finishMessage: "print(look(" }] },
  });
  const turns = [{ reply, results: reply.toolCalls.map(resultFor) }];
  const { contents } = await requestBody(resolveModel({ model: SPECS.google }), { ...PROMPT, tools, turns });
  expect(contents.slice(1)).toEqual([
    { role: "model", parts: [{ text: "print(look(" }] },
    { role: "user", parts: [{ text: "For " }] },
  ]);
});

describe("llama.cpp", () => {
  async function askWithTools(respond) {
    const server = await serve(respond);
    onTestFinished(server.close);
    const provider = await createProvider({
      ...resolveModel({ model: SPECS.compatible }),
      baseUrl: `${server.origin}/v1`,
      env: {},
    });
    return provider.complete({ ...PROMPT, tools }, new AbortController().signal);
  }
  const withTemplate =
    (supports_tools) =>
    ({ url }) => ({
      body:
        url.pathname === "/props"
          ? { chat_template_caps: { supports_tools } }
          : { choices: [{ finish_reason: "stop", message: { content: "Hi" } }], timings: {} },
    });

  it("is refused where the model's template would drop the tools", async () => {
    expect((await askWithTools(withTemplate(true))).text).toBe("Hi");
    await expect(askWithTools(withTemplate(false))).rejects.toMatchObject({
      kind: "fatal",
      message: expect.stringContaining("no place for tools"),
    });
  });

  it("gives a call that it could not parse as the model's bad call", async () => {
    const reply = await askWithTools(() =>
      errorResponse(500, "Failed to parse input at pos 10: <tool_call><<"),
    );
    expect(reply).toMatchObject({ text: "<tool_call><<", toolCalls: [{ name: "" }] });
  });
});
