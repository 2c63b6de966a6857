import { statSync } from "node:fs";
import { ALERT_CLASSES, alertClassSchema, labelKindSchema, surveyNameSchema } from "@aab/core";
import { readVersioned, sha256 } from "@aab/core/files";
import * as z from "zod";
import { featureNames } from "./features/index.ts";

/** Raise it when a feature's meaning changes too, since a file's thresholds would then be misread. */
export const CLASSIFIER_FORMAT_VERSION = 1;
export const MAX_CLASSIFIER_BYTES = 64 * 2 ** 20;
export const MAX_TREE_DEPTH = 24;
export const LEAF = -1;
const HASH_DIGITS = 12;

/** Nodes in preorder, so that no tree can loop. A split has one threshold, and a leaf one count for each class. */
const treeSchema = z.object({
  nodes: z.array(z.int().min(LEAF)),
  thresholds: z.array(z.number()),
  counts: z.array(z.int().nonnegative()),
});
export type StoredTree = z.infer<typeof treeSchema>;

const shapeSchema = z.object({
  formatVersion: z.literal(CLASSIFIER_FORMAT_VERSION),
  kind: z.literal("classifier", 'expected "classifier", as in a file from "aab train"'),
  survey: surveyNameSchema,
  /** `prompt`: only the fields and montage that a model is shown. */
  reads: z.enum(["prompt", "packet"]),
  seed: z.int(),
  datasets: z.array(
    z.object({
      name: z.string(),
      alerts: z.int().nonnegative(),
      simulated: z.boolean(),
      labelKind: labelKindSchema.nullable(),
    }),
  ),
  classes: z.array(alertClassSchema).min(2).max(ALERT_CLASSES.length),
  features: z.array(z.string()).max(1000),
  /** The power to which the forest's votes are raised to calibrate them. */
  sharpness: z.number().min(0.1).max(10),
  objects: z.array(z.string().length(HASH_DIGITS)),
  trees: z.array(treeSchema).min(1).max(2000),
});
export type Classifier = z.infer<typeof shapeSchema>;

function faultOfTree({ nodes, thresholds, counts }: StoredTree, { features, classes }: Classifier) {
  const depths = [0];
  let leaves = 0;
  for (const node of nodes) {
    const depth = depths.pop();
    if (depth === undefined) return "it has nodes after its last leaf";
    if (depth > MAX_TREE_DEPTH) return `it is over the limit of ${MAX_TREE_DEPTH} levels deep`;
    if (node >= features.length) return `it splits on feature ${node}, which is not listed`;
    if (node !== LEAF) depths.push(depth + 1, depth + 1);
    else if (!counts.slice(classes.length * leaves, classes.length * ++leaves).some(Boolean))
      return "it has an empty leaf";
  }
  const isWhole =
    depths.length === 0 && thresholds.length === leaves - 1 && counts.length === leaves * classes.length;
  return isWhole ? undefined : "its nodes, thresholds and counts do not add up";
}

export const classifierSchema = shapeSchema.superRefine((classifier, context) => {
  const fault = (message: string, ...path: (string | number)[]) =>
    context.addIssue({ code: "custom", message, path });
  const { survey, reads, features, classes, trees } = classifier;
  const known = featureNames(survey, reads);
  const unknown = features.find((name) => !known.includes(name));
  if (unknown !== undefined)
    fault(`${JSON.stringify(unknown.slice(0, 40))} is not measured from a ${survey} ${reads}`, "features");
  if (new Set(classes).size < classes.length) fault("a class is listed twice", "classes");
  for (const [at, tree] of trees.entries()) {
    const message = faultOfTree(tree, classifier);
    if (message) return fault(message, "trees", at);
  }
});

export function readClassifier(path: string): Classifier {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_CLASSIFIER_BYTES)
    throw new Error(`${path} is over the limit of 64 MiB for a classifier. Name a file from "aab train".`);
  return readVersioned(path, CLASSIFIER_FORMAT_VERSION, classifierSchema);
}

/** One line for each key and tree. */
export function classifierText({ trees, ...rest }: Classifier): string {
  const keys = Object.entries(rest).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  return `{\n${keys.join("")}  "trees": [\n${trees.map((tree) => `    ${JSON.stringify(tree)}`).join(",\n")}\n  ]\n}\n`;
}

export const objectHash = (oid: string) => sha256(oid).slice(0, HASH_DIGITS);

/** Stands for all that bears on its answers, and on which objects it may be scored. */
export function weightsHash({
  survey,
  reads,
  classes,
  features,
  sharpness,
  objects,
  trees,
}: Classifier): string {
  const weights = [CLASSIFIER_FORMAT_VERSION, survey, reads, classes, features, sharpness, objects, trees];
  return sha256(JSON.stringify(weights)).slice(0, 16);
}
