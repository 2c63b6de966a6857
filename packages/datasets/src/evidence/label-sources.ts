import { cataloguesNamedIn } from "@aab/catalogues";
import type { Subject } from "./subject.ts";

/** So that a.csv is not found in data.csv, nor in my-a.csv. */
const asWords = (text: string) => ` ${text.toLowerCase().replace(/[\s,;:()"']+|\.(?=\s|$)/g, " ")} `;

/** Whether a catalogue had a say in a dataset's labels, as the dataset records it or as its `labelSource` says in words. */
export function madeLabels(
  { name, from, fingerprint }: { name: string; from: string; fingerprint?: string | undefined },
  { info, alerts }: Pick<Subject, "info" | "alerts">,
): boolean {
  const tables = new Set(info.labelTables);
  for (const { labelEvidence = [] } of alerts) for (const { table } of labelEvidence) tables.add(table);
  const said = info.labelSource ?? "";
  const recorded = [...tables, ...cataloguesNamedIn([said, ...tables])].map((one) => one.toLowerCase());
  // A file with no extension may be named by an everyday word, so only a VizieR table or a full name is sought in prose.
  const sought = [from, name.replace(/^VizieR /, "")].filter((one) => /[./]/.test(one));
  return (
    [name, from, fingerprint].some((one) => one && recorded.includes(one.toLowerCase())) ||
    said === from ||
    sought.some((one) => asWords(said).includes(asWords(one)))
  );
}
