import { sha256 } from "@aab/files";
import type { Submission } from "@aab/prompts";
import type { Task } from "@aab/runner/folder";

/** One reply's reasoning, as its author wrote it. */
export interface Rationale extends Task {
  /** Its ID in a judge's plan. It stands for the alert and all that is graded, so a grade fits no other text. */
  key: string;
  submission: Submission;
}

export const keyFor = (id: string, submission: Submission): string =>
  `${id}#${sha256(JSON.stringify(submission)).slice(0, 16)}`;

export const alertOfKey = (key: string): string => key.slice(0, key.lastIndexOf("#"));
