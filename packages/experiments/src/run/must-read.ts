import type { Outcome } from "@aab/core";
import { parseGrades, parseReply } from "@aab/parser";
import type { AskOptions, RunInfo } from "@aab/runner";
import { parseOptionsFor } from "../stored/replies.ts";
import type { Study } from "./study.ts";

const PARSERS = { answer: parseReply, grades: parseGrades };

function causeAndCure(outcome: Outcome, { decoding, variant, manySteps }: RunInfo): string {
  if (outcome === "refused") return "The model or a filter refused them. Name another model.";
  if (outcome === "truncated")
    return `They were cut off at ${decoding.maxTokens} tokens. Start another run with a higher \`maxTokens\`${manySteps ? " or `maxTurns`" : ""}, or less \`reasoning\`.`;
  const cause = outcome === "invalid" ? "Their JSON lacks what was asked for." : "They hold no JSON.";
  return variant.structured || manySteps
    ? `${cause} Name a stronger model.`
    : `${cause} Start another run with \`structured\`, or a stronger model.`;
}

/** How the runner tells that a study's replies are not worth buying. */
export function flawFinderFor({ mustRead }: Study, info: RunInfo): AskOptions["flawIn"] {
  if (!mustRead) return undefined;
  const options = parseOptionsFor(info);
  return (reply) => {
    const { outcome } = PARSERS[mustRead](reply, options);
    if (outcome === "ok") return null;
    const again = info.manySteps ? "" : ` If the server was at fault, \`askAgain\` ${outcome} replaces them.`;
    return causeAndCure(outcome, info) + again;
  };
}
