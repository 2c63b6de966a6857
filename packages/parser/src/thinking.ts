import { nestsTooDeep } from "@aab/core";
import { findObjects, PART_C, type Span } from "./find-objects.ts";
import { endOfThinking, THINKING_CLOSES, THINKING_OPENS } from "./marks.ts";
import { readStrictly } from "./read-object.ts";

/** Where a reply's thinking has ended, or 0. A closing tag that an answer quotes in a string ends nothing. */
export function startAfterThinking(
  text: string,
  isAnswer = (span: Span) => Boolean(span.parts & PART_C),
): number {
  const end = Math.max(0, endOfThinking(text));
  if (end === 0 || !mayBeQuoted(text, end)) return end;
  const around: Span[] = [];
  findObjects(text, (span) => {
    if (span.closes && isAnswer(span) && span.start < end && end < span.end) around[0] ??= span;
  });
  const [span] = around;
  const json = span ? text.slice(span.start, span.end) : "";
  if (!span || nestsTooDeep(json) || !readStrictly(json)) return end;
  return Math.max(0, endOfThinking(text.slice(0, span.start)));
}

/** What comes before all thinking, in a reply that explains itself last. Without an opening tag, that is nothing. */
export function beforeThinking(text: string): string {
  const opens = text.search(THINKING_OPENS);
  return opens > 0 && opens < text.search(THINKING_CLOSES) ? text.slice(0, opens) : "";
}

/** A JSON string ends on its own line, and then a key or a brace follows. This spares real thinking the search. */
function mayBeQuoted(text: string, at: number): boolean {
  const rest = text.slice(at).replace(/\\./g, "");
  return /^[^"\n]*"\s*[,}\]]/.test(rest);
}
