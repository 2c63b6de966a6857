import {
  ALERT_CLASSES,
  type AlertClass,
  CLASS_STAGES,
  recordOf,
  STAGE_LABELS,
  type Stage,
} from "@aab/core/classes";
import { type Confusion, confusion } from "./confusion.ts";
import type { Proportion } from "./inference/proportion.ts";
import type { Sample, ShareOf } from "./inference/sample.ts";
import { isCorrect, type Scored, stagesOf } from "./record.ts";
import { type SubclassScores, subclassScores } from "./subclasses.ts";

export interface Classification extends SubclassScores {
  accuracy: Proportion;
  perClass: Record<AlertClass, Proportion>;
  stage1: Proportion;
  stage2: Proportion;
  stage3: Proportion;
  /** Stage 3 over true SN, AGN and VS. This is the paper's "Stage-3 cond." column. */
  stage3GivenAstrophysical: Proportion;
  /** The same, where stages 1 and 2 were right too. */
  stage3GivenRouted: Proportion;
}

/**
 * `all` divides by every reply, so an unreadable one is wrong and silence cannot raise a score.
 * `answered` divides each figure by the replies that define it.
 */
export function classification(sample: Sample<Scored>): {
  all: Classification;
  answered: Classification;
  confusion: Confusion;
} {
  const tables = confusion(sample.rows);
  const share = sample.byKind(kindOf);
  return {
    all: view(sample, share, tables, false),
    answered: view(sample, share, tables, null),
    confusion: tables,
  };
}

/** One digit each for the label, the class and the three stages. */
function kindOf(record: Scored): number {
  const digit = (labels: readonly unknown[], label: unknown) => labels.indexOf(label) + 1;
  const stages = stagesOf(record);
  return (
    digit(ALERT_CLASSES, record.label) +
    10 * digit(ALERT_CLASSES, record.predicted) +
    100 * digit(STAGE_LABELS.stage1, stages?.stage1) +
    1000 * digit(STAGE_LABELS.stage2, stages?.stage2) +
    10_000 * digit(STAGE_LABELS.stage3, stages?.stage3)
  );
}

function view(
  sample: Sample<Scored>,
  share: ShareOf<Scored>,
  tables: Confusion,
  unreadable: false | null,
): Classification {
  const classIsRight = (record: Scored) => (record.predicted ? isCorrect(record) : unreadable);
  const stageIsRight = (record: Scored, stage: Stage) => {
    const given = stagesOf(record)?.[stage];
    return given ? given === CLASS_STAGES[record.label][stage] : unreadable;
  };
  const subclassIsRight = (record: Scored) =>
    CLASS_STAGES[record.label].stage2 === "astrophysical" ? stageIsRight(record, "stage3") : null;

  return {
    accuracy: share(classIsRight),
    perClass: recordOf(ALERT_CLASSES, (name) =>
      share((record) => (record.label === name ? classIsRight(record) : null)),
    ),
    stage1: share((record) => stageIsRight(record, "stage1")),
    stage2: share((record) => stageIsRight(record, "stage2")),
    stage3: share((record) => stageIsRight(record, "stage3")),
    stage3GivenAstrophysical: share(subclassIsRight),
    stage3GivenRouted: share((record) =>
      stageIsRight(record, "stage1") && stageIsRight(record, "stage2") ? subclassIsRight(record) : null,
    ),
    ...subclassScores(sample, tables, unreadable === false),
  };
}
