import { type Answer, MAX_REPLY_BYTES, type Outcome, type Reply } from "@aab/core";
import { findAnswer } from "./find-answer.ts";
import { contradicts } from "./read-answer.ts";
import { beforeThinking, startAfterThinking } from "./thinking.ts";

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
  /** The reply's objects name different classes. Its thinking and what it rejects do not count. */
  disagreeing: boolean;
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

/** Reads a reply in time linear in its length. It never throws. */
export function parseReply(
  {
    text,
    finish = "complete",
    reasoning = null,
    toolCalls,
  }: Pick<Reply, "text"> & Partial<Pick<Reply, "finish" | "reasoning" | "toolCalls">>,
  { thinksInText = false, rawReasoning = false }: ParseOptions = {},
): ParsedReply {
  // Whatever it wrote beside the call was not its last word.
  if (toolCalls?.length)
    return {
      ...parseText("", "truncated", false),
      problem: "it used its last turn to call a tool",
      inReasoning: false,
    };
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
  const unanswered = (problem: string, ending = finish): Omit<ParsedReply, "inReasoning"> => ({
    outcome: ending === "complete" ? "unparsable" : ending,
    answer: null,
    json: null,
    mended: false,
    contradictory: false,
    disagreeing: false,
    problem,
  });
  if (text.length > MAX_REPLY_BYTES) return unanswered("it is over the limit of 16 MiB");

  const start = startAfterThinking(text);
  if (finish === "truncated" && mayBeThinking && start === 0) {
    return unanswered("it hit the token cap while still thinking");
  }
  const endsInThinking = start > 0 && finish === "complete" && !text.includes("{", start);
  const found = findAnswer(endsInThinking ? beforeThinking(text) : text.slice(start), finish === "truncated");
  if (typeof found === "string") return unanswered(found);

  const { superseded, ...read } = found;
  if (superseded)
    return unanswered("a later answer was begun and cut off", finish === "refused" ? finish : "truncated");

  const named = found.answer.predicted !== null;
  if (!named && finish !== "complete") return unanswered("it ended before it named a class");
  const problem = named ? null : "its JSON names no class";
  return { outcome: named ? "ok" : "invalid", ...read, contradictory: contradicts(found.answer), problem };
}
