import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ALERTS_FILE, type Dataset, DETAILS_FILE, evidenceFiles, INFO_FILE } from "@aab/datasets/folder";
import { readJson, saveFolder, writeJson } from "@aab/files";
import { pathInRun, readRun } from "@aab/runner/folder";
import * as z from "zod";
import { isAuthorOf, isJudge, splitJudges } from "../stored/author.ts";
import { datasetOpener, findDataset } from "../stored/find-dataset.ts";

// Only what aab wrote: a run's folder may also hold the user's notes, or a .env.
const RUN_FILES = /^(run\.json|(plan|replies|attempts|batches|set-aside)\.jsonl(\.torn)?|replies\.spare)$/;
const DATASET_FILES = [INFO_FILE, ALERTS_FILE, DETAILS_FILE];

export interface Bundle {
  /** The copies of the runs. */
  runs: string[];
  /** Runs whose dataset could not be found. */
  withoutDataset: string[];
}

/** A name for each folder, with a number on any that would be taken twice. */
function namesFor(dirs: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const dir of dirs) {
    let name = basename(dir);
    for (let count = 2; names.values().some((taken) => taken.toLowerCase() === name.toLowerCase()); count++)
      name = `${basename(dir)}-${count}`;
    names.set(dir, name);
  }
  return names;
}

function copyDataset(dataset: Dataset, to: string): void {
  const images = dataset.alerts.flatMap(({ montage, stamps }) => [montage, ...Object.values(stamps ?? {})]);
  const lists = [...DATASET_FILES, ...evidenceFiles(dataset.dir)].filter((file) =>
    existsSync(join(dataset.dir, file)),
  );
  for (const file of [...lists, ...images.filter((path) => typeof path === "string")]) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), dataset.read(file));
  }
}

function copyRuns(dirs: readonly string[], draft: string, datasets: readonly Dataset[]) {
  // A judge's grades mean nothing without the run that they are of.
  const all = [...dirs, ...splitJudges(dirs).runs].map(readRun);
  const open = datasetOpener();
  const runs = [...new Map(all.map((run) => [realpathSync(run.dir), run]))].map(([real, run]) => ({
    real,
    run,
    dataset: findDataset(run, datasets, { open }),
  }));
  const runNames = namesFor(runs.map(({ real }) => real));
  const used = new Map(
    runs.flatMap(({ dataset }) => (dataset ? [[realpathSync(dataset.dir), dataset]] : [])),
  );
  const datasetNames = namesFor([...used.keys()]);
  for (const [real, dataset] of used)
    copyDataset(dataset, join(draft, "datasets", String(datasetNames.get(real))));
  for (const { real, run, dataset } of runs) {
    const copy = join(draft, "runs", String(runNames.get(real)));
    for (const file of readdirSync(real).filter((name) => RUN_FILES.test(name)))
      cpSync(join(real, file), join(copy, file));
    const { parent } = run.info;
    // Where a folder is not in the bundle, its path would only tell of the sender's disk.
    const datasetName = dataset ? datasetNames.get(realpathSync(dataset.dir)) : "missing";
    const author = isJudge(run) ? runs.find((other) => isAuthorOf(run, other.run)) : undefined;
    const parentName = parent && (runNames.get(author?.real ?? pathInRun(real, parent.path)) ?? "missing");
    writeJson(join(copy, "run.json"), {
      ...readJson(join(real, "run.json"), z.looseObject({})),
      dataset: { ...run.info.dataset, path: `../../datasets/${datasetName}` },
      parent: parent && { ...parent, path: `../${parentName}` },
    });
  }
  return {
    names: [...runNames.values()],
    withoutDataset: runs.flatMap(({ run, dataset }) => (dataset ? [] : run.dir)),
  };
}

/**
 * Copies runs, with their datasets, into one folder that works wherever it is moved. `addTo` may put more
 * in it, before anything is put in place.
 */
export function bundleRuns(
  dirs: readonly string[],
  out: string,
  datasets: readonly Dataset[],
  addTo: (dir: string, runs: string[]) => void,
): Bundle {
  return saveFolder(out, (draft) => {
    const { names, withoutDataset } = copyRuns(dirs, draft, datasets);
    const copiesIn = (root: string) => names.map((name) => join(root, "runs", name));
    addTo(draft, copiesIn(draft));
    return { runs: copiesIn(out), withoutDataset };
  });
}
