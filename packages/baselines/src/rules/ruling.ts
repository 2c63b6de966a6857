import type { AlertClass } from "@aab/core";
import type { Finding } from "./findings.ts";
import type { Pictured } from "./shared-clues.ts";

export interface Rule<Evidence = never> {
  name: string;
  predicted: AlertClass;
  /** The physics behind it. */
  reason: string;
  /** The likeliest way for it to be wrong. */
  doubt: string;
  /** An estimate of how often it is right, not a measurement. */
  confidence: number;
  /** The rule applies if this finds anything. */
  find(evidence: Evidence): Finding[];
}

const LAST_RESORT: Rule<unknown> = {
  name: "commonest class",
  predicted: "VS",
  reason:
    "Nothing shown places the candidate on or off a known source, and most real alerts are variable stars.",
  doubt: "None of the other four classes is ruled out.",
  confidence: 0.2,
  find: () => [],
};

/** What the rules make of an alert, with what they saw. */
export interface Ruling extends Pictured {
  rule: Rule;
  findings: Finding[];
  /** The next rule that applies and names another class. */
  runnerUp: Rule | null;
  /** The chief fields that were shown, as clauses. */
  fromFields: string[];
}

export function firstThatApplies<Evidence>(rules: readonly Rule<Evidence>[], evidence: Evidence) {
  const applying = rules
    .map((rule) => ({ rule, findings: rule.find(evidence) }))
    .filter(({ findings }) => findings.length > 0);
  const [first = { rule: LAST_RESORT, findings: [] }] = applying;
  return {
    ...first,
    runnerUp: applying.find(({ rule }) => rule.predicted !== first.rule.predicted)?.rule ?? null,
  };
}
