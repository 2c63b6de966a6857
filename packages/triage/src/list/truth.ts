import { statSync } from "node:fs";
import { basename } from "node:path";
import type { CatalogueOptions, Sighting } from "@aab/catalogues";
import type { AlertClass, LabelKind } from "@aab/core";
import { openLabels } from "@aab/datasets/label";
import { openFile, type TableFile } from "@aab/tables";
import type { Choice } from "../choices/choice.ts";
import type { Outcome } from "../choices/outcome.ts";
import { decidedAmong, findChoices } from "../choices/read.ts";

/** Which objects were true targets, as far as some labels say. */
interface Truth {
  isTarget: Map<string, boolean>;
  source: string;
  kind: LabelKind | undefined;
}

/** `alerts` are in order of time. */
export type TruthSource = (alerts: readonly Sighting[], target: AlertClass) => Promise<Truth>;

function fromChoices(paths: readonly string[], choices: readonly Outcome[]): TruthSource {
  return async (alerts, target) => {
    const seen = new Set(alerts.map(({ oid }) => oid));
    const marked = choices
      .filter(({ oid, disagreement }) => seen.has(oid) && !disagreement)
      .map(({ oid, label, decision }) => [oid, label ? label === target : decision === "saved"] as const);
    return {
      isTarget: new Map(marked),
      source: paths.map((path) => basename(path)).join(", "),
      kind: "people",
    };
  };
}

async function fromLabels(names: readonly string[], options: CatalogueOptions): Promise<TruthSource> {
  const labelsOf = await openLabels(names, options);
  return async (alerts, target) => {
    const { labels, evidence, labelSource, labelKind } = await labelsOf(alerts);
    const isTarget = new Map<string, boolean>();
    for (const { id, oid } of alerts) {
      const says = new Set((evidence.get(id) ?? []).map((row) => row.says));
      if (labels.has(id)) isTarget.set(oid, labels.get(id) === target);
      // A tidal disruption event has none of the five classes, and is known to be no supernova.
      else if (says.has("outside") && !says.has(target)) isTarget.set(oid, false);
    }
    return { isTarget, source: labelSource, kind: labelKind };
  };
}

/** Where a table and a scanner's choice differ on an object, the table decides. */
export async function openTruth(names: readonly string[], options: CatalogueOptions): Promise<TruthSource> {
  const scanned = new Map<string, Choice[]>();
  const opened: TableFile[] = [];
  // Any other name is a dataset, or has words before its path.
  const isFile = (name: string) => statSync(name, { throwIfNoEntry: false })?.isDirectory() === false;
  for (const name of new Set(names.filter(isFile))) {
    const file = await openFile(name);
    // A rejection with no class is no label for a dataset, but it does say that the object was no target.
    const choices = await findChoices(file);
    if (choices) scanned.set(name, choices);
    else opened.push(file);
  }
  const tables = names.filter((name) => !scanned.has(name));
  const sources = [
    ...(scanned.size > 0
      ? [fromChoices([...scanned.keys()], decidedAmong([...scanned.values()].flat()))]
      : []),
    ...(tables.length > 0 ? [await fromLabels(tables, { ...options, opened })] : []),
  ];
  return async (alerts, target) => {
    const truths = await Promise.all(sources.map((source) => source(alerts, target)));
    return {
      isTarget: new Map(truths.flatMap(({ isTarget }) => [...isTarget])),
      source: truths.map(({ source }) => source).join(", "),
      kind: truths.length === 1 ? truths[0]?.kind : undefined,
    };
  };
}
