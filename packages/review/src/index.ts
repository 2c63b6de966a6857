export { exportPage } from "./export/page.tsx";
export { type Selection, type SelectionOptions, select } from "./export/selection.ts";
export { exportZooniverse } from "./export/zooniverse.ts";
export * from "./format.ts";
export type { FirstAnswers } from "./runs.ts";
export { type ExpertOptions, readExpertGrades } from "./score/expert-grades.ts";
export { type ReviewOptions, scoreReview } from "./score/score-review.ts";
