import { MAX_REPLY_BYTES, type Reply } from "@aab/core";
import type { Span } from "./find-objects.ts";
import { beforeThinking, startAfterThinking } from "./thinking.ts";

export interface ParseOptions {
  /** The model was thinking, on a server that may leave the thinking in the text. */
  thinksInText?: boolean;
  /** The reasoning is the model's own output, and not a vendor's summary of it. */
  rawReasoning?: boolean;
}

export type GivenReply = Pick<Reply, "text"> & Partial<Pick<Reply, "finish" | "reasoning" | "toolCalls">>;

type LastWord = { finish: Reply["finish"]; inReasoning: boolean } & ({ text: string } | { problem: string });

/** What a reply says once its thinking is over, or why it says nothing. `isAnswer` tells which objects may quote a tag. */
export function lastWordOf(
  { text: given, finish = "complete", reasoning = null, toolCalls }: GivenReply,
  { thinksInText = false, rawReasoning = false }: ParseOptions,
  isAnswer?: (span: Span) => boolean,
): LastWord {
  // Whatever it wrote beside the call was not its last word.
  if (toolCalls?.length)
    return { finish: "truncated", inReasoning: false, problem: "it used its last turn to call a tool" };
  // vLLM files a finished output under reasoning when the model never wrote </think>.
  const inReasoning =
    rawReasoning && finish === "complete" && given.trim() === "" && Boolean(reasoning?.trim());
  const text = inReasoning ? (reasoning ?? "") : given;
  if (text.length > MAX_REPLY_BYTES)
    return { finish, inReasoning, problem: "it is over the limit of 16 MiB" };

  const start = startAfterThinking(text, isAnswer);
  if (finish === "truncated" && thinksInText && !reasoning && start === 0)
    return { finish, inReasoning, problem: "it hit the token cap while still thinking" };
  const endsInThinking = start > 0 && finish === "complete" && !text.includes("{", start);
  return { finish, inReasoning, text: endsInThinking ? beforeThinking(text) : text.slice(start) };
}
