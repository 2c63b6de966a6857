import { statSync } from "node:fs";
import { basename } from "node:path";
import { decodeText, filesUnder, readPart } from "@aab/files";
import { heading, openFile, openTable, readRows } from "@aab/tables";
import type { GivenFile } from "./answer.ts";
import { readInspectArchive } from "./inspect-archive.ts";
import { readJsonAnswers } from "./json-rows.ts";
import { answersIn, COLUMNS, type Column, hasNeeded, NEEDED } from "./rows.ts";

const isArchive = (path: string) => /\.eval$/i.test(path);
const ANSWERS = /\.(eval|jsonl?|ndjson|[ct]sv|parquet)(\.gz)?$/i;
const INSPECTS_LISTS = ["logs.json", "listing.json", "eval-set.json"];

function filesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = [...filesUnder(path)].filter(
    (file) => ANSWERS.test(file) && !INSPECTS_LISTS.includes(basename(file)),
  );
  if (files.length === 0) throw new Error(`${path} holds no log, JSON or table. Name the file of answers.`);
  return files;
}

async function readFile(path: string): Promise<GivenFile> {
  if (isArchive(path)) return { answers: await readInspectArchive(path), tornLine: null };
  const file = await openFile(path);
  if (file.format === "json") {
    if (file.packing || file.source !== path)
      throw new Error(`${path} is packed, or a pipe. Save it as a plain file.`);
    return readJsonAnswers(file, decodeText(readPart(path, 0, 256)));
  }
  const score = (cells: readonly string[]) => {
    const has = (column: Column) => COLUMNS[column].some((name) => cells.map(heading).includes(name));
    return hasNeeded(has) ? (Object.keys(COLUMNS) as Column[]).filter(has).length : 0;
  };
  const { rows, has } = await readRows(await openTable(file, { score, words: NEEDED }), COLUMNS);
  return {
    answers: answersIn(
      rows.map((row) => ({ ...row, has })),
      path,
    ),
    tornLine: null,
  };
}

/** The answers in some files and folders, which together are one run's. */
export async function readAnswers(paths: readonly string[]): Promise<GivenFile> {
  const files: GivenFile[] = [];
  for (const path of paths.flatMap(filesIn)) files.push(await readFile(path));
  return {
    answers: files.flatMap(({ answers }) => answers),
    tornLine: files.find(({ tornLine }) => tornLine !== null)?.tornLine ?? null,
  };
}
