import { type AlertClass, counted } from "@aab/core";
import { sha256 } from "@aab/files";
import { surveyNamed } from "@aab/surveys";
import { type ClassMix, describeMix } from "./class-mix.ts";
import { asteroidMatch, featuresNamed, valuesOf } from "./features/index.ts";
import { Sighting } from "./features/sighting.ts";
import type { Topic } from "./features/topic.ts";
import { type Classifier, objectHash, weightsHash } from "./format.ts";
import { mixOf, probabilitiesOf } from "./probabilities.ts";
import { treesOf } from "./refined-trees.ts";
import { against, type FirstStage, MOST_REASONS, type Probabilities } from "./stage.ts";

/** A reason that weighs less than this share of the weightiest is not given. */
const LEAST_WEIGHT = 0.15;

/** Raise it when the same weights would answer otherwise, as with a change to the asteroid match. */
const REVISION = 2;

function alertsIn(datasets: Classifier["datasets"]): string {
  const total = (simulated: boolean) =>
    datasets.reduce((sum, dataset) => sum + (dataset.simulated === simulated ? dataset.alerts : 0), 0);
  return [false, true]
    .filter((simulated) => total(simulated) > 0)
    .map((simulated) => counted(total(simulated), `${simulated ? "simulated" : "real"} alert`))
    .join(" and ");
}

function describe({ survey, reads, datasets, refinement }: Classifier): string {
  const inputs = reads === "prompt" ? "fields and pixels" : "fields, light curve and pixels";
  const refined = refinement?.trees.length ? `, and refined on ${alertsIn(refinement.datasets)}` : "";
  return `Boosted trees over ${surveyNamed(survey).title}'s ${inputs}, trained on ${alertsIn(datasets)}${refined}.`;
}

export function trainedStage(classifier: Classifier, classMix?: ClassMix): FirstStage {
  const { survey, reads, classes } = classifier;
  const mix = mixOf(classifier, classMix);
  const features = featuresNamed(survey, classifier.features);
  const trees = treesOf(classifier);
  const objects = new Set(classifier.objects);

  /** For a class and against its rivals, each as far as it is likely. */
  function weighedTopics(values: Float64Array, of: AlertClass, likely: Probabilities): [Topic, number][] {
    const rivals = classes.reduce((sum, name) => sum + (name === of ? 0 : likely[name]), Number.MIN_VALUE);
    const credit = trees.credit(
      values,
      classes.map((name) => (name === of ? 1 : -likely[name] / rivals)),
    );
    const weights = new Map<Topic, number>();
    for (const [at, { topic }] of features.entries())
      weights.set(topic, (weights.get(topic) ?? 0) + (credit[at] as number));
    const least = LEAST_WEIGHT * Math.max(...[...weights.values()].map(Math.abs));
    return [...weights]
      .filter(([, weight]) => Math.abs(weight) > least)
      .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  }

  const weightsId = `trees-${sha256(JSON.stringify([weightsHash(classifier), mix])).slice(0, 16)}`;
  return {
    id: `${weightsId}-${REVISION}`,
    weightsId,
    survey,
    description: `${describe(classifier)} Its probabilities assume ${describeMix(mix)}.`,
    wasTrainedOn: (oid) => objects.has(objectHash(oid)),
    classify(alert, panels) {
      const seen = new Sighting(alert, panels);
      const values = valuesOf(features, seen);
      const match = reads === "packet" && mix.asteroid > 0 ? asteroidMatch(survey, seen) : null;
      const probabilities = probabilitiesOf(trees.scores(values), classifier, mix, match !== null);
      return {
        probabilities,
        reasons(of) {
          if (!classes.includes(of)) return [against("it was trained on no alert of this class")];
          const clauses = weighedTopics(values, of, probabilities).flatMap(([topic, weight]) => {
            const clause = topic.say(seen);
            return clause === null ? [] : weight > 0 ? clause : against(clause);
          });
          if (match !== null) clauses.unshift(of === "asteroid" ? match : against(match));
          return clauses.slice(0, MOST_REASONS);
        },
      };
    },
  };
}
