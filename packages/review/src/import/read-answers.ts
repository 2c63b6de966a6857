import { openFile, openTable, type WantedHeader } from "@aab/tables";
import { readAnswerFile } from "./answer-file.ts";
import type { AnswerRow, ReadOptions } from "./answer-row.ts";
import { plainHeader, readPlainTable } from "./plain-table.ts";
import { readZooniverseExport, zooniverseHeader } from "./zooniverse-export.ts";

async function entriesIn(path: string, options: ReadOptions): Promise<AnswerRow[]> {
  const file = await openFile(path, { isReadWhole: true });
  if (file.format === "json") return readAnswerFile(path);
  const [plain, zooniverse] = [plainHeader(), zooniverseHeader()];
  const either: WantedHeader = {
    score: (headings) => zooniverse.score(headings) || plain.score(headings),
    get words() {
      return `${plain.words}; or, as a Zooniverse export, ${zooniverse.words}`;
    },
  };
  const table = await openTable(file, either);
  return zooniverse.score(table.headings) > 0 ? readZooniverseExport(table, options) : readPlainTable(table);
}

/** The answers in files of any of the three kinds. */
export async function readAnswers(paths: readonly string[], options: ReadOptions): Promise<AnswerRow[]> {
  return (await Promise.all(paths.map((path) => entriesIn(path, options)))).flat();
}
