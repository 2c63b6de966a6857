import type { Leak } from "@aab/core";
import type { Survey } from "./survey.ts";

/** A catalogue match in a packet, by the names of the fields that hold it. */
export interface PacketMatch {
  catalogue: string;
  /** Absent where the values are of the alert itself. */
  distance?: string;
  values: Record<string, string>;
  leak?: Leak;
}

export function matchReader(
  specs: readonly PacketMatch[],
  noMeasurement: number | null,
): Survey["matchesIn"] {
  return (fields) =>
    specs.flatMap(({ catalogue, distance: key, values: keys, leak }) => {
      const values = Object.entries(keys).flatMap(([name, field]) => {
        const value = fields[field];
        return value === undefined || value === noMeasurement || typeof value === "boolean"
          ? []
          : [[name, value] as const];
      });
      const distance = key === undefined ? null : Number(fields[key]);
      const isThere = distance === null ? values.length > 0 : distance >= 0;
      return isThere
        ? { catalogue, distance, values: Object.fromEntries(values), ...(leak && { leak }) }
        : [];
    });
}
