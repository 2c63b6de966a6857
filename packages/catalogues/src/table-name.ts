import { existsSync } from "node:fs";
import { type AlertClass, type LabelKind, labelKindSchema } from "@aab/core";
import { type AngleUnit, classNamed, type TableFile } from "@aab/tables";

/** A table, and what the user says of all its rows. */
export interface TableName {
  path: string;
  /** If it has been opened already. */
  file?: TableFile | undefined;
  class?: AlertClass;
  kind?: LabelKind;
  raUnit?: AngleUnit;
}

/** Reads a path, or one with words before it, such as AGN,spectra=quasars.csv. */
export function readTableName(text: string): TableName {
  const [, said, path] = /^([a-z ,]+)=(.+)$/is.exec(text) ?? [];
  if (!said || !path || existsSync(text)) return { path: text };
  const name: TableName = { path };
  for (const word of said.split(",").map((part) => part.trim().toLowerCase())) {
    const [label, kind] = [classNamed(word), labelKindSchema.safeParse(word).data];
    if (label) name.class = label;
    else if (kind) name.kind = kind;
    else if (word === "hours" || word === "degrees" || word === "radians") name.raUnit = word;
    else
      throw new Error(
        `In ${text}, "${word}" is not a class, a kind of label (${labelKindSchema.options.join(", ")}), hours, degrees or radians.`,
      );
  }
  return name;
}
