import type { Span } from "../page-data.ts";

/** One answer file. Its rows share this object. */
export interface Download {
  path: string;
  browser: string | undefined;
}

/** One answer as a file gives it, not yet checked against any alert or run. */
export interface AnswerRow {
  where: string;
  rater: string;
  /** An alert's ID, or its object's. */
  object: string;
  /** Milliseconds; null when the file does not say. */
  at: number | null;
  /** A class or "don't know" in the rater's words, or a grade. */
  answer: string;
  /** For a grade: the model by name, or its rationale by code. */
  graded?: { model: string } | { code: string } | undefined;
  /** Only from the review page, where a rater may change an answer. `marks` is absent if none was ever made. */
  page?: { download: Download; marks: Span[] | undefined; markedAt: number | null } | undefined;
  /** What the file itself says of the truth, for when there is no dataset or run. */
  label?: string | undefined;
  selfScore?: string | undefined;
}

export interface ReadOptions {
  files: readonly string[];
  /** Take only these Zooniverse workflows, by name or ID. */
  workflow?: readonly string[] | undefined;
  /** The object, for Zooniverse grading subjects that do not name one. */
  object?: string | undefined;
  /** Raters to leave out, such as the organiser's trial account. */
  excludeRaters?: readonly string[] | undefined;
}

/** A time as ISO 8601, or as Zooniverse writes it. One without a zone is UTC. */
export function timeIn(text: string, where: string): number | null {
  if (text === "") return null;
  const [, day, time = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:UTC|(Z|[+-]\d\d:?\d\d))?$/.exec(text) ??
    [];
  const at = Date.parse(`${day}T${time}${zone}`);
  if (Number.isNaN(at))
    throw new Error(
      `${where}: the time ${JSON.stringify(text)} is not of the form 2026-04-30 14:05:00 UTC, so the answers cannot be put in order.`,
    );
  return at;
}
