import type { AlertClass, GivenStages, PartA, RationaleField } from "./classes.ts";

/** What a reply said. Each value is null where it was missing or unreadable. */
export interface Answer {
  partA: PartA;
  rationale: Record<RationaleField, string | null>;
  /** Integers from 0 to 5. */
  selfScores: Record<RationaleField, number | null>;
  stages: GivenStages;
  predicted: AlertClass | null;
  pCorrect: number | null;
}
