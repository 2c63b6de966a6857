// What all of the paper's tables share.
import type { Table } from "../table.ts";

export const RUN = {
  heading: "Run",
  cell: ({ name, href }: { name: string; href?: string }) => ({ text: name, href }),
};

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
