import type { Answer, Outcome } from "@aab/core";
import { findAnswer } from "./find-answer.ts";
import { type GivenReply, lastWordOf, type ParseOptions } from "./last-word.ts";
import { contradicts } from "./read-answer.ts";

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

/** Reads a reply in time linear in its length. It never throws. */
export function parseReply(reply: GivenReply, options: ParseOptions = {}): ParsedReply {
  const { finish, inReasoning, ...said } = lastWordOf(reply, options);
  const unanswered = (problem: string, ending = finish): ParsedReply => ({
    outcome: ending === "complete" ? "unparsable" : ending,
    answer: null,
    json: null,
    mended: false,
    contradictory: false,
    disagreeing: false,
    problem,
    inReasoning,
  });
  const found = "problem" in said ? said.problem : findAnswer(said.text, finish === "truncated");
  if (typeof found === "string") return unanswered(found);

  const { superseded, ...read } = found;
  if (superseded)
    return unanswered("a later answer was begun and cut off", finish === "refused" ? finish : "truncated");

  const named = found.answer.predicted !== null;
  if (!named && finish !== "complete") return unanswered("it ended before it named a class");
  const problem = named ? null : "its JSON names no class";
  return {
    outcome: named ? "ok" : "invalid",
    ...read,
    contradictory: contradicts(found.answer),
    problem,
    inReasoning,
  };
}
