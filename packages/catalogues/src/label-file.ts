// A table of IDs and classes, as a set of labels by itself.
import { basename } from "node:path";
import type { AlertClass } from "@aab/core";
import { heading, isBlank } from "@aab/tables";
import type { Catalogue } from "./catalogue.ts";
import { cataloguesNamedIn } from "./catalogue-names.ts";
import { crossMatch, type Labelling, type LabelSummary } from "./cross-match.ts";
import { isClass, type Sighting } from "./evidence.ts";
import { requireLabels } from "./words.ts";

export interface GivenLabels extends Labelling {
  /** Null unless they took a cross-match. */
  summary: LabelSummary | null;
  /** A label file's rows that name no alert, as "row 7 (ZTF…)". */
  unmatched: string[];
}

/** The labels that a file's IDs give. Where its dates, positions or other types have a say too, they are those of a cross-match. */
export async function matchLabelFile(file: Catalogue, alerts: readonly Sighting[]): Promise<GivenLabels> {
  const labels = new Map<string, AlertClass>();
  const unmatched: string[] = [];
  const cited = new Set<string>();
  let isCatalogue = false;
  const match = await crossMatch([file], alerts, (row, named) => {
    const { type, meaning } = file.type(row);
    const note = file.note(row);
    if (note) for (const name of cataloguesNamedIn([note])) cited.add(name);
    if (!isClass(meaning)) {
      isCatalogue ||= !isBlank(type);
      return;
    }
    const { oid, candid } = file.ids(row);
    for (const { id } of named) labels.set(id, meaning);
    if (named.size === 0) unmatched.push(`row ${row.number} (${oid || (candid ?? "no ID")})`);
    isCatalogue ||=
      (meaning === "SN" && file.dates(row) !== null) || (!oid && !candid && file.positions !== null);
  });
  if (file.namesPeople && match.summary.unlabelled.conflict > 0)
    return { ...requireLabels(match), unmatched };
  // The authors' manifests label the objects that they list, and no neighbours.
  const isManifest = file.headings.map(heading).includes("target_class") && labels.size > 0;
  const addsByPosition = !isManifest && match.labels.keys().some((id) => !labels.has(id));
  if (isCatalogue || addsByPosition || (labels.size === 0 && file.positions))
    return { ...requireLabels(match), unmatched: [] };
  if (labels.size === 0)
    throw new Error(
      `No label matches any alert${unmatched[0] ? `: ${unmatched[0]} names none` : ""}. Check the labels' oid and candid columns.`,
    );
  const labelSource = basename(file.path);
  const about = {
    labelSource,
    labelKind: file.kind,
    labelTables: [labelSource, ...cataloguesNamedIn([...cited])],
  };
  return { labels, evidence: new Map(), ...about, summary: null, unmatched };
}
