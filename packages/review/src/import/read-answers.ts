import { openFile, openTable, type WantedHeader } from "@aab/tables";
import { folded } from "../folded.ts";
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

/** The answers in the page's downloads, plain tables and Zooniverse exports. */
export async function readAnswers(options: ReadOptions): Promise<AnswerRow[]> {
  const { files, excludeRaters: names = [] } = options;
  const rows = (await Promise.all(files.map((path) => entriesIn(path, options)))).flat();
  const unknown = names.find((name) => !rows.some(({ rater }) => folded(rater) === folded(name)));
  if (unknown !== undefined) throw new Error(`No rater is called ${unknown}. Check \`excludeRater\`.`);
  return rows.filter(({ rater }) => !names.map(folded).includes(folded(rater)));
}
