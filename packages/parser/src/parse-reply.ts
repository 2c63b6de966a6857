import {
  type Answer,
  MAX_JSON_DEPTH,
  MAX_REPLY_BYTES,
  nestsTooDeep,
  type Outcome,
  type Reply,
} from "@aab/core";
import { findObjects, type Span } from "./find-objects.ts";
import { contradicts, readAnswer } from "./read-answer.ts";
import { readObject } from "./read-object.ts";

export interface ParsedReply {
  outcome: Exclude<Outcome, "pending">;
  /** Present when the outcome is `ok` or `invalid`. */
  answer: Answer | null;
  /** The answer's JSON as the model wrote it. */
  json: string | null;
  /** A syntax slip was mended. */
  mended: boolean;
  /** Later stages disagree with the one that decided the class. */
  contradictory: boolean;
  /** The server filed the whole output as reasoning, so that was read. */
  inReasoning: boolean;
  /** Why there is no class. */
  problem: string | null;
}

export interface ParseOptions {
  /** The model was thinking, on a server that may leave the thinking in the text. */
  thinksInText?: boolean;
  /** The reasoning is the model's own output, and not a vendor's summary of it. */
  rawReasoning?: boolean;
}

interface Found {
  answer: Answer;
  json: string;
  mended: boolean;
}

/** Bounds the parsing of a reply that is thousands of broken objects. */
const MAX_TRIES = 32;
const TOO_DEEP = `its JSON nests over the limit of ${MAX_JSON_DEPTH} levels`;

/** Reads a reply in time linear in its length. It never throws. */
export function parseReply(
  {
    text,
    finish = "complete",
    reasoning = null,
  }: Pick<Reply, "text"> & Partial<Pick<Reply, "finish" | "reasoning">>,
  { thinksInText = false, rawReasoning = false }: ParseOptions = {},
): ParsedReply {
  // vLLM files a finished output under reasoning when the model never wrote </think>.
  const inReasoning =
    rawReasoning && finish === "complete" && text.trim() === "" && Boolean(reasoning?.trim());
  return {
    ...parseText(inReasoning ? (reasoning ?? "") : text, finish, thinksInText && !reasoning),
    inReasoning,
  };
}

function parseText(
  text: string,
  finish: Reply["finish"],
  mayBeThinking: boolean,
): Omit<ParsedReply, "inReasoning"> {
  const unanswered = (problem: string): Omit<ParsedReply, "inReasoning"> => {
    const outcome = finish === "complete" ? "unparsable" : finish;
    return { outcome, answer: null, json: null, mended: false, contradictory: false, problem };
  };
  if (text.length > MAX_REPLY_BYTES) return unanswered("it is over the limit of 16 MiB");

  const thinkingEnd = text.lastIndexOf("</think>");
  if (finish === "truncated" && mayBeThinking && thinkingEnd < 0) {
    return unanswered("it hit the token cap while still thinking");
  }
  const found = findAnswer(thinkingEnd < 0 ? text : text.slice(thinkingEnd + "</think>".length));
  if (typeof found === "string") return unanswered(found);

  const named = found.answer.predicted !== null;
  if (!named && finish !== "complete") return unanswered("it ended before it named a class");
  const problem = named ? null : "its JSON names no class";
  return { outcome: named ? "ok" : "invalid", ...found, contradictory: contradicts(found.answer), problem };
}

/** The answer, or why there is none. */
function findAnswer(text: string): Found | string {
  const whole = wholeTextAnswer(text);
  if (whole) return whole;

  const { withPartC, first } = candidates(text);
  let guess: Found | undefined;
  for (const { start, end } of withPartC) {
    const json = text.slice(start, end);
    if (nestsTooDeep(json)) return TOO_DEEP;
    const found = read(json);
    // Mending also makes JSON of a sketch such as {"Part C": {...}}, which must not hide a real answer.
    if (found && (!found.mended || found.answer.stages.stage1 !== null)) return found;
    guess ??= found;
  }
  if (guess) return guess;
  if (!first) return nestsTooDeep(text) ? TOO_DEEP : "it holds no complete JSON object";
  const json = text.slice(first.start, first.end);
  if (nestsTooDeep(json)) return TOO_DEEP;
  return (/^\{\s*["'}]/.test(json) ? read(json) : undefined) ?? "its JSON cannot be read";
}

function read(json: string): Found | undefined {
  const parsed = readObject(json);
  return parsed ? { answer: readAnswer(parsed.object), json, mended: parsed.mended } : undefined;
}

/** Nearly every reply is one valid object, bare or fenced, and needs no search. */
function wholeTextAnswer(text: string): Found | undefined {
  const start = text.indexOf("{");
  const json = text.slice(start, text.lastIndexOf("}") + 1);
  if (start < 0 || text.lastIndexOf("<think>", start) >= 0 || nestsTooDeep(json)) return undefined;
  try {
    const answer = readAnswer(JSON.parse(json));
    return answer.predicted ? { answer, json, mended: false } : undefined;
  } catch {
    return undefined;
  }
}

/** Objects with a Part C, the last to close first; and the first object, if it closes. */
function candidates(text: string): { withPartC: Span[]; first: Span | undefined } {
  const unclosedThinking = text.indexOf("<think>");
  const firstBrace = text.search(/\{\s{0,200}["'}]/);
  let withPartC: Span[] = [];
  let first: Span | undefined;
  const keepLast = () => withPartC.sort((a, b) => b.end - a.end || b.start - a.start).slice(0, MAX_TRIES);
  findObjects(text, (span) => {
    if (unclosedThinking >= 0 && span.start > unclosedThinking) return;
    if (span.start === firstBrace) first = span;
    if (span.hasPartC && withPartC.push(span) > 2 * MAX_TRIES) withPartC = keepLast();
  });
  return { withPartC: keepLast(), first };
}
