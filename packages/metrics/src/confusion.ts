import {
  ALERT_CLASSES,
  type AlertClass,
  ASTROPHYSICAL_CLASSES,
  type AstrophysicalClass,
  recordOf,
} from "@aab/core/classes";
import { type Scored, stagesOf } from "./record.ts";

/** Counts as `table[true][predicted]`. The extra `unreadable` column makes each row add up to its replies. */
export interface Confusion {
  /** The 5×5 table. */
  classes: Record<AlertClass, Record<AlertClass | "unreadable", number>>;
  /** The 3×4 table of stage 3 labels. */
  stage3: Record<AstrophysicalClass, Record<AstrophysicalClass | "N/A" | "unreadable", number>>;
}

const STAGE3_COLUMNS = { supernova: "SN", AGN: "AGN", variable_star: "VS", "N/A": "N/A" } as const;

export function confusion(records: readonly Scored[]): Confusion {
  const classes = recordOf(ALERT_CLASSES, () => recordOf([...ALERT_CLASSES, "unreadable"], () => 0));
  const stage3 = recordOf(ASTROPHYSICAL_CLASSES, () =>
    recordOf([...ASTROPHYSICAL_CLASSES, "N/A", "unreadable"], () => 0),
  );
  for (const record of records) {
    const { label, predicted } = record;
    classes[label][predicted ?? "unreadable"]++;
    if (label === "asteroid" || label === "bogus") continue;
    const given = stagesOf(record)?.stage3;
    stage3[label][given ? STAGE3_COLUMNS[given] : "unreadable"]++;
  }
  return { classes, stage3 };
}
