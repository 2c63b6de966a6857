import type { AlertClass } from "@aab/core";
import type { Finding } from "./findings.ts";
import type { Pictured } from "./shared-clues.ts";

export interface Rule<Evidence = never> {
  name: string;
  verdict: AlertClass;
  /** The physics behind it. */
  reason: string;
  /** The likeliest way for it to be wrong. */
  doubt: string;
  /** A judgement of how often it is right, not a measurement. */
  confidence: number;
  /** The rule applies if this finds anything. */
  find(evidence: Evidence): Finding[];
}

const LAST_RESORT: Rule<unknown> = {
  name: "commonest class",
  verdict: "VS",
  reason:
    "Nothing shown places the candidate on or off a known source, and most real alerts are variable stars.",
  doubt: "None of the other four classes is ruled out.",
  confidence: 0.2,
  find: () => [],
};

export interface Decision {
  rule: Rule;
  findings: Finding[];
  /** The next rule that applies and names another class. */
  runnerUp: Rule | null;
}

/** A decision, with what it was made from. */
export interface Judgement extends Decision, Pictured {
  /** The chief fields that were shown, as clauses. */
  fromFields: string[];
}

/** The first rule that applies decides. */
export function decide<Evidence>(rules: readonly Rule<Evidence>[], evidence: Evidence): Decision {
  const applying = rules
    .map((rule) => ({ rule, findings: rule.find(evidence) }))
    .filter(({ findings }) => findings.length > 0);
  const [first = { rule: LAST_RESORT, findings: [] }] = applying;
  return {
    ...first,
    runnerUp: applying.find(({ rule }) => rule.verdict !== first.rule.verdict)?.rule ?? null,
  };
}
