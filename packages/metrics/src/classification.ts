import {
  ALERT_CLASSES,
  type AlertClass,
  ASTROPHYSICAL_CLASSES,
  type AstrophysicalClass,
  CLASS_STAGES,
  recordOf,
  STAGE_LABELS,
  type Stage,
} from "@aab/core/classes";
import { type Confusion, confusion } from "./confusion.ts";
import { type Proportion, ratio } from "./proportion.ts";
import { isCorrect, type Scored, stagesOf } from "./record.ts";
import type { Sample, ShareOf } from "./sample.ts";

export interface SubclassScore {
  precision: number | null;
  recall: number | null;
  /** 2TP / (2TP + FP + FN); null for a subclass neither present nor predicted. */
  f1: number | null;
}

export interface Classification {
  accuracy: Proportion;
  perClass: Record<AlertClass, Proportion>;
  stage1: Proportion;
  stage2: Proportion;
  stage3: Proportion;
  /** Stage 3 over true SN, AGN and VS. This is the paper's "Stage-3 cond." column. */
  stage3GivenAstrophysical: Proportion;
  /** The same, where stages 1 and 2 were right too. */
  stage3GivenRouted: Proportion;
  /** Over true SN, AGN and VS only. */
  subclasses: Record<AstrophysicalClass, SubclassScore>;
  /** The mean of the three F1, an undefined one counting 0. Null when all are undefined. */
  macroF1: number | null;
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
  return { all: view(share, tables, false), answered: view(share, tables, null), confusion: tables };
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

function view(share: ShareOf<Scored>, tables: Confusion, unreadable: false | null): Classification {
  const classIsRight = (record: Scored) => (record.predicted ? isCorrect(record) : unreadable);
  const stageIsRight = (record: Scored, stage: Stage) => {
    const given = stagesOf(record)?.[stage];
    return given ? given === CLASS_STAGES[record.label][stage] : unreadable;
  };
  const subclassIsRight = (record: Scored) =>
    CLASS_STAGES[record.label].stage2 === "astrophysical" ? stageIsRight(record, "stage3") : null;

  const subclasses = recordOf(ASTROPHYSICAL_CLASSES, (name) =>
    subclassScore(tables, name, unreadable === false),
  );
  const f1s = Object.values(subclasses).flatMap(({ f1 }) => f1 ?? []);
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
    subclasses,
    macroF1: f1s.length === 0 ? null : f1s.reduce((sum, f1) => sum + f1) / ASTROPHYSICAL_CLASSES.length,
  };
}

function subclassScore(
  { stage3 }: Confusion,
  name: AstrophysicalClass,
  countUnreadable: boolean,
): SubclassScore {
  const row = stage3[name];
  const right = row[name];
  const present = row.SN + row.AGN + row.VS + row["N/A"] + (countUnreadable ? row.unreadable : 0);
  const predicted = stage3.SN[name] + stage3.AGN[name] + stage3.VS[name];
  return {
    precision: ratio(right, predicted),
    recall: ratio(right, present),
    f1: ratio(2 * right, present + predicted),
  };
}
