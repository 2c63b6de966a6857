// What the review page is given.

import type { Briefing, Passage } from "@aab/prompts";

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
  /** The ID that the model was shown, if any. */
  oid: string | null;
  fields: [name: string, value: string][];
  /** A data URL, unless the model saw no image. */
  image: string | null;
  /** Only when graders are to be told it. */
  label?: string | undefined;
}

/** What a model had beyond the alert itself. */
export interface FurtherEvidence<Part> {
  /** What it was told of that. */
  about: Passage[];
  sections: { heading: string; parts: Part[] }[];
}

/** An `image` is a data URL. */
export type PageEvidence = FurtherEvidence<{ text: string } | { image: string }>;

/** One screen: an alert to classify, or one model's rationale for it to grade. */
export interface Question {
  /** The alert's place in `alerts`. */
  alert: number;
  rationale?: { code: string; predicted: string | null; texts: Record<GradedField, string> };
  evidence?: PageEvidence | undefined;
}

export interface PageData {
  /** Names the saved progress and the answer file. */
  set: string;
  /** The same questions' name in earlier releases, whose pages may have left progress under it. */
  olderSet: string;
  mode: "classify" | "grade";
  /** Its name as people write it. */
  survey: string;
  simulated: boolean;
  briefing: Briefing;
  alerts: PageAlert[];
  questions: Question[];
}
