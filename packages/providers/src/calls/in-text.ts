// Each family of models writes a tool call in its own syntax, and a server that cannot read one passes it on as text.
import type { Reply, ToolSpec } from "@aab/core";
import { endOfThinking } from "@aab/parser/marks";
import { jsonObjectIn } from "./arguments.ts";

/** A call ends a reply, so the search need not grow with the reply. */
const TAIL = 20_000;
/** How far after its opening a call names its tool. */
const NAME_WITHIN = 160;
/** Ending a turn with nothing to say takes fewer tokens than this, and a call takes more. */
const EMPTY_TURN_TOKENS = 8;

const ANSWER_KEY = /["'](?:part[ _]?[abc]|stage[ _]?\d)["']\s*:/gi;
const OPENING = new RegExp(
  [
    String.raw`<[\w:|｜]{0,16}?(?:tool[_▁]?(?:call|code|use)|function[_▁]call|python_(?:tag|start)|action_start|start_action)[\w▁|｜]{0,24}>`,
    String.raw`<[\w|｜]{0,8}?(?:invoke|function)(?:=| name=)`,
    String.raw`\[TOOL_(?:CALLS|REQUEST)\]`,
    "```tool_(?:code|calls?)",
    String.raw`\bto=functions\.`,
    String.raw`\bdefault_api[.:]`,
  ].join("|"),
  "gi",
);
/** What follows an opening that is used, and not spoken of. */
const GOES_ON_AS_CALL = /^(?:[\w"]|[ \t]*(?:$|[\n{[<]|[\w.:]+[({[<]))/;

const asPattern = (name: string) => name.replace(/\W/g, "\\$&");

/** Calls with no mark of their own: bare JSON, Python, and those whose special tokens the server has stripped. */
function bareCall(names: string): RegExp {
  const named = `(?:(?:functions|call)[.:])?(?:${names})`;
  return new RegExp(
    [
      String.raw`[{,]\s{0,40}["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*:\s*["']${named}["']`,
      String.raw`\{\s*"${named}"\s*:\s*\{`,
      String.raw`\b${named}(?::\d+)?(?:\[ARGS\]|\s{0,2}\{)`,
      String.raw`(?:^[ \t]*|\[|print\()${named}\([^()\n]{0,300}\)(?=[\])]|,\s*\w+\(|\W*(?:\w+[>\]]\s*)?(?![^]))`,
      String.raw`^[ \t]*(?:<${named}[ />]|Action: ${named}\b)`,
    ].join("|"),
    "m",
  );
}

/** Where the object that opens at `start` ends, or -1. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  for (const { index, 0: token } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    else if (token === "}" && --depth === 0) return start + index + 1;
  }
  return -1;
}

/** Gemma's braces, straight after the name and with bare keys, are not meant as JSON. */
function hasSoundJson(call: string): boolean {
  const opening = /(?<!\w)\{|\{\s*["']/g;
  for (let found = opening.exec(call); found; found = opening.exec(call)) {
    const end = endOfObject(call, found.index);
    if (end < 0 || !jsonObjectIn(call.slice(found.index, end)) || /^\s*\}/.test(call.slice(end)))
      return false;
    opening.lastIndex = end;
  }
  return true;
}

const CALL_KEY =
  /^(?:id|type|name|tool(?:_\w+)?|function(?:_call)?|action(?:_input)?|recipient_name|arg(?:ument)?s|parameters|input)$/;

/** An answer in a form of the model's own may name a tool, but has keys that no call has. */
function isOtherObject(words: string, tools: readonly ToolSpec[]): boolean {
  const object = words.startsWith("{") ? jsonObjectIn(words.slice(0, endOfObject(words, 0))) : undefined;
  return Object.keys(object ?? {}).some(
    (key) => !CALL_KEY.test(key) && !tools.some(({ name }) => name === key),
  );
}

/** gpt-oss may call from its reasoning, and a server then keeps only the arguments. */
function endsInArguments(reasoning: string, tools: readonly ToolSpec[]): boolean {
  const keys = Object.keys(jsonObjectIn(/\{[^{}]*\}(?=\s*$)/.exec(reasoning)?.[0] ?? "") ?? {});
  return (
    keys.length > 0 &&
    tools.some(({ parameters }) => keys.every((key) => Object.hasOwn(Object(parameters.properties), key)))
  );
}

/** Whether some words hold an answer, however poor. */
export function holdsAnswer(words: string): boolean {
  return words.search(ANSWER_KEY) >= 0;
}

/**
 * What became of a call that a finished reply made, if the server reported none:
 * - `unread`: a sound call of one of the tools is in its text or reasoning. The server should have read it.
 * - `dropped`: it spent tokens on something that the server did not pass on.
 * - `bad`: no server could have made a call of what it wrote.
 *
 * A reply whose last word is its answer made no call, whatever it says of tools.
 */
export function unreportedCall(
  { text, reasoning, finish, usage, toolCalls }: Reply,
  tools: readonly ToolSpec[],
): "unread" | "dropped" | "bad" | undefined {
  if (finish !== "complete" || toolCalls?.length) return undefined;
  const lastWord = text.slice(Math.max(0, endOfThinking(text))).trim();
  const words = (lastWord || `${reasoning ?? ""}\n${text}`).slice(-TAIL).trim();
  const lastKey = [...words.matchAll(ANSWER_KEY)].at(-1)?.index;
  // An answer's strings hold no line break, so what begins a later line is outside them.
  const isOutsideAnswer = (at: number) => lastKey === undefined || (at > lastKey && words[at - 1] === "\n");
  const openings = [...words.matchAll(OPENING)]
    .filter(({ index }) => isOutsideAnswer(index))
    .map(({ index, 0: mark }) => words.slice(index + mark.length))
    .filter((rest) => GOES_ON_AS_CALL.test(rest));

  const names = tools.map(({ name }) => asPattern(name)).join("|");
  const bareAt = lastKey === undefined ? words.search(bareCall(names)) : -1;
  // From the outermost brace, since the name may be in a nested object.
  const bare = bareAt < 0 ? undefined : words.slice(Math.min(bareAt, words.search(/\{\s*["']|$/)));
  const call =
    openings.find((rest) => new RegExp(`\\b(?:${names})(?![\\w-])`).test(rest.slice(0, NAME_WITHIN))) ??
    (bare && !isOtherObject(bare, tools) ? bare : undefined);
  if (call !== undefined) return hasSoundJson(call) ? "unread" : "bad";
  if (lastKey !== undefined) return undefined;
  if (openings.length > 0) return "bad";
  if (lastWord !== "") return undefined;
  if (endsInArguments(words, tools)) return "unread";
  const isCountedApart = usage && (usage.reasoningTokens > 0 || words === "");
  return isCountedApart && usage.outputTokens - usage.reasoningTokens >= EMPTY_TURN_TOKENS
    ? "dropped"
    : undefined;
}

/** How to make a server read calls. */
export const TOOL_PARSER_ADVICE =
  "Start the server with this model's own tool parser (vLLM: --enable-auto-tool-choice --tool-call-parser; SGLang: --tool-call-parser; llama.cpp: --jinja).";
