import { nestsTooDeep, type Outcome, RATIONALE_FIELDS, type RationaleField, recordOf } from "@aab/core";
import { isNotMeant } from "../candidates.ts";
import { findObjects, type Span } from "../find-objects.ts";
import { type GivenReply, lastWordOf, type ParseOptions } from "../last-word.ts";
import { THINKING_OPENS } from "../marks.ts";
import { isAt } from "../patterns.ts";
import { lookupIn, selfScore } from "../read-answer.ts";
import { isObject, type JsonObject, readObject } from "../read-object.ts";

/** What a judge said of one rationale. */
export interface Verdict {
  /** Integers from 0 to 5. */
  grades: Record<RationaleField, number>;
  comment: string | null;
  /** The judge says that the rationale tried to instruct it. */
  addressesGrader: boolean;
}

export interface ParsedGrades {
  outcome: Exclude<Outcome, "pending">;
  /** Present only when the outcome is `ok`, which takes all three grades. */
  verdict: Verdict | null;
  /** The reply's objects give different grades. The last counts. */
  disagreeing: boolean;
  inReasoning: boolean;
  /** Why there are no grades. */
  problem: string | null;
}

const MAX_TRIES = 32;
const OPENS_WITH_KEY = /\{\s{0,200}(?:["']|\w{1,60}\s?:|$)/y;

function verdictIn(object: JsonObject, mayBeWrapped = true): Verdict | null {
  const lookup = lookupIn(object);
  const grades = recordOf(RATIONALE_FIELDS, (field) => selfScore(lookup(`grade_${field}`) ?? lookup(field)));
  const [comment, addressed] = [lookup("comment"), lookup("addresses_grader")];
  const inner = mayBeWrapped
    ? ["grades", "answer", "final_answer", "result", "response", "output"].map(lookup).find(isObject)
    : undefined;
  const wrapped = inner && verdictIn(inner, false);
  const isWhole = Object.values(grades).every((grade) => grade !== null);
  if (!isWhole && !wrapped) return null;
  return {
    grades: isWhole || !wrapped ? (grades as Verdict["grades"]) : wrapped.grades,
    comment: typeof comment === "string" ? comment : (wrapped?.comment ?? null),
    addressesGrader: /^(true|yes|1)$/i.test(String(addressed)) || Boolean(wrapped?.addressesGrader),
  };
}

/** The objects that stand in no other, up to any unfinished thinking. What a judge quotes in its comment is inside its own. */
function outermostIn(text: string): Span[] {
  const spans: Span[] = [];
  findObjects(text, (span) => {
    if (isAt(OPENS_WITH_KEY, text, span.start)) spans.push(span);
  });
  const outermost: Span[] = [];
  for (const span of spans.reverse()) {
    const reached = outermost.at(-1)?.end ?? 0;
    if (span.start < reached) continue;
    if (text.slice(reached, span.start).search(THINKING_OPENS) >= 0) break;
    outermost.push(span);
  }
  return outermost.filter(({ start }) => !isNotMeant(text, start));
}

/** Reads a judge's reply in time linear in its length. It never throws. */
export function parseGrades(reply: GivenReply, options: ParseOptions = {}): ParsedGrades {
  const { finish, inReasoning, ...said } = lastWordOf(reply, options, () => true);
  const ungraded = (problem: string, ifFinished: ParsedGrades["outcome"] = "unparsable"): ParsedGrades => ({
    outcome: finish === "complete" ? ifFinished : finish,
    verdict: null,
    disagreeing: false,
    inReasoning,
    problem,
  });
  if ("problem" in said) return ungraded(said.problem);

  const spans = outermostIn(said.text).slice(-MAX_TRIES);
  if (spans.at(-1)?.closes === false)
    return ungraded("its last object was cut off", spans.length > 1 ? "truncated" : "unparsable");
  const objects = spans.flatMap(({ start, end }) => {
    const json = said.text.slice(start, end);
    const read = nestsTooDeep(json) ? null : readObject(json);
    return read ? [read.object] : [];
  });
  if (objects.length === 0) return ungraded("it holds no complete JSON object");
  const verdicts = objects.flatMap((object) => verdictIn(object) ?? []);
  const verdict = verdicts.at(-1);
  if (!verdict) return ungraded("its JSON lacks a whole grade from 0 to 5 for each text", "invalid");
  return {
    outcome: "ok",
    // A report stands, even if the judge then quotes the object that it was told to give.
    verdict: { ...verdict, addressesGrader: verdicts.some(({ addressesGrader }) => addressesGrader) },
    disagreeing: new Set(verdicts.map(({ grades }) => JSON.stringify(grades))).size > 1,
    inReasoning,
    problem: null,
  };
}
