import { seededRandom } from "@aab/metrics";
import { featureNames, featuresNamed } from "../features/index.ts";
import { shippedFor } from "../first-stage.ts";
import { type Classifier, objectHash, UNREFINED_FORMAT_VERSION, weightsHash } from "../format.ts";
import { trainedStage } from "../trained-stage.ts";
import { exampleOf } from "./examples.ts";
import { fit } from "./fit.ts";
import {
  accuraciesByClass,
  accuraciesOf,
  byNight,
  byObject,
  calibrationOf,
  heldOut,
  OBJECT_FOLDS,
  youngSupernovaeOf,
} from "./held-out.ts";
import {
  besidesConflicts,
  type Conflict,
  datasetsOf,
  gatherLabels,
  type Labelled,
  objectsByClass,
  objectsIn,
  oneSurvey,
  type TrainingSet,
} from "./labels.ts";
import { realIfAny } from "./rows.ts";

export interface TrainOptions {
  seed?: number | undefined;
  /** Learn only from the fields and montage that a prompt shows, so that the classifier can be a run's model. */
  promptOnly?: boolean | undefined;
}

/** What a classifier was trained on, and how it does on what is held out. */
export type Training = ReturnType<typeof train>["training"];

/** A class needs an object for each fold. */
const FEWEST_OBJECTS = OBJECT_FOLDS;

/** Leaves out the classes that are too rare to learn and to test. */
function usable(labelled: readonly Labelled[], conflicts: readonly Conflict[], canRefine: boolean) {
  const counts = objectsByClass(labelled);
  const rare = counts.filter(({ objects }) => objects < FEWEST_OBJECTS);
  if (counts.length - rare.length < 2) {
    const found = counts.map(({ label, objects }) => `${objects} ${label}`).join(", ") || "none";
    throw new Error(
      `Training needs at least ${FEWEST_OBJECTS} labelled objects in each of two classes, and there are ${found}${besidesConflicts(conflicts)}. Add labels with "aab dataset label", or name more datasets.${canRefine ? " With `refine`, a few labels are enough." : ""}`,
    );
  }
  return { kept: labelled.filter((one) => !rare.some(({ label }) => label === one.label)), rare };
}

/** The same alerts and seed give the same classifier, in whatever order the datasets come. */
export function train(given: readonly TrainingSet[], { seed = 1, promptOnly = false }: TrainOptions = {}) {
  const survey = oneSurvey(given);
  const reads: Classifier["reads"] = promptOnly ? "prompt" : "packet";
  const names = featureNames(survey, reads);
  const { labelled, ...leftOut } = gatherLabels(given);
  const { kept, rare } = usable(labelled, leftOut.conflicts, !promptOnly && shippedFor(survey) !== null);
  const features = featuresNamed(survey, names);
  const examples = kept.map((one) => exampleOf(one, features, reads));
  const used = datasetsOf(kept);

  const random = seededRandom(seed);
  const classifier: Classifier = {
    formatVersion: UNREFINED_FORMAT_VERSION,
    kind: "classifier",
    survey,
    reads,
    seed,
    datasets: used.map(({ about }) => about),
    features: names,
    objects: [...objectsIn(kept)].map(objectHash).sort(),
    ...fit(examples, random),
  };
  const ofObjects = heldOut(examples, byObject(examples, random), random, classifier.sharpness) ?? [];
  const ofNights = heldOut(examples, byNight(examples), random, classifier.sharpness) ?? [];
  const scored = new Set(realIfAny(examples));
  const pooled = ofObjects.filter(({ example }) => scored.has(example));
  const training = {
    survey,
    reads,
    seed,
    hash: weightsHash(classifier),
    description: trainedStage(classifier).description,
    alerts: examples.length,
    objects: classifier.objects.length,
    /** What was left out: alerts without a label, further copies of an alert, and objects or classes that cannot be used. */
    leftOut: { ...leftOut, rare },
    /** `byNight` is null where the nights are too few, or simulated. */
    datasets: used.map(({ dataset, about }) => {
      const [objects = [], nights = []] = [ofObjects, ofNights].map((all) =>
        all.filter(({ example }) => example.dataset === dataset),
      );
      return {
        ...about,
        byObject: accuraciesOf(objects),
        byNight: nights.length > 0 ? accuraciesOf(nights) : null,
      };
    }),
    /** The rest is held out by object, and is of the real alerts, if there are any. */
    simulated: examples.every(({ simulated }) => simulated),
    classes: accuraciesByClass(pooled),
    calibration: calibrationOf(pooled),
    /** Of copies of the supernovae, made to look like first detections. */
    youngSupernovae: youngSupernovaeOf(pooled),
  };
  return { classifier, training };
}
