import { statSync } from "node:fs";
import { saveFile } from "@aab/files";
import { type Classifier, classifierText, isClassifier } from "../format.ts";

/**
 * Throws if saving to `path` would lose a file. Only a classifier is replaced, and only with `replace`, since
 * runs and lists may rest on it. Call it before the wait for training.
 */
export function checkSavable(path: string, replace = false): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new Error(`${path} is a folder. Name a file with \`out\`.`);
  if (!old?.isFile() || old.size === 0) return;
  if (!isClassifier(path))
    throw new Error(
      `${path} exists, and is no classifier that this aab can read. Choose another \`out\`, or delete it.`,
    );
  if (!replace)
    throw new Error(`${path} holds a classifier already. Choose another \`out\`, or set \`replace\`.`);
}

export function saveClassifier(path: string, classifier: Classifier, replace = false): void {
  checkSavable(path, replace);
  saveFile(path, classifierText(classifier));
}
