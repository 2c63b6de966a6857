import { foldsByObject } from "@aab/baselines/folds";
import type { AlertClass } from "@aab/core";
import { type Random, seededRandom } from "@aab/metrics";
import { surveyNamed } from "@aab/surveys";
import { featuresNamed } from "../features/index.ts";
import { shippedFor } from "../first-stage.ts";
import {
  CLASSIFIER_FORMAT_VERSION,
  type Classifier,
  objectHash,
  type Refinement,
  type StoredTree,
  weightsHash,
} from "../format.ts";
import { mixOf, probabilitiesOf } from "../probabilities.ts";
import { refinedTrees } from "../refined-trees.ts";
import { trainedStage } from "../trained-stage.ts";
import { type Comparison, comparisonOf, type Pair } from "./comparison.ts";
import { type Example, exampleOf } from "./examples.ts";
import { furtherTrees } from "./further-trees.ts";
import { OBJECT_FOLDS } from "./held-out.ts";
import {
  besidesConflicts,
  datasetsOf,
  gatherLabels,
  objectsByClass,
  objectsIn,
  oneSurvey,
  type TrainingSet,
} from "./labels.ts";
import { realIfAny } from "./rows.ts";
import type { TrainOptions } from "./train.ts";

/** What a classifier was refined on, and how it does beside the shipped one on what is held out. */
export type Refining = ReturnType<typeof refine>["refining"];

/** A class with fewer objects keeps its probabilities. */
const FEWEST_OBJECTS = 3;
const SIGNIFICANCE = 0.05;

type Grow = (examples: readonly Example[]) => StoredTree[];

/** Each fold chooses its own number of trees, so that this choice is held out too. */
function heldOutPairs(
  base: Classifier,
  classes: AlertClass[],
  examples: readonly Example[],
  grow: Grow,
  random: Random,
): Pair[] {
  const mix = mixOf(base);
  const classifierWith = (trees: StoredTree[]) => {
    const all = refinedTrees(base, { classes, trees });
    return ({ values, isMatched }: Example) => probabilitiesOf(all.scores(values), base, mix, isMatched);
  };
  const shipped = classifierWith([]);
  const folds = foldsByObject(examples, random, OBJECT_FOLDS);
  const scored = new Set(realIfAny(examples));
  return [...new Set(folds)].flatMap((fold) => {
    const refined = classifierWith(grow(examples.filter((_, at) => folds[at] !== fold)));
    return examples
      .filter((one, at) => folds[at] === fold && scored.has(one))
      .map((example) => ({ example, shipped: shipped(example), refined: refined(example) }));
  });
}

/** With `too few` or `no gain`, no tree was added, and the answers are the shipped ones. */
type Verdict = "better" | "unproven" | "no gain" | "too few";

function verdictOn({ classes, trees }: Refinement, { gained, lost, p }: Comparison): Verdict {
  if (classes.length === 0) return "too few";
  if (trees.length === 0) return "no gain";
  return gained > lost && p < SIGNIFICANCE ? "better" : "unproven";
}

/** `base` must not have been refined. */
export function refineFrom(base: Classifier, given: readonly TrainingSet[], seed: number) {
  const { survey, reads } = base;
  const { labelled, ...leftOut } = gatherLabels(given);
  const { wasTrainedOn } = trainedStage(base);
  // The base has learned these by heart, so they can neither show its errors nor test it.
  const unseen = labelled.filter(({ alert }) => !wasTrainedOn(alert.oid));
  const trainedOn = objectsIn(labelled).size - objectsIn(unseen).size;
  if (unseen.length === 0)
    throw new Error(
      trainedOn > 0
        ? `The shipped trees were trained on every labelled object here (${trainedOn}), so none can be held out or teach them more. Name a dataset of other objects.`
        : `Refining needs labels, and there are none${besidesConflicts(leftOut.conflicts)}. Add them with "aab dataset label".`,
    );
  const features = featuresNamed(survey, base.features);
  const examples = unseen.map((one) => exampleOf(one, features, reads));
  const counts = objectsByClass(unseen);
  const common = counts.filter(({ objects }) => objects >= FEWEST_OBJECTS).map(({ label }) => label);
  const classes = common.length > 1 ? common : [];

  const random = seededRandom(seed);
  const grow: Grow = classes.length > 0 ? furtherTrees(base, classes, random) : () => [];
  const heldOut = comparisonOf(heldOutPairs(base, classes, examples, grow, random));
  // Neither figure may be worse than the shipped trees'.
  const helps = heldOut.loss.refined < heldOut.loss.shipped && heldOut.gained >= heldOut.lost;
  const trees = helps ? grow(examples) : [];
  const datasets = datasetsOf(unseen).map(({ about }) => about);
  const refinement = { datasets, classes, trees };
  const classifier: Classifier = {
    ...base,
    formatVersion: CLASSIFIER_FORMAT_VERSION,
    seed,
    objects: [...base.objects, ...[...objectsIn(unseen)].map(objectHash)].sort(),
    refinement,
  };
  const refining = {
    survey,
    seed,
    hash: weightsHash(classifier),
    description: trainedStage(classifier).description,
    alerts: examples.length,
    objects: objectsIn(unseen).size,
    /** As for training, and the objects that the shipped trees were trained on. */
    leftOut: { ...leftOut, trainedOn },
    datasets,
    verdict: verdictOn(refinement, heldOut),
    addedTrees: trees.length,
    fewestObjects: FEWEST_OBJECTS,
    /** The classes that had objects enough. The others keep their probabilities. */
    refinedClasses: classes,
    objectsByClass: counts,
    /** `heldOut` is of the real alerts, if there are any. */
    simulated: examples.every(({ simulated }) => simulated),
    heldOut,
  };
  return { classifier, refining };
}

/** Adds trees to the survey's shipped ones, if that helps on held-out objects. */
export function refine(given: readonly TrainingSet[], { seed = 1, promptOnly = false }: TrainOptions = {}) {
  const survey = oneSurvey(given);
  const base = shippedFor(survey);
  if (!base)
    throw new Error(
      `No trees ship for ${surveyNamed(survey).title}, so there are none to refine. Leave out \`refine\` to train on your labels alone.`,
    );
  if (promptOnly)
    throw new Error("The shipped trees read more than a prompt shows. Leave out `refine` or `promptOnly`.");
  return refineFrom(base, given, seed);
}
