import { type FailureKind, ProviderError, type Reply, type ToolCall } from "@aab/core";

/** How a reply ended: as the model's answer, in tool calls, or in a failure of the server. */
export type Ending = Reply["finish"] | "calls" | FailureKind;

/** A lookup of a vendor's finish reasons, from the reasons that mean each ending. */
export function endings(reasons: Partial<Record<Ending, readonly string[]>>): ReadonlyMap<string, Ending> {
  return new Map(
    Object.entries(reasons).flatMap(([ending, words]) => words.map((word) => [word, ending as Ending])),
  );
}

/** A turn that ends in calls. Those in a reply that was cut off or refused may be half written, and do not count. */
export function endedWithCalls(
  ending: Ending | undefined,
  made: Omit<Reply, "finish">,
  toolCalls: ToolCall[],
  turn: () => unknown,
): Reply {
  if (toolCalls.length > 0 && (ending === "calls" || ending === "complete"))
    return { ...made, finish: "complete", toolCalls, turn: turn() as Reply["turn"] };
  return endedAs(ending, made);
}

/** The reply, or throws if the server failed. An unknown reason may mean anything, so its reply is neither scored nor bought again at once. */
export function endedAs(ending: Ending | undefined, made: Omit<Reply, "finish">): Reply {
  if (ending === "complete" || ending === "truncated" || ending === "refused")
    return { ...made, finish: ending };
  const reason = JSON.stringify(made.finishReason);
  const message =
    ending === undefined
      ? `The reply ended as ${reason}, which this aab does not know to be a finished answer. A later release may.`
      : ending === "fatal"
        ? `The vendor has stopped serving this account (${reason}). Take it up with them.`
        : `The server gave up part way (finish reason ${reason}).`;
  throw new ProviderError(ending === "calls" ? "transient" : (ending ?? "request"), message, undefined, {
    reply: made,
    billed: true,
  });
}
