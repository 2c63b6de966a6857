/** One thing that was seen, as a clause, and where. */
export interface Finding {
  from: "fields" | "pixels";
  text: string;
}

export function inFields(holds: boolean, text: string): Finding[] {
  return holds ? [{ from: "fields", text }] : [];
}

export function inPixels<Measures>(
  { pixels }: { pixels: Measures | null },
  holds: (pixels: Measures) => boolean,
  text: (pixels: Measures) => string,
): Finding[] {
  return pixels && holds(pixels) ? [{ from: "pixels", text: text(pixels) }] : [];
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
