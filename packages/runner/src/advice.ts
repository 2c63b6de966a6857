// What a run says when it stops, and how to go on.
import { counted } from "@aab/core";
import type { RunInfo } from "./folder/format.ts";
import type { Spending } from "./folder/ledger.ts";
import type { Shortfall } from "./pool/forecast.ts";

export function otherModelAdvice({ model: { id }, variant }: RunInfo, served: string | null): string {
  // A second pass or a control takes its model from the run that it follows.
  const ifRetired =
    variant.pass === "first" || variant.pass === "judge"
      ? `measure its successor with \`modelId\` ${served}, in a folder beside this one, which takes them over`
      : "this run cannot be finished, and its successor needs a first pass of its own";
  return `The server answered with the model ${served}, not ${id}, so those replies are set aside. If it is the same model, keep them with \`adopt\`. If ${id} is retired, ${ifRetired}.`;
}

/** One direct reply is cheap to try again. A whole batch is not, so that takes the user's word. */
export function otherModelInBatchAdvice(info: RunInfo, served: string | null): string {
  return `${otherModelAdvice(info, served)} To buy them again, use \`askAgain\` set-aside.`;
}

export function uncollectedAdvice(dir: string): string {
  return `${dir} has paid for some of these alerts in batches that are still open. Repeat its command to collect them, and this run will take them over.`;
}

export function ceilingReached(
  next: { what: string; usd: number },
  ceilingUsd: number,
  { knownUsd, maybeUsd }: Spending,
): string {
  const maybe = maybeUsd > 0 ? `, and may have been billed up to $${maybeUsd.toFixed(2)} more` : "";
  return `The next ${next.what} could cost $${next.usd.toFixed(2)}, which would pass \`maxCost\` $${ceilingUsd}; this run has cost $${knownUsd.toFixed(2)}${maybe}.`;
}

export function tooManyRounds(ceilingUsd: number, { slowRounds }: Shortfall): string {
  const effect = slowRounds
    ? `will take about ${counted(slowRounds, "more round")}`
    : "is too low to finish in a few rounds";
  return `\`maxCost\` $${ceilingUsd} ${effect} of batches, since an open job counts at its highest possible cost.`;
}

const roundedUp = (usd: number) => `$${(Math.ceil(usd * 100) / 100).toFixed(2)}`;

export function raiseAdvice(shortfall: Shortfall | null, { knownUsd, maybeUsd }: Spending): string {
  // Another `maxTokens` makes another run, which would buy every reply again.
  if (!shortfall) return `Raise \`maxCost\`${knownUsd + maybeUsd === 0 ? ", or lower `maxTokens`" : ""}.`;
  const { enoughUsd, atOnceUsd, likelyUsd, slowRounds } = shortfall;
  const atOnce =
    atOnceUsd && atOnceUsd > enoughUsd ? `, or to ${roundedUp(atOnceUsd)} to send the rest at once` : "";
  return `Raise \`maxCost\` to ${roundedUp(enoughUsd)} to finish${slowRounds ? " sooner" : ""}${atOnce}. The total should come to about ${roundedUp(likelyUsd)}.`;
}

export function lostMoneyAdvice(lostUsd: number, freeInMs: number): string {
  const wait = counted(Math.ceil(freeInMs / 60_000), "minute");
  return `$${lostUsd.toFixed(2)} is kept for a batch whose submission got no answer. Unless its job turns up, that is free again within ${wait}, so wait that long.`;
}

/** `tries` is how many more a repeated command would buy. */
export function unreadableAdvice(unreadable: number, replies: number, flaw: string, tries: number): string {
  const again =
    tries > 0 ? ` The same command tries ${tries} more, and goes on only if they can be read.` : "";
  return `${unreadable} of ${counted(replies, "reply", "replies")} cannot be read. ${flaw}${again}`;
}
