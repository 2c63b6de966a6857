// Files, folders, datasets and the simulator, each as a series of glances.
import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Dataset, type DatasetAlert, isDataset, openDataset } from "@aab/datasets/folder";
import { filesUnder } from "@aab/files";
import { mapTriplet } from "@aab/imaging";
import type { Alert, Glance } from "@aab/surveys";
import { type FoundAlert, glancesInFile, isPacketFile, optionsFor } from "@aab/surveys/packets";
import { isTriageFolder } from "./folder/read-folder.ts";

/** Stands for a simulated night wherever a source is asked for. */
const SIMULATED_WORD = "simulated";

export type Found = FoundAlert<Glance>;

/** One file's alerts, or a dataset's. */
export interface Part {
  id: string;
  isFile: boolean;
  read(): AsyncIterable<Found> | Iterable<Found>;
}

export interface Source {
  id: string;
  simulated: boolean;
  parts(): Iterable<Part>;
}

function glanceOf(
  alert: Pick<Alert, "survey" | "oid" | "candid" | "ra" | "dec" | "metadata" | "details"> & { mjd: number },
  stamps: () => Alert["stamps"],
): Glance {
  const fields = { ...alert.metadata, ...alert.details.fields };
  return { ...alert, fields, open: () => ({ ...alert, stamps: stamps() }) };
}

function inDataset(dataset: Dataset, alert: DatasetAlert): Found {
  const { candid, mjd, stamps } = alert;
  const [where, details] = [`${dataset.dir} alert ${alert.id}`, dataset.details(alert)];
  if (candid === null || mjd === undefined || !stamps || !details)
    return { where, problem: "it did not come from a whole packet, with a position, stamps and a history" };
  const read = () => ({ ...stamps, ...mapTriplet((name) => dataset.read(stamps[name])) });
  return { where, alert: glanceOf({ ...alert, survey: dataset.survey.name, candid, mjd, details }, read) };
}

async function* simulated(): AsyncGenerator<Found> {
  for (const alert of (await import("@aab/simulate")).simulateNight())
    yield { where: SIMULATED_WORD, alert: glanceOf(alert, () => alert.stamps) };
}

/** Earlier triage folders often stand beside a night's packets, and their JSON is not alerts. */
function packetFilesUnder(root: string): Iterable<string> {
  const known = new Map<string, boolean>();
  const isOurs = (dir: string): boolean => {
    if (!known.has(dir))
      known.set(dir, isTriageFolder(dir) || (resolve(dir) !== resolve(root) && isOurs(dirname(dir))));
    return Boolean(known.get(dir));
  };
  return filesUnder(root).filter((file) => isPacketFile(file) && !isOurs(dirname(file)));
}

export function checkSchemas(schemas: string | undefined): void {
  if (schemas !== undefined && !schemas.includes("://") && !existsSync(schemas))
    throw new Error(`${schemas} does not exist. Check the path.`);
}

/** A file, or the packets' files in a folder, and how to read them. */
export function packetFilesAt(path: string, schemas: string | undefined) {
  if (!existsSync(path)) throw new Error(`${path} does not exist. Check the path.`);
  checkSchemas(schemas);
  const isFolder = statSync(path).isDirectory();
  const files = () => Iterator.from(isFolder ? packetFilesUnder(path) : [path]);
  if (files().next().done)
    throw new Error(`${path} holds no packets: no .avro, .parquet, .json or .tar.gz files, at any depth.`);
  const options = optionsFor(path, isFolder, schemas);
  return { files, options };
}

/** Checks what it can without reading an alert. `schemas` is for Confluent's wire format. */
export function openSource(path: string, schemas: string | undefined): Source {
  const whole = (id: string, isSimulated: boolean, read: Part["read"]): Source => ({
    id,
    simulated: isSimulated,
    parts: () => [{ id, isFile: false, read }],
  });
  if (path === SIMULATED_WORD && !existsSync(path)) return whole(path, true, simulated);
  const id = resolve(path);
  if (isTriageFolder(path))
    throw new Error(`${path} is a triage folder. To rank it again, use "aab shortlist".`);
  if (isDataset(path)) {
    const dataset = openDataset(path);
    return whole(id, dataset.info.simulated, () =>
      dataset.alerts.values().map((alert) => inDataset(dataset, alert)),
    );
  }

  const { files, options } = packetFilesAt(path, schemas);
  const partOf = (file: string) => ({
    id: resolve(file),
    isFile: true,
    read: () => glancesInFile(file, options),
  });
  return { id, simulated: false, parts: () => files().map(partOf) };
}
