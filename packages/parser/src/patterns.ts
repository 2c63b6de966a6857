// A pattern is tried at one place, or onwards from the last, and has bounded repeats, which keeps the check linear.

/** Matches what ends at a place. */
export const endingWith = (source: string) => new RegExp(`(?<=${source})`, "iy");

/** Matches what starts at a place. */
export const startingWith = (source: string) => new RegExp(source, "iy");

export function matchAt(pattern: RegExp, text: string, place: number): RegExpExecArray | null {
  pattern.lastIndex = place;
  return pattern.exec(text);
}

export function isAt(pattern: RegExp, text: string, place: number): boolean {
  pattern.lastIndex = place;
  return pattern.test(text);
}

/** Any of these words, taken literally. The longest comes first. */
export function anyOf(words: readonly string[]): string {
  const literal = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return `(?:${literal.join("|") || "(?!)"})`;
}

/** Spaces, and the marks of Markdown and TeX that models put round names and numbers. */
export const GAP = "[\\s`*$'‘’“]{0,4}";
