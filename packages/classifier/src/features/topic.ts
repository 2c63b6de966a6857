import type { Measure, Sighting } from "./sighting.ts";

/** NaN is unknown, and tells the trees nothing. */
export type Reader = (seen: Sighting) => number;

/** Features that are reported together, as one reason. */
export interface Topic {
  /** `packet`: the prompt does not show it. */
  from: "prompt" | "packet";
  features: Record<string, Reader>;
  /**
   * A short clause; null if its values are unknown. It quotes nothing that a target measures from all its alerts:
   * no count of detections, age, trend, colour or offset from the host.
   */
  say(seen: Sighting): string | null;
}

/** Known not to exist, as the colour of a single detection. It sorts below every measurement. */
export const NONE = -999;

export const shown = (...names: string[]): Record<string, Reader> =>
  Object.fromEntries(names.map((name) => [name, (seen: Sighting) => seen.shown(name)]));

export function measured<Name extends string>(
  measure: Measure<Record<NoInfer<Name>, number>>,
  ...names: Name[]
): Record<string, Reader> {
  return Object.fromEntries(
    names.map((name) => [name, (seen: Sighting) => seen.pixels(measure)?.[name] ?? Number.NaN]),
  );
}

export const isMeasured = (value: number) => value > NONE;

/** The clauses whose values were measured, as one. */
export function clauses(...parts: [value: number, text: (value: number) => string][]): string | null {
  return parts.flatMap(([value, text]) => (isMeasured(value) ? text(value) : [])).join(", ") || null;
}
