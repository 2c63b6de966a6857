export { exportPage } from "./export/page.tsx";
export { select } from "./export/selection.ts";
export { exportZooniverse } from "./export/zooniverse.ts";
export * from "./format.ts";
export { readExpertGrades } from "./score/expert-grades.ts";
export { scoreReview } from "./score/score-review.ts";
