// Which of a table's columns hold redshifts.

import { cellAt, type Row } from "@aab/tables";
import type { Catalogue } from "./catalogue.ts";
import { keyOf } from "./columns.ts";
import { MOST_REDSHIFT } from "./knowledge.ts";
import { cellsIn } from "./layout.ts";

/** Best first. Photometric redshifts are guesses, and are left out. */
const KEYS =
  `redshift zspec specz zsp zhelio zhel zcmb rvzredshift zvalue tnsredshift z hostredshift redshifthost hostz
  zhost`.split(/\s+/);

/** No redshift is in the thousands, so a comma can only mark decimals. */
const numberIn = (cell: string) => Number(cell.replace(",", "."));

/** Best first. A column z may be a magnitude, or the third of x, y and z. */
export async function redshiftColumns(catalogue: Catalogue): Promise<number[]> {
  const { headings } = catalogue;
  const keys = headings.map((heading) => (/mag|phot|err/i.test(heading) ? "" : keyOf(heading)));
  const columns = KEYS.flatMap((wanted) => keys.flatMap((key, at) => (key === wanted ? at : [])));
  if (!keys.includes("z")) return columns;
  let sample: Row[] = [];
  for await (sample of catalogue.batches(columns)) if (sample.length > 0) break;
  const isOtherZ = (at: number) => {
    const values = cellsIn(sample, at).map(numberIn);
    // 99 stands for none, in a column of either kind.
    const magnitudes = values.filter((value) => value > 10 && value < 35).length;
    const redshifts = values.filter((value) => value > 0 && value < MOST_REDSHIFT).length;
    return (magnitudes > 0 && magnitudes >= redshifts) || (keys.includes("x") && keys.includes("y"));
  };
  return columns.filter((at) => keys[at] !== "z" || !isOtherZ(at));
}

export const redshiftsIn = ({ cells }: Row, columns: readonly number[]) =>
  columns.map((at) => numberIn(cellAt(cells, at)));
