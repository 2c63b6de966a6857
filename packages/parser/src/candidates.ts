import { ALL_PARTS, findObjects, PART_C, type Span } from "./find-objects.ts";
import { THINKING_OPENS } from "./marks.ts";
import { matchAt } from "./patterns.ts";

export interface Candidates {
  /** Objects with a Part C that the reply offers as an answer, the last to close first. */
  offered: Span[];
  /** The first object of any kind, if it closes. */
  first: Span | undefined;
  /** Where the last answer that never closes begins, or -1. */
  lastBegun: number;
}

const KEY_BEFORE = /(?<=["']([\w -]{1,60})["']\s{0,20}:\s{0,200}(\[\s{0,200})?)/y;
const OPENS_WITH_KEY = /\{\s{0,200}(?:["']|\w{1,60}\s?:|part[ _-][abc])/iy;
const COMMA = /\s{0,200},\s{0,200}/y;

/** Keys under which a model files what it does not mean. `alternative_analysis` is one of Part B's own. */
const NOT_MEANT =
  /^(?!final).*(?:reject|discard|draft|hypothe|counterfact|alternat(?!ive.?analysis)|ruled.?out|runner.?up|second.?(?:choice|best)|(?:first|previous|prior|earlier|original|initial).?(?:answer|response|reply|pass)|example)/i;
/** Keys that may hold the answer itself, though they are inside one: a wrapper's, or a part's that lacks its brace. */
const MAY_HOLD_ANSWER = /^part.?[abc]$|answer|final|result|response|output|classification/i;

// What is left of an answer that was cut before its first colon. Without the token cap, a lone brace is only a stray.
const FIRST_KEY_CUT = /\{\s*["']?p(?:a(?:r(?:t[ _-]?(?:[abc]["']?)?)?)?)?$/i;
const OPENING_CUT = /(?:\{\s*["']?|```json)$/i;

/** Whether the object that starts here stands under a key such as `draft`. */
export function isNotMeant(text: string, start: number): boolean {
  return NOT_MEANT.test(matchAt(KEY_BEFORE, text, start)?.[1] ?? "");
}

/** Where an answer begins that the text ends too soon to name a part of, or -1. */
export function barelyBegun(text: string, hitCap: boolean): number {
  const trimmed = text.trimEnd();
  const tail = trimmed.slice(-300);
  const at = Math.max(tail.search(FIRST_KEY_CUT), hitCap ? tail.search(OPENING_CUT) : -1);
  return at < 0 ? at : trimmed.length - tail.length + at;
}

/** Sorts out the objects of a text that has no finished thinking in it. */
export function candidates(text: string, hitCap: boolean): Candidates {
  const firstBrace = text.search(/\{\s{0,200}["'}]/);
  const spans: Span[] = [];
  findObjects(text, (span) => {
    const matters =
      (span.closes && span.parts & PART_C) ||
      span.start === firstBrace ||
      ((span.parts || isNotMeant(text, span.start)) && matchAt(OPENS_WITH_KEY, text, span.start));
    if (matters) spans.push(span);
  });

  const found: Candidates = { offered: [], first: undefined, lastBegun: -1 };
  const opens = text.matchAll(THINKING_OPENS);
  let thinkingAt = opens.next().value?.index ?? text.length;
  // How far the objects so far reach: those that are not meant, and those that close and have a part.
  let [notMeantUntil, answerUntil] = [0, 0];
  let nextInRejectedList = -1;

  for (const span of spans.reverse()) {
    const { start, end, closes, parts } = span;
    // A tag inside an answer is quoted, and opens nothing.
    while (thinkingAt < answerUntil) thinkingAt = opens.next().value?.index ?? text.length;
    if (start > thinkingAt) break;
    // Stray quotes can make a broken object seem to end with a real one, which is then not inside it.
    if ((closes ? end : start) < notMeantUntil) continue;

    const [, key, list] = matchAt(KEY_BEFORE, text, start) ?? [];
    const comma = closes ? matchAt(COMMA, text, end)?.[0] : undefined;
    const isListed = start === nextInRejectedList;
    if (isListed || NOT_MEANT.test(key ?? "")) {
      if (closes) notMeantUntil = end;
      if ((list || isListed) && comma) nextInRejectedList = end + comma.length;
      continue;
    }
    if (closes && start === firstBrace) found.first = span;
    if (!parts) continue;

    const isFragment = parts !== ALL_PARTS;
    // After an answer that breaks off, a whole one is a fresh start, unless a comma shows that the first goes on.
    const isInside =
      end < answerUntil
        ? isFragment || key !== undefined
        : found.lastBegun >= 0 && key !== undefined && (isFragment || comma !== undefined);
    if (!closes) {
      if (start >= answerUntil) found.lastBegun = start;
    } else if (isInside && !MAY_HOLD_ANSWER.test(key ?? "")) notMeantUntil = end;
    else {
      answerUntil = Math.max(answerUntil, end);
      if (parts & PART_C) found.offered.push(span);
    }
  }

  while (thinkingAt < answerUntil) thinkingAt = opens.next().value?.index ?? text.length;
  const begun = barelyBegun(text, hitCap);
  if (begun < thinkingAt) found.lastBegun = Math.max(found.lastBegun, begun);
  found.offered.sort((a, b) => b.end - a.end || b.start - a.start);
  return found;
}
