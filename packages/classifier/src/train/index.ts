export type { Accuracies } from "./held-out.ts";
export { type Refining, refine } from "./refine.ts";
export { checkSavable, saveClassifier } from "./save.ts";
export { type Training, type TrainOptions, train } from "./train.ts";
