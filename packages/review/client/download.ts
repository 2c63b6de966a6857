import type { AnswerFile } from "../src/page-data.ts";
import type { Answers } from "./progress.ts";

/** Saves all of a rater's work, marks without a grade included. */
export function download(set: string, rater: string, answers: Answers): void {
  const file: AnswerFile = {
    formatVersion: 1,
    kind: "review-answers",
    rater,
    answers: answers.filter((given) => given !== undefined),
  };
  const href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 1)], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `answers-${set}-${rater.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`,
  }).click();
}
