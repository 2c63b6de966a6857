// What the review page is given.

import type { Briefing } from "@aab/prompts";

export const GRADED_FIELDS = ["leading_interpretation_and_support", "alternative_analysis"] as const;
export type GradedField = (typeof GRADED_FIELDS)[number];

export const MARKS = ["correct", "partly", "flawed"] as const;
export type Mark = (typeof MARKS)[number];

export const DONT_KNOW = "Don't know";

export interface Span {
  field: GradedField;
  /** In UTF-16 code units, the end not included. */
  start: number;
  end: number;
  mark: Mark;
}

export interface PageAlert {
  /** Names it in answers and files, which a reviewer can see. */
  id: string;
  /** The ID that a model is shown. */
  oid: string;
  fields: [name: string, value: string][];
  /** A data URL. */
  image: string;
  /** Only when graders are to be told it. */
  label?: string | undefined;
}

/** One screen: an alert to classify, or one model's rationale for it to grade. */
export interface Question {
  /** The alert's place in `alerts`. */
  alert: number;
  rationale?: { code: string; predicted: string | null; texts: Record<GradedField, string> };
}

export interface PageData {
  /** Names the saved progress and the answer file. */
  set: string;
  mode: "classify" | "grade";
  /** Its name as people write it. */
  survey: string;
  simulated: boolean;
  briefing: Briefing;
  alerts: PageAlert[];
  questions: Question[];
}
