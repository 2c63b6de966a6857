// What several tables share.
import type { Proportion } from "@aab/metrics";
import { fractionCell, numberCell, shareCell } from "../cells.ts";
import { type RunFigures, STAGE_NAMES } from "../run-figures.ts";
import type { ColumnOf, Table } from "../table.ts";

export const RUN = {
  heading: "Run",
  cell: ({ name, href }: { name: string; href?: string }) => ({ text: name, href }),
};

export const ACCURACY_AND_COUNTS: ColumnOf<{ accuracy: Proportion }>[] = [
  { heading: "Accuracy", cell: ({ accuracy }) => shareCell(accuracy) },
  { heading: "Right", cell: ({ accuracy }) => fractionCell(accuracy) },
];

export const STAGES = STAGE_NAMES.map((heading, index) => ({
  heading,
  cell: ({ stages }: RunFigures) => shareCell(stages[index]),
}));

export const MACRO_F1: ColumnOf<{ macroF1: number | null }> = {
  heading: "Macro-F1",
  definition: "The mean F1 of three classes: SN, AGN and VS.",
  cell: ({ macroF1 }) => numberCell(macroF1, 3),
};

/** A table under its number in the paper. */
export function numbered(
  number: number | string,
  title: string,
  note?: string,
): Pick<Table, "id" | "title" | "label" | "note"> {
  const isOne = typeof number === "number";
  return {
    id: `table-${String(number).replaceAll(" ", "-")}`,
    title,
    label: `${isOne ? "Table" : "Tables"} ${number}`,
    note,
  };
}
