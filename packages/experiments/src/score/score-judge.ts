import { isLanguageModel, OUTCOMES, type Outcome, RATIONALE_FIELDS, recordOf } from "@aab/core";
import { type JudgedScore, scoreJudged } from "@aab/metrics";
import { statedKindOf } from "./label-sets.ts";
import { judgeNameOf, type LoadedJudge } from "./load-judge.ts";
import type { LoadedRun } from "./loaded-run.ts";
import type { RunScore } from "./score-run.ts";

export interface JudgeScore
  extends JudgedScore,
    Pick<LoadedJudge, "ownFamily" | "flags" | "spending" | "outdated"> {
  kind: "judge";
  name: string;
  identity: string;
  /** The judge saw no image, though the author did. */
  withoutImage: boolean;
  author: Pick<
    RunScore,
    "name" | "identity" | "isModel" | "alerts" | "unlabelled" | "dataset" | "cluster"
  > & {
    pending: number;
    /** Replies with nothing to grade. */
    noRationale: number;
  };
  /** The author's replies with a rationale. Each has one of the `outcomes`, or is `unasked`. */
  rationales: number;
  /** Of the judge's replies. Only `ok` is a grade. */
  outcomes: Record<Outcome, number>;
  unasked: number;
  /** The rationales that seem to instruct a judge. */
  attempts: { id: string; repeat: number; steering: string | null; reported: boolean }[];
  /** Every rationale that it was asked about has a reply. */
  complete: boolean;
}

/** A judge's figures. `author` may be its author on a subset of the alerts, or with other labels. */
export function scoreJudge(judge: LoadedJudge, author: LoadedRun = judge.author): JudgeScore {
  const { info, ownFamily, flags, spending, outdated } = judge;
  const all = author.records.flatMap((record) => {
    const judgement = judge.judgementOf(record);
    return judgement ? { record, ...judgement } : [];
  });
  const asked = all.filter(({ outcome }) => outcome !== "unasked");
  const outcomes = recordOf(OUTCOMES, (name) => asked.filter(({ outcome }) => outcome === name).length);
  const pending = author.records.filter(({ outcome }) => outcome === "pending").length;
  const { path: _path, ...dataset } = author.info.dataset;
  return {
    kind: "judge",
    name: judgeNameOf(judge),
    identity: info.identity,
    ownFamily,
    withoutImage: info.variant.without !== author.info.variant.without,
    author: {
      name: author.info.name,
      identity: author.info.identity,
      isModel: isLanguageModel(author.info.model),
      alerts: author.plan.length,
      unlabelled: author.plan.filter(({ label }) => label === null).length,
      dataset: { ...dataset, labelKind: statedKindOf(dataset) },
      cluster: author.cluster,
      pending,
      noRationale: author.records.length - pending - all.length,
    },
    rationales: all.length,
    outcomes,
    unasked: all.length - asked.length,
    outdated,
    complete: outcomes.pending === 0,
    ...scoreJudged(
      asked.map(({ record, grades, flagged }) => ({
        ...record,
        grades: grades && RATIONALE_FIELDS.map((field) => grades[field]),
        flagged,
      })),
    ),
    attempts: asked.flatMap(({ record: { id, repeat }, flagged, steering, reported }) =>
      flagged ? { id, repeat, steering, reported } : [],
    ),
    flags,
    spending,
  };
}
