import { ALERT_CLASSES, recordOf } from "@aab/core";
import { mcnemar } from "@aab/metrics";
import { likeliest } from "../probabilities.ts";
import type { Probabilities } from "../stage.ts";
import type { Example } from "./examples.ts";
import { shareOf } from "./held-out.ts";
import { meanByObject } from "./object-means.ts";

/** What two classifiers that never saw its object made of an alert. */
export interface Pair {
  example: Example;
  shipped: Probabilities;
  refined: Probabilities;
}

type Side = "shipped" | "refined";

const isRight = (pair: Pair, side: Side) => likeliest(pair[side]) === pair.example.label;

const accuraciesOf = (pairs: readonly Pair[]) => ({
  shipped: shareOf(pairs, (pair) => isRight(pair, "shipped")),
  refined: shareOf(pairs, (pair) => isRight(pair, "refined")),
});

export type Comparison = ReturnType<typeof comparisonOf>;

export function comparisonOf(pairs: readonly Pair[]) {
  const loss = (side: Side) =>
    meanByObject(
      pairs.map((pair) => ({ oid: pair.example.oid, value: -Math.log(pair[side][pair.example.label]) })),
    ).mean;
  const changes = [...Map.groupBy(pairs, ({ example }) => example.oid).values()].map((own) =>
    own.reduce((sum, pair) => sum + Number(isRight(pair, "refined")) - Number(isRight(pair, "shipped")), 0),
  );
  const [gained, lost] = [changes.filter((by) => by > 0).length, changes.filter((by) => by < 0).length];
  return {
    all: accuraciesOf(pairs),
    classes: recordOf(ALERT_CLASSES, (name) =>
      accuraciesOf(pairs.filter(({ example }) => example.label === name)),
    ),
    /** The mean, over objects, of −ln of the probability that is given to the label. */
    loss: { shipped: loss("shipped"), refined: loss("refined") },
    /** Objects with more of their alerts right once refined, and with fewer. */
    gained,
    lost,
    /** McNemar's, of those two. */
    p: mcnemar(gained, lost),
  };
}
