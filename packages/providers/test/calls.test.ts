// The forms in which real servers report calls, and the conversations that they refuse.
import { answerText, errorResponse, FAKE_KEYS, responseBody, serve } from "@aab/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { resultOf } from "../src/adapters/batch-results.ts";
import { guarded } from "../src/guard.ts";
import { createProvider, resolveModel } from "../src/index.ts";
import { Secrets } from "../src/secrets.ts";
import { PROMPT, SPECS, startServer } from "./setup.ts";

const properties = { stamp: { type: "string" }, zoom: { type: "number" } };
const tools = [{ name: "look", description: "Looks.", parameters: { type: "object", properties } }];
const usage = { prompt_tokens: 3000, completion_tokens: 20 };
const chat = (message, finish_reason = "stop", more = {}) => ({
  body: { choices: [{ finish_reason, message, ...more }], usage },
});
const called = (id, given = "{}", name = "look") => ({ id, function: { name, arguments: given } });
const calling = (...tool_calls) => chat({ content: null, tool_calls }, "tool_calls");
const done = (api) => ({ body: responseBody(api, "m", "Done.") });
const resultFor = (call) => ({
  call,
  isError: false,
  parts: [{ type: "text", text: "Here." }, ...(call.name ? [PROMPT.user[0]] : [])],
});

async function connect(api, respond, settings = {}) {
  const bodies = [];
  const server = await serve(({ body }) => {
    bodies.push(JSON.parse(body));
    return respond(bodies.at(-1), bodies.length - 1);
  });
  onTestFinished(server.close);
  const provider = await createProvider({
    ...resolveModel({ model: SPECS[api], ...settings }),
    baseUrl: server.origin,
    env: FAKE_KEYS,
  });
  const ask = (...replies) => {
    const turns = replies.map((reply) => ({ reply, results: reply.toolCalls.map(resultFor) }));
    return provider.complete({ ...PROMPT, tools, turns }, new AbortController().signal);
  };
  return { ask, bodies };
}
const replyTo = async (outgoing, api = "compatible", settings = {}) =>
  (await connect(api, () => outgoing, settings)).ask();

it.each([
  calling(called("a", '{"stamp": "3", "zoom": "3"}')),
  calling(called("a", { stamp: "3", zoom: " 3.0\n" })),
  calling(called("a", JSON.stringify('{"stamp":"3","zoom":3}'))),
  calling(called(7, '{"stamp":"3","zoom":3}', "functions.look:0")),
  calling(called(null, '{"stamp":"3","zoom":3}', "look<|channel|>commentary")),
  calling(called("a", '{}{"stamp":"3","zoom":3}{"stamp":"3","zoom":3}')),
  calling(called("a", { stamp: "\n3\n", zoom: 3 })),
  calling(called("a", { stamp: '"3"', zoom: '"3"' })),
  errorResponse(400, "`/zoom`: expected number, but got string", {
    code: "tool_use_failed",
    failed_generation: '<function=look>{"stamp": "3", "zoom": "3"}</function>',
  }),
  errorResponse(400, "No.", {
    code: "tool_use_failed",
    failed_generation:
      '<tool_call>\n{"name": "look", "arguments": {"stamp": "3", "zoom": "3"}}\n</tool_call>',
  }),
  errorResponse(
    500,
    "Failed to parse input at pos 9: <tool_call>\n<function=look>\n<parameter=stamp>\n3\n</parameter>\n<parameter=zoom>\n3\n</parameter>\n</function>\n</tool_call>",
  ),
  calling({ name: "look", arguments: { stamp: "3", zoom: 3 } }),
  chat({ function_call: { name: "look", arguments: '{"stamp":"3","zoom":3}' } }, "function_call"),
])("a call is read as the model meant it (%#)", async (outgoing) => {
  expect((await replyTo(outgoing)).toolCalls).toMatchObject([
    { name: "look", arguments: '{"stamp":"3","zoom":3}' },
  ]);
});

it("a word is no number, and a null in quotes is no argument", async () => {
  const { toolCalls } = await replyTo(calling(called("a", '{"stamp": "None", "zoom": "close"}')));
  expect(toolCalls[0].arguments).toBe('{"stamp":null,"zoom":"close"}');
});

it("two sets of arguments for one call are left as the model's mistake", async () => {
  const given = '{"zoom":2}{"zoom":3}';
  expect((await replyTo(calling(called("a", given)))).toolCalls[0].arguments).toBe(given);
});

it.each([
  chat({ content: answerText("SN"), tool_calls: [] }, "tool_calls"),
  chat({ content: answerText("SN"), tool_calls: [{ id: "", type: "function" }] }),
  calling(called("a", answerText("SN"), "")),
])("an answer that the server reports as a call is the answer (%#)", async (outgoing) => {
  const { text, finish, toolCalls } = await replyTo(outgoing);
  expect([text, finish, toolCalls]).toEqual([answerText("SN"), "complete", undefined]);
});

it("a call in the text is the model's mistake on its vendor's own API, which has no parser to choose", async () => {
  const complete = async () => ({ text: "```tool_code\nlook()\n```" });
  const provider = guarded({ complete }, new Secrets([]), undefined, { isVendors: true });
  expect((await provider.complete({ ...PROMPT, tools })).toolCalls).toMatchObject([{ name: "" }]);
});

it("a custom provider's calls are read too", async () => {
  const complete = async () => ({ text: "", toolCalls: [{ name: "look", arguments: '{"zoom": "3"}' }] });
  const { toolCalls } = await guarded({ complete }, new Secrets([])).complete({ ...PROMPT, tools });
  expect(toolCalls[0].arguments).toBe('{"zoom":3}');
});

const IN_TEXT = "<tool_call>\n<function=look>\n</function>\n</tool_call>";

it.each([
  ["request", /--tool-call-parser/, chat({ content: IN_TEXT, tool_calls: [] })],
  ["request", /--tool-call-parser/, chat({ content: IN_TEXT }, "tool_calls")],
  ["request", /--tool-call-parser/, chat({ content: null, reasoning_content: IN_TEXT })],
  ["transient", /dropped a tool call/, chat({ content: "I will look." }, "tool_calls")],
  ["transient", /dropped a tool call/, chat({ content: null })],
  ["fatal", /own tool parser/, errorResponse(400, '"auto" tool choice requires --enable-auto-tool-choice')],
  ["fatal", /own tool parser/, errorResponse(500, "tools param requires --jinja flag")],
  ["fatal", /no tools/, errorResponse(400, "registry/qwen does not support tools")],
  ["fatal", /no tools/, errorResponse(404, "No endpoints found that support tool use.")],
  [
    "request",
    /limit-mm-per-prompt/,
    errorResponse(400, "At most 1 image(s) may be provided in one request."),
  ],
  ["request", /to the schema/, errorResponse(400, "It fits no schema.", { code: "json_validate_failed" })],
  [
    "request",
    /400/,
    errorResponse(400, "No.", { code: "tool_use_failed", failed_generation: answerText("SN") }),
  ],
])("the server's failure is %s, and says %s (%#)", async (kind, message, outgoing) => {
  await expect(replyTo(outgoing)).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
});

const BAD_CALLS = [
  errorResponse(400, "Adjust your prompt.", {
    code: "tool_use_failed",
    failed_generation: "<function=look{",
  }),
  errorResponse(500, "Failed to parse input at pos 0: <function=look><parameter=zoom>3</function>"),
  errorResponse(400, "tool call validation failed: parameters for tool look did not match schema"),
  { status: 500, body: { error: "error parsing tool call: raw='{\"zoom\":}', err=invalid character" } },
  errorResponse(500, "XML syntax error on line 8: element <function> closed by </parameter>"),
  errorResponse(500, "Failed to parse tool call arguments as JSON: [json.exception.parse_error.101]"),
  errorResponse(500, 'unexpected tokens remaining in message header: Some("to=functions.look")'),
  errorResponse(200, "Provider returned error", { code: 400, metadata: { raw: "tool_use_failed" } }),
];

describe.each(Object.keys(SPECS))("through %s, a bad call that comes as an error", (api) => {
  it.each(BAD_CALLS)("is the model's turn, and is answered (%#)", async (outgoing) => {
    const { ask, bodies } = await connect(api, (_, index) => (index === 0 ? outgoing : done(api)));
    const reply = await ask();
    expect([reply.toolCalls.map(({ name }) => name), (await ask(reply)).text]).toEqual([[""], "Done."]);
    expect(JSON.stringify(bodies[1])).toContain("Here.");
    expect(JSON.stringify(bodies[1])).not.toMatch(/"(call_id|tool_use_id|text)":""|"content":\[\]/);
  });
});

it.each(Object.keys(SPECS))("through %s, a sound call in an error gets its result's image", async (api) => {
  const refusal = errorResponse(500, "Failed to parse input at pos 0: <function=look></function>");
  const { ask, bodies } = await connect(api, (_, index) => (index === 0 ? refusal : done(api)));
  await ask(await ask());
  expect(JSON.stringify(bodies[1]).match(/image\/png/g)).toHaveLength(2);
});

it.each([
  chat({ content: "" }, "error", { native_finish_reason: "MALFORMED_FUNCTION_CALL" }),
  chat({ content: "" }, "stop", {
    provider_specific_fields: { native_finish_reason: "UNEXPECTED_TOOL_CALL" },
  }),
  chat(undefined, "function_call_filter: MALFORMED_FUNCTION_CALL"),
  chat({ content: "" }, "error", { error: { code: 502, message: "MALFORMED_FUNCTION_CALL" } }),
  chat({ content: '<tool_call>{"name": "look", "arguments": {</tool_call>' }),
])("a bad call in a reply is the model's turn, with its tokens (%#)", async (outgoing) => {
  expect(await replyTo(outgoing)).toMatchObject({ toolCalls: [{ name: "" }], usage: { inputTokens: 3000 } });
});

it.each(["MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS"])(
  "Gemini's %s is a turn with its prompt's tokens, and no empty words are sent back",
  async (finishReason) => {
    const body = {
      candidates: [{ finishReason, content: { parts: [{ text: "" }] } }],
      usageMetadata: { promptTokenCount: 3000, totalTokenCount: 3000 },
    };
    const { ask, bodies } = await connect("google", () => ({ body }));
    const reply = await ask();
    await ask(reply);
    expect(reply).toMatchObject({ toolCalls: [{ name: "" }], usage: { inputTokens: 3000, outputTokens: 0 } });
    expect(bodies[1].contents[1].parts).toEqual([{ text: "(a call)" }]);
  },
);

it("a call that the cap cut off is truncated, though the server says that it is whole", async () => {
  const cut = calling(called("a", '{"zo'));
  const [atCap, under] = await Promise.all(
    [20, 21].map((maxTokens) => replyTo(cut, "compatible", { maxTokens })),
  );
  expect([atCap.finish, atCap.toolCalls, under.toolCalls.length]).toEqual(["truncated", undefined, 1]);
});

it("a batch's calls are read as direct ones are", async () => {
  const replies = [IN_TEXT, "<tool_call>{", [{ name: "look", arguments: { zoom: "3" } }]];
  const server = await startServer({ reply: ({ index }) => replies[index] });
  const settings = { ...resolveModel({ model: SPECS.google }), tools };
  const api = (
    await createProvider({ ...settings, baseUrl: server.baseUrl("google"), env: FAKE_KEYS })
  ).batchApi();
  const lines = ["a", "b", "c"].map((key) => api.encode(key, { ...PROMPT, tools }));
  const results = await Array.fromAsync((await api.poll(await api.submit("tag", lines))).results);
  expect(results.toSorted((a, b) => a.key.localeCompare(b.key))).toMatchObject([
    { error: expect.stringContaining("--tool-call-parser"), reply: { lostCall: true } },
    { reply: { toolCalls: [{ name: "" }] } },
    { reply: { toolCalls: [{ arguments: '{"zoom":3}' }] } },
  ]);
  expect(resultOf("d", false, BAD_CALLS[0].body)).toMatchObject({ reply: { text: "<function=look{" } });
});

describe("a server that refuses a conversation", () => {
  const ofRole = ({ messages }, role) => messages.filter((message) => message.role === role);
  const follows = ({ messages }, first, next) =>
    messages.some(({ role }, at) => role === next && messages[at - 1]?.role === first);
  const RULES = {
    "Unexpected role 'user' after role 'tool'": (body) => follows(body, "tool", "user"),
    "Tool call id was call_1 but must be a-z, A-Z, 0-9, with a length of 9.": (body) =>
      ofRole(body, "tool").some(({ tool_call_id: id }) => !/^[a-z0-9]{9}$/i.test(id)),
    "messages: text content blocks must be non-empty": (body) =>
      ofRole(body, "assistant").some(({ content }) => content === ""),
    "property 'reasoning_content' is unsupported": (body) =>
      ofRole(body, "assistant").some((message) => "reasoning_content" in message),
    "This model only supports single tool-calls at once!": (body) =>
      ofRole(body, "assistant").some(({ tool_calls = [] }) => tool_calls.length > 1),
  };
  const twoCalls = chat({ reasoning_content: "Hm.", tool_calls: [called("call_1"), called("call_2")] });

  it.each([...Object.keys(RULES).map((rule) => [[rule]]), [Object.keys(RULES)]])(
    "with %j gets it as it asks, images and all, and is not asked twice again",
    async (rules) => {
      const { ask, bodies } = await connect("compatible", (body, index) => {
        const broken = rules.find((rule) => RULES[rule](body));
        return broken ? errorResponse(400, broken) : index === 0 ? twoCalls : done("compatible");
      });
      const reply = await ask();
      expect([(await ask(reply)).text, (await ask(reply)).text]).toEqual(["Done.", "Done."]);
      expect(bodies).toHaveLength(3 + rules.length);
      expect(JSON.stringify(bodies.at(-1)).match(/data:image/g)).toHaveLength(3);
    },
  );

  it("for a signature that a bad call cannot have is told of it in words", async () => {
    const { ask, bodies } = await connect("compatible", (body, index) => {
      if (index === 0) return chat({}, "malformed_function_call");
      return ofRole(body, "tool").length > 0
        ? errorResponse(400, "Function call is missing a thought_signature")
        : done("compatible");
    });
    expect([(await ask(await ask())).text, bodies.at(-1).messages.at(-1).content]).toEqual([
      "Done.",
      "Here.",
    ]);
  });

  it("for a reason that no rewording meets is asked once", async () => {
    const { ask, bodies } = await connect("compatible", (_, index) =>
      index === 0 ? twoCalls : errorResponse(400, "The prompt is too long."),
    );
    await expect(ask(await ask())).rejects.toMatchObject({ kind: "request" });
    expect(bodies).toHaveLength(2);
  });

  const TWINS = {
    compatible: calling(called("x"), called("x", "{")).body,
    openai: {
      status: "completed",
      output: ["{}", "{"].map((text) => ({
        type: "function_call",
        call_id: "x",
        name: "look",
        arguments: text,
      })),
    },
    anthropic: {
      stop_reason: "tool_use",
      content: [{}, "{"].map((input) => ({ type: "tool_use", id: "x", name: "look", input })),
    },
  };

  it.each(Object.keys(TWINS))("of %s for its own IDs, arguments or images gets others", async (api) => {
    const { ask, bodies } = await connect(api, (body, index) => {
      const json = JSON.stringify(body);
      if (index === 0) return { body: TWINS[api] };
      if (json.includes('"{"')) return errorResponse(400, "Expecting property name enclosed in quotes");
      return /"(output|content)":\[\{[^}]*"Here\."\},\{"type":"(input_)?image/.test(json)
        ? errorResponse(400, "A tool's result cannot hold an image.")
        : done(api);
    });
    expect((await ask(await ask())).text).toBe("Done.");
    const json = JSON.stringify(bodies.at(-1));
    expect([/"x"/g, /"call0x1xx"/g, /image\/png/g].map((text) => json.match(text).length)).toEqual([2, 2, 3]);
  });
});
