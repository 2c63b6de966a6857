import { type Answer, MAX_JSON_DEPTH, nestsTooDeep } from "@aab/core";
import { barelyBegun, candidates } from "./candidates.ts";
import { ALL_PARTS, type Span } from "./find-objects.ts";
import { THINKING_OPENS } from "./marks.ts";
import { readAnswer } from "./read-answer.ts";
import { readObject, readStrictly } from "./read-object.ts";

interface Read {
  answer: Answer;
  json: string;
  mended: boolean;
}

export interface Found extends Read {
  disagreeing: boolean;
  /** A later answer was begun and cut off, so this one is a draft. */
  superseded: boolean;
}

/** Bounds the parsing of a reply that is thousands of broken objects. */
const MAX_TRIES = 32;
const TOO_DEEP = `its JSON nests over the limit of ${MAX_JSON_DEPTH} levels`;

/** The answer in a text that has no finished thinking in it, or why there is none. */
export function findAnswer(text: string, hitCap: boolean): Found | string {
  const only = onlyAnswer(text, hitCap);
  if (only) return { ...only, disagreeing: false, superseded: false };

  const { offered, first, lastBegun } = candidates(text, hitCap);
  const jsonOf = ({ start, end }: Span) => text.slice(start, end);
  const toTry = (isWhole: boolean) =>
    distinct(
      offered.filter(({ parts }) => (parts === ALL_PARTS) === isWhole),
      jsonOf,
    );
  const objects: { found: Read; span: Span }[] = [];
  for (const span of [...toTry(true), ...toTry(false)]) {
    if (nestsTooDeep(jsonOf(span))) {
      if (objects.length === 0) return TOO_DEEP;
      continue;
    }
    const found = read(jsonOf(span));
    if (found) objects.push({ found, span });
  }
  // Mending also makes JSON of a sketch such as {"Part C": {...}}, which must not hide a real answer.
  const best =
    objects.find(({ found }) => !found.mended || found.answer.stages.stage1 !== null) ?? objects[0];
  if (best) {
    const classes = new Set(objects.flatMap(({ found }) => found.answer.predicted ?? []));
    return { ...best.found, disagreeing: classes.size > 1, superseded: lastBegun >= best.span.end };
  }

  if (!first) return nestsTooDeep(text) ? TOO_DEEP : "it holds no complete JSON object";
  const json = jsonOf(first);
  if (nestsTooDeep(json)) return TOO_DEEP;
  const found = read(json);
  return found
    ? { ...found, disagreeing: false, superseded: lastBegun >= first.end }
    : "its JSON cannot be read";
}

/** The first few spans whose text differs, so that a model which repeats itself uses up one try. */
function distinct(spans: readonly Span[], jsonOf: (span: Span) => string): Span[] {
  const byJson = new Map<string, Span>();
  for (const span of spans) {
    if (byJson.size === MAX_TRIES) break;
    if (!byJson.has(jsonOf(span))) byJson.set(jsonOf(span), span);
  }
  return [...byJson.values()];
}

function read(json: string): Read | undefined {
  const parsed = readObject(json);
  return parsed ? { answer: readAnswer(parsed.object), json, mended: parsed.mended } : undefined;
}

/** Nearly every reply is one valid object, bare or fenced, and needs no search. */
function onlyAnswer(text: string, hitCap: boolean): Read | undefined {
  const [start, end] = [text.indexOf("{"), text.lastIndexOf("}") + 1];
  if (start < 0 || text.includes("{", end) || text.slice(0, start).search(THINKING_OPENS) >= 0)
    return undefined;
  const json = text.slice(start, end);
  const object = barelyBegun(text, hitCap) < 0 && !nestsTooDeep(json) ? readStrictly(json) : null;
  const answer = object && readAnswer(object);
  return answer?.predicted ? { answer, json, mended: false } : undefined;
}
