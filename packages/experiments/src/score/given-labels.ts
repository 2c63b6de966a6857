import type { CatalogueOptions } from "@aab/catalogues";
import type { Dataset } from "@aab/datasets/folder";
import { type Run, readRun } from "@aab/runner/folder";
import { findDataset } from "../stored/find-dataset.ts";
import type { Labels } from "./loaded-run.ts";

export interface LabelsOptions extends CatalogueOptions {
  /** Plain files of classes, labelled datasets, or catalogues, to use in place of the runs' own labels. */
  labels?: string | readonly string[] | undefined;
  /** Datasets that have moved since the runs. */
  datasets?: readonly Dataset[] | undefined;
  /** Told how catalogues matched. */
  onNotice?: ((notice: string) => void) | undefined;
}

/** For each dataset, by its `inputsHash`, the sets of labels that the user gave. */
export type GivenLabels = ReadonlyMap<string, readonly Labels[]>;

/** Matches labels to the alerts of some runs. Positions and dates come from a run's dataset, so without it only IDs match. */
export async function readGivenLabels(
  runsOrDirs: readonly (Run | string)[],
  options: LabelsOptions,
): Promise<GivenLabels> {
  const given = new Map<string, Labels[]>();
  if (!options.labels?.length) return given;
  const { explainLabels } = await import("@aab/catalogues");
  const { openLabelSets, sightingOf } = await import("@aab/datasets/label");
  const sets = await openLabelSets([options.labels].flat(), options);
  const runs = runsOrDirs.map((run) => (typeof run === "string" ? readRun(run) : run));
  for (const [inputsHash, peers] of Map.groupBy(runs, ({ info }) => info.inputsHash)) {
    const dataset = peers
      .values()
      .map((run) => findDataset(run, options.datasets, { orNull: true }))
      .find(Boolean);
    const planned = new Map(
      peers.flatMap(({ plan }) => plan.map(({ id, oid, candid }) => [id, { id, oid, candid }])),
    );
    const alerts = dataset?.alerts.filter(({ id }) => planned.has(id)).map(sightingOf) ?? [
      ...planned.values(),
    ];
    const matched: Labels[] = [];
    for (const set of sets) {
      const found = await set(alerts);
      for (const notice of found.summary ? explainLabels(found.summary) : []) options.onNotice?.(notice);
      matched.push(found);
    }
    given.set(inputsHash, matched);
  }
  return given;
}
