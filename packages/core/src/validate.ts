import * as z from "zod";
import { MAX_JSON_DEPTH } from "./limits.ts";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Compiling a schema makes it several times quicker, and costs about as much as this many checks. */
const CHECKS_BEFORE_COMPILING = 100;
const used = new WeakMap<z.ZodType, { checks: number; schema: z.ZodType }>();

function quickest<Schema extends z.ZodType>(schema: Schema): Schema {
  const use = used.get(schema) ?? { checks: 0, schema };
  if (use.checks === 0) used.set(schema, use);
  if (++use.checks === CHECKS_BEFORE_COMPILING) use.schema = z.compile(schema);
  return use.schema as Schema;
}

/** Checks outside data, and on failure says where it came from and which value is wrong. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  where: string,
): z.output<Schema> {
  const result = quickest(schema).safeParse(data);
  if (result.success) return result.data;
  const faults = result.error.issues
    .flatMap(specific)
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new Error(`${where}: ${faults.join("; ")}.`);
}

/** A union says only "Invalid input". If the value has the type of just one branch, that branch's faults are its own. */
function specific(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const [meant, other] = issue.errors.filter(
    (faults) => !faults.some(({ code, path }) => code === "invalid_type" && path.length === 0),
  );
  if (!meant || other) return [issue];
  return meant.flatMap((fault) => specific({ ...fault, path: [...issue.path, ...fault.path] }));
}

/** `JSON.parse` within the nesting limit. */
export function parseJson(text: string, where: string): unknown {
  if (nestsTooDeep(text)) throw new Error(`${where} nests JSON over the limit of ${MAX_JSON_DEPTH} levels.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // The message quotes the text around the fault, line breaks and all.
    throw new SyntaxError(`${where} is not valid JSON (${messageOf(error).replace(/[\s\p{Cc}]+/gu, " ")}).`);
  }
}

/** A data service's JSON. An error's message is a clause, for the caller to name the address. */
export function validateBody<Schema extends z.ZodType>(schema: Schema, body: string): z.output<Schema> {
  return validate(schema, parseJson(body, "it"), "it has an unexpected form");
}

export function nestsTooDeep(json: string): boolean {
  // Counting is native and far cheaper than the scan, which few documents then need.
  if (countUpTo(json, "{", MAX_JSON_DEPTH) + countUpTo(json, "[", MAX_JSON_DEPTH) < MAX_JSON_DEPTH)
    return false;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= MAX_JSON_DEPTH; at++) {
    const char = json[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === "\\" ? 1 : 0;
    else if (char === "{" || char === "[") depth++;
    else if (char === "}" || char === "]") depth--;
  }
  return depth > MAX_JSON_DEPTH;
}

function countUpTo(text: string, char: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(char); at >= 0 && count < most; at = text.indexOf(char, at + 1)) count++;
  return count;
}
