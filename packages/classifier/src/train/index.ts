export type { Classifier } from "../format.ts";
export type { Accuracies } from "./held-out.ts";
export type { TrainingSet } from "./labels.ts";
export { checkSavable, saveClassifier } from "./save.ts";
export { type Training, type TrainOptions, train } from "./train.ts";
