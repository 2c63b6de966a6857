import { mapTriplet } from "@aab/imaging";
import type { SourceAlert } from "../folder/builder.ts";
import type { DatasetAlert } from "../folder/format.ts";
import type { Dataset } from "../folder/open.ts";

/** An alert with its stamps, ready for another dataset. It has no montage yet. */
export function withStamps(
  dataset: Dataset,
  { oid, candid, label, probability, metadata, stamps }: DatasetAlert,
): SourceAlert {
  const files = stamps ? { ...stamps, ...mapTriplet((name) => dataset.read(stamps[name])) } : undefined;
  return { oid, candid, label, probability, metadata, stamps: files };
}

export function provenance({ info }: Dataset): object {
  return { name: info.name, inputsHash: info.inputsHash, source: info.source };
}
