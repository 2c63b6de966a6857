import { statSync } from "node:fs";
import { ALERT_CLASSES, alertClassSchema, labelKindSchema, surveyNameSchema } from "@aab/core";
import { readVersioned, sha256 } from "@aab/files";
import * as z from "zod";
import { featureNames } from "./features/index.ts";

/** Of the file's layout alone. A feature's meaning never changes under its name, so older files stay right. */
export const CLASSIFIER_FORMAT_VERSION = 2;
/** For a file with no `refinement`, which is all that version 2 adds, so that a reader of version 1 can open it. */
export const UNREFINED_FORMAT_VERSION = 1;
const MAX_CLASSIFIER_BYTES = 16 * 2 ** 20;
const MAX_TREES = 5000;
const MAX_TREE_DEPTH = 8;
export const LEAF = -1;
const MAX_LEAF_SCORE = 1000;
const HASH_DIGITS = 12;

/** Nodes are in preorder, so that no tree can loop. */
const treeSchema = z.object({
  /** The feature on which each node splits, or `LEAF`. */
  nodes: z.array(z.int().min(LEAF)),
  /** Each split's threshold, and each leaf's score. */
  values: z.array(z.number()),
  /** For each split, the percentage of its training alerts that were at or under the threshold. */
  shares: z.array(z.number().min(0).max(100)),
});
export type StoredTree = z.infer<typeof treeSchema>;

const datasetsSchema = z.array(
  z.object({
    name: z.string(),
    alerts: z.int().nonnegative(),
    simulated: z.boolean(),
    labelKind: labelKindSchema.nullable(),
  }),
);

/** Further trees, which share out anew the probability that some classes have between them. */
const refinementSchema = z.object({
  datasets: datasetsSchema,
  classes: z.array(alertClassSchema).max(ALERT_CLASSES.length),
  trees: z.array(treeSchema).max(MAX_TREES),
});
export type Refinement = z.infer<typeof refinementSchema>;

const shapeSchema = z.object({
  formatVersion: z.int().min(1).max(CLASSIFIER_FORMAT_VERSION),
  kind: z.literal("classifier", 'expected "classifier", as in a file from "aab train"'),
  survey: surveyNameSchema,
  /** `prompt`: only the fields and montage that a model is shown. */
  reads: z.enum(["prompt", "packet"]),
  seed: z.int(),
  datasets: datasetsSchema,
  classes: z.array(alertClassSchema).min(2).max(ALERT_CLASSES.length),
  /** Each class's share of the labels. */
  mix: z.array(z.number().positive().max(1)),
  features: z.array(z.string()).max(1000),
  /** The scores are multiplied by this, to calibrate them. */
  sharpness: z.number().min(0.1).max(10),
  objects: z.array(z.string().length(HASH_DIGITS)),
  trees: z.array(treeSchema).min(1).max(MAX_TREES),
  refinement: refinementSchema.optional(),
});
export type Classifier = z.infer<typeof shapeSchema>;

function faultOfTree({ nodes, values, shares }: StoredTree, features: number): string | undefined {
  const depths = [0];
  for (const [at, node] of nodes.entries()) {
    const depth = depths.pop();
    if (depth === undefined) return "it has nodes after its last leaf";
    if (depth > MAX_TREE_DEPTH) return `it is over the limit of ${MAX_TREE_DEPTH} levels deep`;
    if (node >= features) return `it splits on feature ${node}, which is not listed`;
    if (node !== LEAF) depths.push(depth + 1, depth + 1);
    else if (Math.abs(values[at] ?? 0) > MAX_LEAF_SCORE) return `a leaf scores over ${MAX_LEAF_SCORE}`;
  }
  const isWhole =
    depths.length === 0 && values.length === nodes.length && 2 * shares.length + 1 === nodes.length;
  return isWhole ? undefined : "its nodes, values and shares do not add up";
}

export const classifierSchema = shapeSchema.superRefine((classifier, context) => {
  const fault = (message: string, ...path: (string | number)[]) =>
    context.addIssue({ code: "custom", message, path });
  const { survey, reads, features, classes, mix, refinement } = classifier;
  const known = featureNames(survey, reads);
  const unknown = features.find((name) => !known.includes(name));
  if (unknown !== undefined)
    fault(`${JSON.stringify(unknown.slice(0, 40))} is not measured from a ${survey} ${reads}`, "features");
  if (mix.length !== classes.length) fault("expected a share for each class", "mix");
  const checkTrees = ({ classes, trees }: Pick<Classifier, "classes" | "trees">, ...path: string[]) => {
    if (new Set(classes).size < classes.length) fault("a class is listed twice", ...path, "classes");
    if (trees.length > 0 && trees.length % classes.length !== 0)
      fault("expected as many for each class", ...path, "trees");
    for (const [at, tree] of trees.entries()) {
      const message = faultOfTree(tree, features.length);
      if (message) return fault(message, ...path, "trees", at);
    }
  };
  checkTrees(classifier);
  if (!refinement) return;
  checkTrees(refinement, "refinement");
  if (refinement.classes.some((name) => !classes.includes(name)))
    fault("expected only classes that the classifier knows", "refinement", "classes");
});

export function readClassifier(path: string): Classifier {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_CLASSIFIER_BYTES)
    throw new Error(`${path} is over the limit of 16 MiB for a classifier. Name a file from "aab train".`);
  return readVersioned(path, CLASSIFIER_FORMAT_VERSION, classifierSchema);
}

export function isClassifier(path: string): boolean {
  try {
    readClassifier(path);
    return true;
  } catch {
    return false;
  }
}

/** One line for each key, and for each of `trees`. */
export function classifierText({ trees, ...rest }: Classifier): string {
  const keys = Object.entries(rest).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  return `{\n${keys.join("")}  "trees": [\n${trees.map((tree) => `    ${JSON.stringify(tree)}`).join(",\n")}\n  ]\n}\n`;
}

export const objectHash = (oid: string) => sha256(oid).slice(0, HASH_DIGITS);

/** Covers all that decides its answers, and the objects that it was trained on. */
export function weightsHash(classifier: Classifier): string {
  const { formatVersion, survey, reads, classes, mix, features, sharpness, objects, trees } = classifier;
  const weights = [formatVersion, survey, reads, classes, mix, features, sharpness, objects, trees];
  const further = classifier.refinement ? [classifier.refinement.classes, classifier.refinement.trees] : [];
  return sha256(JSON.stringify([...weights, ...further])).slice(0, 16);
}
