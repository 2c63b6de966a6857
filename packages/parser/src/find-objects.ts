/** A pair of braces that closes. Its inside has not been checked. */
export interface Span {
  start: number;
  /** Just past the closing brace. */
  end: number;
  hasPartC: boolean;
}

const PART_C_KEY = /(?<!\w)part[ _-]?c["']?\s{0,20}:/iy;

// What can follow a string's closing quote in JSON, with or without the slips that we mend.
const AFTER_STRING = /\s*(?:[:}\]"]|\/[/*]|$|,\s*(?:["'{}[\]\d-]|\/[/*]|true|false|null|\w{1,60}\s?:|$))/y;

/** Astronomers write arcseconds as 0.5", and models forget to escape it. Such a quote ends no string. */
export function endsString(text: string, quote: number): boolean {
  AFTER_STRING.lastIndex = quote + 1;
  return AFTER_STRING.test(text);
}

function isPartCKey(text: string, at: number): boolean {
  if (text[at] !== "p" && text[at] !== "P") return false;
  PART_C_KEY.lastIndex = at;
  return PART_C_KEY.test(text);
}

/**
 * Calls `visit` for each opening brace that closes, from the last to the first.
 *
 * Prose may hold stray braces and quotes, so a forward scan cannot know whether it is inside a
 * string, and starting again at every brace takes quadratic time. Going backwards, each position
 * learns where a scan from it would end, from positions already done.
 */
export function findObjects(text: string, visit: (span: Span) => void): void {
  const NEVER = text.length;
  // For a scan that starts here outside any string: the first unmatched "}", and whether it passes a Part C key.
  const close = new Int32Array(text.length + 2).fill(NEVER);
  const passesPartC = new Uint8Array(text.length + 2);
  // The quote that would end a string whose content starts one or two places on.
  let quoteAfterOne = NEVER;
  let quoteAfterTwo = NEVER;

  for (let at = text.length - 1; at >= 0; at--) {
    const char = text[at];
    let next = at + 1;
    if (char === '"') next = quoteAfterOne + 1;
    if (char === "{") {
      next = (close[at + 1] ?? NEVER) + 1;
      if (next <= NEVER) visit({ start: at, end: next, hasPartC: passesPartC[at + 1] === 1 });
    }
    close[at] = char === "}" ? at : (close[next] ?? NEVER);
    const isKey = isPartCKey(text, char === '"' ? at + 1 : at);
    passesPartC[at] = char !== "}" && (isKey || passesPartC[next] === 1) ? 1 : 0;

    let quoteFromHere = char === "\\" ? quoteAfterTwo : quoteAfterOne;
    if (char === '"' && endsString(text, at)) quoteFromHere = at;
    quoteAfterTwo = quoteAfterOne;
    quoteAfterOne = quoteFromHere;
  }
}
