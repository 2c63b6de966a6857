import type { Glance, Signs } from "@aab/surveys";

export type Limits = Record<string, number>;

/** Gives what it found, if that cuts the alert. */
export type Test = (alert: Glance) => string | false;

/** A reason to look no further. It knows no survey, and reads only their signs. */
export interface Cut<Own extends Limits = Limits> {
  limits: Own;
  /** What it cuts, in words. */
  rule(limits: Own): string;
  /** Null for a survey that lacks what it reads. */
  testFor(signs: Signs, limits: Own): Test | null;
}

export const cut = <Own extends Limits>(spec: Cut<Own>) => spec as unknown as Cut;
