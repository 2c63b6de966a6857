import type { FactRecord } from "@aab/metrics";
import type { Task } from "@aab/runner/folder";
import type { ReplyClaims } from "./fact-checker.ts";
import type { LoadedRun } from "./loaded-run.ts";

/** The claims that the run's figures count for one reply, with spans in `answer.rationale[field]`. Null if it has no answer. */
export function claimsOf(run: LoadedRun, task: Task): ReplyClaims | null {
  const answer = run.replyTo(task)?.parsed.answer;
  return answer ? run.factChecker.claims(task.id, answer) : null;
}

/** An export's columns. A reply with no checked claim has no count of wrong ones. */
export function claimCounts({ claims }: Pick<FactRecord, "claims">) {
  const count = (verdict: string) => claims?.filter((claim) => claim.verdict === verdict).length;
  const checked = claims?.filter(({ verdict }) => verdict !== "unshown").length;
  return {
    claims_checked: checked,
    claims_wrong: checked ? count("wrong") : undefined,
    claims_unshown: count("unshown"),
  };
}
