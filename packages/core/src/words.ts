/** "1 alert", "1,500 alerts". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;
}

/** The first few of a list that may be long. */
export function someOf(items: readonly string[], most = 5): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + rest;
}

/** Made when first needed, and kept, since making one costs far more than using it. */
const listFormats: Partial<Record<"and" | "or", Intl.ListFormat>> = {};

/** "a, b and c". */
export function listOf(items: Iterable<string>, joint: "and" | "or" = "and"): string {
  listFormats[joint] ??= new Intl.ListFormat("en-GB", {
    type: joint === "and" ? "conjunction" : "disjunction",
  });
  return listFormats[joint].format(items);
}

/** Orders text the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Escape codes, other controls, and what reorders or breaks a line. A terminal or a reader's program would obey them. */
export const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Outside text with a space for each control, but with its line breaks and tabs. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(CONTROLS, (char) => ("\n\t".includes(char) ? char : " "));
}

/** Outside text for a place where a line break would start something new. */
export function oneLine(text: string): string {
  return text.replace(CONTROLS, " ");
}
