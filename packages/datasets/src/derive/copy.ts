import { mapTriplet } from "@aab/imaging";
import type { DatasetAlert } from "../folder/format.ts";
import type { Dataset } from "../folder/open.ts";
import type { SourceAlert } from "../folder/prepare.ts";

/** An alert with its stamps and details, ready for another dataset. It has no montage yet. */
export function withStamps(dataset: Dataset, alert: DatasetAlert): SourceAlert {
  const { stamps } = alert;
  return {
    ...alert,
    survey: dataset.survey.name,
    details: dataset.details(alert),
    montage: undefined,
    stamps: stamps ? { ...stamps, ...mapTriplet((name) => dataset.read(stamps[name])) } : undefined,
  };
}

export function provenance({ info }: Dataset): object {
  return { name: info.name, inputsHash: info.inputsHash, source: info.source };
}
