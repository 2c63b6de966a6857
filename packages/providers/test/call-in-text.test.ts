import { replySchema } from "@aab/core";
import { expect, it } from "vitest";
import { unreportedCall } from "../src/calls/in-text.ts";

const TOOLS = [
  { name: "light_curve", parameters: { properties: { band: {} } } },
  { name: "look_at_stamp", parameters: { properties: { stamp: {}, zoom: {} } } },
];
const callIn = (reply) => unreportedCall(replySchema.parse({ text: "", ...reply }), TOOLS);
const JSON_CALL = '{"name": "light_curve", "arguments": {"band": "g"}}';
const HERMES = `<tool_call>\n${JSON_CALL}\n</tool_call>`;
const answer = (why = "") =>
  JSON.stringify({ "Part B": { why }, "Part C": { stage1: "real", why } }, null, 1);

const SOUND = [
  HERMES,
  `<tool_call>${JSON_CALL}`,
  `${HERMES}\n${HERMES}`,
  "<tool_call>\n<function=light_curve>\n</function>\n</tool_call>",
  "<function=look_at_stamp>\n<parameter=zoom>\n3\n</parameter>\n</function>",
  '<function=light_curve>{"band": "g"}</function>',
  "<tool_call>light_curve\n<arg_key>band</arg_key>\n<arg_value>g</arg_value>\n</tool_call>",
  "<tool_call>light_curve</tool_call>",
  `[TOOL_CALLS][${JSON_CALL}]`,
  '[TOOL_CALLS]light_curve[ARGS]{"band": "g"}',
  'light_curve{"band": "g"}',
  '<|python_tag|>{"name": "light_curve", "parameters": {}}',
  '<|python_start|>[light_curve(band="g")]<|python_end|>',
  '{"type": "function", "name": "light_curve", "parameters": {}}',
  '{"arguments": {"band": "g"}, "name": "light_curve"}',
  `\`\`\`json\n{"tool_calls": [{"function": ${JSON_CALL}}]}\n\`\`\``,
  "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>light_curve\n```json\n{}\n```<｜tool▁call▁end｜>",
  "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>light_curve<｜tool▁sep｜>{}<｜tool▁call▁end｜>",
  '<｜DSML｜function_calls>\n<｜DSML｜invoke name="light_curve">\n</｜DSML｜invoke>',
  "<|tool_calls_section_begin|><|tool_call_begin|>functions.light_curve:0<|tool_call_argument_begin|>{}<|tool_call_end|><|tool_calls_section_end|>",
  "functions.light_curve:0{}",
  '<|channel|>commentary to=functions.light_curve <|constrain|>json<|message|>{"band":"g"}<|call|>',
  'assistantcommentary to=functions.light_curve json{"band":"g"}',
  '```tool_code\nprint(default_api.light_curve(band="g"))\n```',
  '<|tool_call>call:light_curve{band:<|"|>g<|"|>}<tool_call|>',
  "call:light_curve{band:g}",
  '[light_curve(), look_at_stamp(stamp="science")]',
  'look_at_stamp(stamp="science", zoom=3)',
  '<minimax:tool_call>\n<invoke name="light_curve">\n</invoke>\n</minimax:tool_call>',
  `<TOOLCALL>[${JSON_CALL}]</TOOLCALL>`,
  `[TOOL_REQUEST]${JSON_CALL}[END_TOOL_REQUEST]`,
  `functools[${JSON_CALL}]`,
  '<|START_ACTION|>[{"tool_call_id": "0", "tool_name": "light_curve", "parameters": {}}]<|END_ACTION|>',
  "Action: light_curve\nAction Input: {}",
];

it.each(SOUND)("%j is a call that the server left unread, wherever it stands", (call) => {
  const replies = [
    { text: call },
    { text: `<think>Hm.</think>I need more.\n${call}` },
    { text: "\n\n", reasoning: `I need more.\n${call}` },
    { text: `<think>I need more.\n${call}\n</think>` },
  ];
  expect(replies.map(callIn)).toEqual(replies.map(() => "unread"));
});

it.each(SOUND)("an answer that quotes %j, or follows it, made no call", (call) => {
  const replies = [
    { text: answer(`I did not need ${call}`) },
    { text: `I could write\n${call}\nbut need not.\n${answer()}` },
    { text: answer(), reasoning: call },
    { reasoning: `${call}\nNo.\n${answer()}` },
  ];
  expect(replies.map(callIn)).toEqual(replies.map(() => undefined));
});

it.each([
  '<tool_call>\n{"name": "light_curve", "arguments": {"band": "g"}\n</tool_call>',
  '<tool_call>{"name": "light_curve", "arguments": {}}}</tool_call>',
  "<tool_call>{name: light_curve}</tool_call>",
  '<tool_call>{"name": "simbad", "arguments": {}}</tool_call>',
  '[TOOL_CALLS]light_curve[ARGS]{"band": g}',
  '{"name": "light_curve", "parameters": {"band": }}',
  "<tool_call>",
])("%j is the model's bad call", (text) => expect(callIn({ text })).toBe("bad"));

it.each([
  { text: "The light_curve tool (and look_at_stamp) would not help. It is a supernova." },
  { text: "light_curve() gave one point, so I cannot say." },
  { text: "I used these:\nlight_curve()\nIt is a supernova." },
  { text: '{"class": "SN", "evidence": [{"tool": "light_curve", "says": "rising"}]}' },
  { text: '{"light_curve": {"trend": "rising"}, "classification": "supernova"}' },
  { text: "I may not write <tool_call> tags here." },
  { text: HERMES, finish: "truncated" },
  { text: HERMES, toolCalls: [{ name: "light_curve" }] },
  { usage: { inputTokens: 9, outputTokens: 3 } },
  { reasoning: "Hm.", usage: { inputTokens: 9, outputTokens: 90 } },
  { reasoning: "Hm.", usage: { inputTokens: 9, outputTokens: 90, reasoningTokens: 88 } },
])("%j holds no call", (reply) => expect(callIn(reply)).toBeUndefined());

it("finds a call of which only the arguments, or only the tokens, are left", () => {
  expect(callIn({ reasoning: 'Look closer.{"stamp": "science", "zoom": 3}' })).toBe("unread");
  expect(callIn({ usage: { inputTokens: 9, outputTokens: 30 } })).toBe("dropped");
});

it("finds a call that follows a draft of the answer", () => {
  expect(callIn({ text: `${answer()}\nBut first:\n${HERMES}` })).toBe("unread");
});
