// Answers in JSON: a row on each line, a list of rows, one of the authors' priors, or a log of Inspect AI.
import { parseJson, recordOf, validate } from "@aab/core";
import { readJsonLog } from "@aab/files";
import { heading, type TableFile, wholeTextOf } from "@aab/tables";
import * as z from "zod";
import type { GivenFile } from "./answer.ts";
import { authorsRowSchema, fromAuthors } from "./authors-row.ts";
import { answersInLog, isInspectLog } from "./inspect-log.ts";
import { answersIn, COLUMNS, type Column, hasNeeded, NEEDED, type Row } from "./rows.ts";

const objectSchema = z.record(z.string(), z.unknown());
type JsonRow = z.infer<typeof objectSchema>;
const NAMES = Object.keys(COLUMNS) as Column[];

/** Python writes NaN and Infinity, which JSON does not have, and IDs with more digits than a number holds. Strings are matched only to be skipped. */
function fromPython(text: string): string {
  return text.replace(
    /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|NaN|-?Infinity|-?\d[\d.]*(?:[eE][+-]?\d+)?/g,
    (token, string) => string ?? (/[NI]/.test(token) ? "null" : Number(token) >= 1e15 ? `"${token}"` : token),
  );
}

function rowOf(given: JsonRow, where: string): Row {
  const json = given.first_pass === undefined ? given : validate(objectSchema, given.first_pass, where);
  const chances = Object.entries(objectSchema.safeParse(json.probabilities).data ?? {});
  const values = new Map([
    ...Object.entries(json).map(([key, value]) => [heading(key), value] as const),
    ...chances.map(([name, value]) => [`probabilities.${heading(name)}`, value] as const),
  ]);
  const has = (column: Column) => COLUMNS[column].some((key) => values.has(key));
  const written = (column: Column) => {
    const value = COLUMNS[column].map((key) => values.get(key)).find((one) => one != null) ?? "";
    return typeof value === "string" ? value : JSON.stringify(value);
  };
  if (!hasNeeded((column) => has(column) || (column === "text" && json.error != null)))
    throw new Error(`${where} is no answer. A row needs ${NEEDED.replace("columns", "keys")}.`);
  const cells = recordOf(NAMES, (column) => written(column).trim());
  return { where, cells, written, has, ...fromAuthors(validate(authorsRowSchema, json, where)) };
}

function readLines(path: string): GivenFile {
  const rows: Row[] = [];
  const { torn } = readJsonLog(
    path,
    objectSchema,
    (row) => rows.push(rowOf(row, `${path} row ${rows.length + 1}`)),
    {
      prepare: fromPython,
    },
  );
  // The alert of a torn line was asked, so it is pending.
  const ids = [...fromPython(torn?.bytes.toString() ?? "").matchAll(/"(oid|candid)":\s*"([^"]+)"/g)];
  const pending = { ...Object.fromEntries(ids.map(([, key, id]) => [key, id])), error: true };
  if (ids.length > 0) rows.push(rowOf(pending, `${path} line ${torn?.line}`));
  return { answers: answersIn(rows, path), tornLine: torn?.line ?? null };
}

/** `start` is the file's first few lines. */
export async function readJsonAnswers(file: TableFile, start: string): Promise<GivenFile> {
  const { path } = file;
  if (!/^\s*(\[|\{\s*[\r\n]|\{\s*"version":\s*\d+,\s*"status")/.test(start)) return readLines(path);
  const json = parseJson(fromPython(await wholeTextOf(file)), path);
  if (isInspectLog(json)) return { answers: await answersInLog(json, json.samples, path), tornLine: null };
  const rows = Array.isArray(json)
    ? json.map((row, at) => rowOf(validate(objectSchema, row, path), `${path} row ${at + 1}`))
    : [rowOf(validate(objectSchema, json, path), path)];
  return { answers: answersIn(rows, path), tornLine: null };
}
