import { counted, messageOf, type Price } from "@aab/core";
import { type Cost, costOfAsking, totalOf } from "./estimate.ts";
import type { Experiment } from "./experiment.ts";

const mayCost = ({ price }: { price: Price | null }) => price === null || price.input + price.output > 0;

const dollars = (usd: number) => `$${usd.toFixed(usd < 0.1 ? 4 : 2)}`;
const range = ({ estimatedUsd, mostUsd }: Pick<Cost, "estimatedUsd" | "mostUsd">) =>
  estimatedUsd === null || mostUsd === null
    ? 'unknown, since the model has no price (give one under "prices" in aab.config.json, or 0 and 0 if it is free)'
    : `about ${dollars(estimatedUsd)}, and at most ${dollars(mostUsd)}`;

function lineOf(cost: Cost): string {
  const count = counted(cost.requests, cost.turns ? "conversation" : "request");
  return `${cost.name}: ${cost.dir === null ? "up to " : ""}${count}${cost.batch ? " in batches" : ""}. Estimated cost: ${range(cost)}.`;
}

/** Says what some runs are about to spend, where no ceiling holds them. */
export async function forewarn(
  runs: readonly { price: Price | null }[],
  estimate: () => Promise<Cost[]>,
  onNotice: ((message: string) => void) | undefined,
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
  const priced = paid.filter(({ price }) => price !== null);
  const which =
    priced.length < paid.length ? `, for the ${priced.length} of ${paid.length} with a price` : "";
  onNotice(priced.length > 0 ? `In all${which}: ${range(totalOf(priced))}. ${advice}` : advice);
}

/** For an experiment that is the first of many like it: says what as many as `requests` would cost. */
export function forewarnOfMany(
  experiment: Experiment,
  requests: number,
  onNotice: ((message: string) => void) | undefined,
): Promise<void> {
  const estimate = async () => {
    const cost = await costOfAsking(experiment);
    const scaled = (usd: number | null) => usd && (usd * requests) / cost.requests;
    const [estimatedUsd, mostUsd] = [scaled(cost.estimatedUsd), scaled(cost.mostUsd)];
    return [{ ...cost, dir: null, requests, estimatedUsd, mostUsd }];
  };
  return forewarn([experiment], estimate, onNotice);
}
