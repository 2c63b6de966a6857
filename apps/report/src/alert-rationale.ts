// A reply's rationale for the alert browser, with what the fact check and the judges made of it.
import { type Answer, RATIONALE_FIELDS, RATIONALE_HEADINGS } from "@aab/core";
import { claimsOf, type JudgedGrades, type LoadedRun, type RunRecord } from "@aab/experiments/score";
import type { ReplyDetail } from "./browser-data.ts";

export function rationaleOf(
  run: LoadedRun,
  record: RunRecord,
  answer: Answer | null,
): ReplyDetail["rationale"] {
  if (!answer) return [];
  // Few replies have a fault, and only those need checking again for its place in the text.
  const claims = record.claims?.some(({ verdict }) => verdict !== "right") ? claimsOf(run, record) : null;
  return RATIONALE_FIELDS.map((name) => ({
    heading: RATIONALE_HEADINGS[name],
    text: answer.rationale[name],
    score: answer.selfScores[name],
    faults: (claims?.[name] ?? []).flatMap(({ start, end, field, shown, verdict }) =>
      verdict === "right"
        ? []
        : { start, end, remark: shown === null ? `${field} was not shown` : `${field} was ${shown}` },
    ),
  }));
}

export function judgedText({ judge, ownFamily, outcome, grades, comment, flagged }: JudgedGrades): string {
  const verdict = grades
    ? `gave ${RATIONALE_FIELDS.map((name) => grades[name] ?? "–").join(", ")}.`
    : outcome === "pending"
      ? "has not answered yet."
      : "gave no grades that could be read.";
  return [
    `The judge ${judge}${ownFamily ? ", of the author's own family," : ""} ${verdict}`,
    flagged && "This rationale seems to instruct its judge.",
    comment && `Its comment: ${comment}`,
  ]
    .filter(Boolean)
    .join(" ");
}
