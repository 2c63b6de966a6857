export { type ClassMix, percentagesOf } from "./class-mix.ts";
export { firstStageFor, surveyOfClassifier } from "./first-stage.ts";
export { type ClassifierModel, classifierModel } from "./model.ts";
export { likeliest } from "./probabilities.ts";
export { type FirstStage, isByRules } from "./stage.ts";
export { currentReasons } from "./stored-reasons.ts";
