// Servers of one API differ in the requests that they take, and only a refusal tells how. A refusal is free, and one is enough.
import { badCallIn } from "../calls/bad-call.ts";
import { HttpFailure, unwrapSdkError } from "../http/failures.ts";

/** Each way to reword a request, and the refusals that ask for it. */
const QUIRKS = {
  /** The cap goes under its newer name. A deployment's name need not say which model it is. */
  newCap: /use .?max_completion_tokens/i,
  /** Only the assistant may follow a tool's result, as at Mistral. */
  assistantAfterTool: /message_order|after (role )?\W{0,3}tool|roles must alternate|follow.{0,20}tool/i,
  /** It refuses the IDs that it gave. */
  ownIds: /tool.?(call|use).?id|call_id/i,
  /** A turn with no words has null for them. */
  nullContent: /content.{0,80}(empty|blank|at least 1|too short)|empty.{0,20}content/i,
  /** It refuses fields that it gave, such as the reasoning. */
  onlyStandardFields:
    /extra_forbidden|(extra inputs|additional properties) are not|(unknown|unrecognized) (field|key|name|param)|(reasoning|thinking|extra_content|index).{0,80}(unsupported|not (supported|permitted|allowed))/i,
  /** It wants its own signature or reasoning with every call, and our stand-in for an unreadable call has neither. */
  badCallInWords: /thought.?signature|reasoning_content.{0,80}(missing|passed back)|unnamed/i,
  /** Its chat template takes one call in a message. */
  oneCallAtOnce: /single tool.?call|one tool.?call/i,
  /** It takes no image in a tool's result. */
  imagesAfterResults: /image|function_call_output|tool_result/i,
  /** It parses the arguments of earlier calls, and fails on those that the model got wrong. */
  soundArguments: /arguments|JSON|Expecting |Unterminated string/,
};
export type Quirk = keyof typeof QUIRKS;
export type Quirks = ReadonlySet<Quirk>;
export const NO_QUIRKS: Quirks = new Set();

/** Sends a request, rewording it as the server's refusals ask. What worked is kept for later requests. */
export function quirkLearner() {
  const known = new Set<Quirk>();
  return async <Body, Answer>(
    bodyFor: (quirks: Quirks) => Body,
    send: (body: Body) => Promise<Answer>,
  ): Promise<Answer> => {
    const quirks = new Set(known);
    while (true) {
      const body = bodyFor(quirks);
      try {
        const answer = await send(body);
        for (const quirk of quirks) known.add(quirk);
        return answer;
      } catch (error) {
        const failure = unwrapSdkError(error);
        if (!(failure instanceof HttpFailure) || failure.billed || failure.kind === "rate-limit") throw error;
        const sent = JSON.stringify(body);
        const next = (Object.keys(QUIRKS) as Quirk[]).find(
          (quirk) =>
            QUIRKS[quirk].test(failure.body) && JSON.stringify(bodyFor(new Set([...quirks, quirk]))) !== sent,
        );
        if (!next || badCallIn(failure.body)) throw error;
        quirks.add(next);
      }
    }
  };
}
