import { counted, someOf } from "@aab/core";
import type { CrossMatch, LabelSummary } from "./cross-match.ts";
import { DAYS_AFTER_PEAK, DAYS_BEFORE_PEAK, REASONS, type Reason } from "./evidence.ts";

const named = (types: Record<string, number>) =>
  someOf(
    Object.entries(types).map(([type, count]) => `${JSON.stringify(type)} × ${count}`),
    10,
  );

/** A sentence for each reason that left alerts without a label, and for anything else that a user should know. */
export function explainLabels({ unlabelled, unknownTypes, outsideTypes, remarks }: LabelSummary): string[] {
  const words: Record<Reason, string> = {
    conflict: "with types that conflict",
    outside: `with a type outside the five classes (${named(outsideTypes)})`,
    mistimed: `at a supernova, but not within ${DAYS_BEFORE_PEAK} days before its date or ${DAYS_AFTER_PEAK} after`,
    unknown: "with an unknown type",
    untyped: "listed with no firm type",
    unmatched: "in no table",
  };
  return [
    ...REASONS.filter((reason) => unlabelled[reason] > 0).map(
      (reason) => `No label: ${counted(unlabelled[reason], "alert")} ${words[reason]}.`,
    ),
    ...(Object.keys(unknownTypes).length > 0
      ? [`Unknown types, which give no label: ${named(unknownTypes)}.`]
      : []),
    ...remarks,
  ];
}

/** Refuses a match that labelled nothing, and says why. */
export function requireLabels(match: CrossMatch): CrossMatch {
  if (match.labels.size === 0)
    throw new Error(["No label matches any alert.", ...explainLabels(match.summary)].join(" "));
  return match;
}
