import { counted, messageOf, type Price } from "@aab/core";
import { type Preview, priced } from "../run/preview.ts";
import { previewOf, totalOf } from "./estimate.ts";
import type { Hooks, PlannedStudy } from "./plan-study.ts";

const mayCost = ({ price }: { price: Price | null }) => price === null || price.input + price.output > 0;

const dollars = (usd: number) => `$${usd.toFixed(usd < 0.1 ? 4 : 2)}`;
const range = ({ estimatedUsd, mostUsd }: Pick<Preview, "estimatedUsd" | "mostUsd">) =>
  estimatedUsd === null
    ? 'unknown, since the model has no price (give one under "prices" in aab.config.json, or 0 and 0 if it is free)'
    : `about ${dollars(estimatedUsd)}, ${mostUsd === null ? "with no token cap to bound it" : `and at most ${dollars(mostUsd)}`}`;

function lineOf(cost: Preview): string {
  const count = counted(cost.requests, cost.turns ? "conversation" : "request");
  return `${cost.name}: ${cost.dir === null ? "up to " : ""}${count}${cost.batch ? " in batches" : ""}. Estimated cost: ${range(cost)}.`;
}

/** Says what some runs are about to spend, where no ceiling holds them. */
export async function forewarn(
  runs: readonly { price: Price | null }[],
  estimate: () => Promise<Preview[]>,
  onNotice: Hooks["onNotice"],
): Promise<void> {
  if (!onNotice || !runs.some(mayCost)) return;
  const advice = "There is no ceiling; `maxCost` sets one.";
  const costs = await estimate().catch((error) =>
    // What cannot be estimated, such as one damaged alert, need not keep the others from being asked.
    onNotice(`The cost cannot be estimated: ${messageOf(error)} ${advice}`),
  );
  const paid = (costs ?? []).filter((cost) => cost.requests > 0 && mayCost(cost));
  for (const cost of paid) onNotice(paid.length === 1 ? `${lineOf(cost)} ${advice}` : lineOf(cost));
  if (paid.length < 2) return;
  const known = paid.filter(({ price }) => price !== null);
  const which = known.length < paid.length ? `, for the ${known.length} of ${paid.length} with a price` : "";
  onNotice(known.length > 0 ? `In all${which}: ${range(totalOf(known))}. ${advice}` : advice);
}

/** For a study that is the first of many like it: says what as many as `requests` would cost. */
export const forewarnOfMany = (study: PlannedStudy, requests: number, onNotice: Hooks["onNotice"]) =>
  forewarn([study], async () => [priced({ ...(await previewOf(study)), dir: null, requests })], onNotice);
