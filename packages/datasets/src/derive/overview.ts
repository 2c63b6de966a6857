import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import { contactSheet } from "@aab/imaging";
import { type FrozenSource, frozenSources } from "../evidence/summary.ts";
import type { DatasetInfo } from "../folder/format.ts";
import { labelKindOf } from "../folder/label-kind.ts";
import { isOfficial } from "../folder/official.ts";
import type { Dataset } from "../folder/open.ts";
import { seededOrder } from "../folder/spread.ts";

export interface Overview extends DatasetInfo {
  official: boolean;
  objects: number;
  classes: Record<AlertClass, number>;
  unlabelled: number;
  montages: number;
  stamps: number;
  /** Absent where nothing has been frozen. */
  evidence?: FrozenSource[];
}

export function overview(dataset: Dataset): Overview {
  const objects = new Set<string>();
  const counts = { classes: recordOf(ALERT_CLASSES, () => 0), unlabelled: 0, montages: 0, stamps: 0 };
  dataset.eachAlert(({ oid, label, montage, stamps }) => {
    objects.add(oid);
    if (label === null) counts.unlabelled++;
    else counts.classes[label]++;
    if (montage) counts.montages++;
    if (stamps) counts.stamps++;
  });
  const labelKind = labelKindOf(dataset.info);
  const evidence = frozenSources(dataset);
  return {
    ...dataset.info,
    labelKind,
    official: isOfficial(dataset),
    objects: objects.size,
    ...counts,
    ...(evidence.length > 0 && { evidence }),
  };
}

/** A PNG of a few montages of each class; null when the dataset has no images. */
export async function datasetSheet(dataset: Dataset, perClass: number): Promise<Uint8Array | null> {
  const shuffled = seededOrder(
    dataset.alerts.filter(({ montage }) => montage !== null),
    "sheet",
  );
  const tiles = [...ALERT_CLASSES, null]
    .flatMap((name) => shuffled.filter(({ label }) => label === name).slice(0, perClass))
    .map((alert) => ({
      png: dataset.read(alert.montage ?? ""),
      caption: `${alert.oid}  ${alert.label ?? "no label"}`,
    }));
  const { name, simulated } = dataset.info;
  return tiles.length === 0
    ? null
    : contactSheet(
        `${name}${simulated ? " (simulated)" : ""}: ${tiles.length} of ${dataset.alerts.length} alerts`,
        tiles,
      );
}
