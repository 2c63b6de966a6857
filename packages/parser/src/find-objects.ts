/** An opening brace and what it holds, which has not been checked. */
export interface Span {
  start: number;
  /** Just past the closing brace, or the end of the text. */
  end: number;
  closes: boolean;
  /** Which of the three parts are among its own keys, a bit for each. */
  parts: number;
}

export const PART_C = 0b100;
export const ALL_PARTS = 0b111;

const PART_KEY = /(?<!\w)part[ _-]?([abc])["']?\s{0,20}:/iy;

// What can follow a string's closing quote in JSON, with or without the slips that we mend.
const AFTER_STRING = /\s*(?:[:}\]"]|\/[/*]|$|,\s*(?:["'{}[\]\d-]|\/[/*]|true|false|null|\w{1,60}\s?:|$))/y;

/** Astronomers write arcseconds as 0.5", and models forget to escape it. Such a quote ends no string. */
export function endsString(text: string, quote: number): boolean {
  AFTER_STRING.lastIndex = quote + 1;
  return AFTER_STRING.test(text);
}

function partKeyAt(text: string, at: number): number {
  if (text[at] !== "p" && text[at] !== "P") return 0;
  PART_KEY.lastIndex = at;
  const letter = PART_KEY.exec(text)?.[1];
  return letter ? 1 << "abc".indexOf(letter.toLowerCase()) : 0;
}

/**
 * Calls `visit` for each opening brace, from the last to the first.
 *
 * Prose may hold stray braces and quotes, so a forward scan cannot know whether it is inside a
 * string, and starting again at every brace takes quadratic time. Going backwards, each position
 * learns where a scan from it would end, from positions already done.
 */
export function findObjects(text: string, visit: (span: Span) => void): void {
  const NEVER = text.length;
  // For a scan that starts here outside any string: the first unmatched "}", and the part keys that it passes.
  const close = new Int32Array(text.length + 2).fill(NEVER);
  const parts = new Uint8Array(text.length + 2);
  // The quote that would end a string whose content starts one or two places on.
  let quoteAfterOne = NEVER;
  let quoteAfterTwo = NEVER;

  for (let at = text.length - 1; at >= 0; at--) {
    const char = text[at];
    let next = at + 1;
    if (char === '"') next = quoteAfterOne + 1;
    if (char === "{") {
      next = (close[at + 1] ?? NEVER) + 1;
      visit({ start: at, end: Math.min(next, NEVER), closes: next <= NEVER, parts: parts[at + 1] ?? 0 });
    }
    close[at] = char === "}" ? at : (close[next] ?? NEVER);
    parts[at] = char === "}" ? 0 : partKeyAt(text, char === '"' ? at + 1 : at) | (parts[next] ?? 0);

    let quoteFromHere = char === "\\" ? quoteAfterTwo : quoteAfterOne;
    if (char === '"' && endsString(text, at)) quoteFromHere = at;
    quoteAfterTwo = quoteAfterOne;
    quoteAfterOne = quoteFromHere;
  }
}
