/** One thing that was seen, as a clause, and where. */
export interface Finding {
  from: "fields" | "pixels";
  text: string;
  /** The same for triage, without a count, an age or a colour, since a target measures those from all its alerts. */
  reason: string;
}

export function inFields(holds: boolean, text: string, reason = text): Finding[] {
  return holds ? [{ from: "fields", text, reason }] : [];
}

export function inPixels<Measures>(
  { pixels }: { pixels: Measures | null },
  holds: (pixels: Measures) => boolean,
  text: (pixels: Measures) => string,
): Finding[] {
  if (!pixels || !holds(pixels)) return [];
  const clause = text(pixels);
  return [{ from: "pixels", text: clause, reason: clause }];
}

/** The findings of every clue, or none if any clue has none. */
export function allOf(...clues: Finding[][]): Finding[] {
  return clues.every((findings) => findings.length > 0) ? clues.flat() : [];
}

export function anyOf(...clues: Finding[][]): Finding[] {
  return clues.flat();
}

export function unless(objections: Finding[], findings: Finding[]): Finding[] {
  return objections.length > 0 ? [] : findings;
}
