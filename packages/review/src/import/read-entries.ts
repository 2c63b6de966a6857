import { readText } from "@aab/files";
import { readAnswerFile } from "./answer-file.ts";
import type { Entry, ReadOptions } from "./entry.ts";
import { readPlainTable } from "./plain-table.ts";
import { readZooniverseExport } from "./zooniverse-export.ts";

/** The answers in a file of any of the three kinds. */
export function readEntries(path: string, options: ReadOptions): Entry[] {
  const start = readText(path).slice(0, 4096);
  if (start.trimStart().startsWith("{")) return readAnswerFile(path);
  return /subject[ _-]?data/i.test(start) ? readZooniverseExport(path, options) : readPlainTable(path);
}
