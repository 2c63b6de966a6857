import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import type { AlertView } from "@aab/core";
import { readBytes, readJsonLines, readVersioned } from "@aab/core/files";
import {
  ALERTS_FILE,
  DATASET_FORMAT_VERSION,
  type DatasetAlert,
  type DatasetInfo,
  datasetAlertSchema,
  datasetInfoSchema,
  hashByAlert,
  INFO_FILE,
  inputHash,
  labelsHash,
  WORK_FOLDER,
} from "./format.ts";

export class Dataset {
  readonly dir: string;
  readonly info: DatasetInfo;
  readonly alerts: readonly DatasetAlert[];
  readonly #root: string;
  #byId: Map<string, DatasetAlert> | undefined;
  #verified = false;

  constructor(dir: string, info: DatasetInfo, alerts: readonly DatasetAlert[]) {
    this.dir = dir;
    this.info = info;
    this.alerts = alerts;
    this.#root = realpathSync.native(dir) + sep;
  }

  /** Reads a montage or stamp. Links that lead out of the folder are not followed. */
  read(path: string): Buffer {
    const file = join(this.dir, path);
    if (!existsSync(file)) throw new Error(`${file} is missing. Copy or build the dataset again.`);
    if (!realpathSync.native(file).startsWith(this.#root)) {
      throw new Error(`${file} is a link to a file outside the dataset. Replace it with a copy.`);
    }
    return readBytes(file);
  }

  alert(id: string): DatasetAlert {
    this.#byId ??= new Map(this.alerts.map((alert) => [alert.id, alert]));
    const alert = this.#byId.get(id);
    if (!alert) throw new Error(`${this.dir} has no alert ${id}.`);
    return alert;
  }

  montage(alert: DatasetAlert): Buffer | null {
    return alert.montage === null ? null : this.read(alert.montage);
  }

  view(alert: DatasetAlert): AlertView {
    return { oid: alert.oid, metadata: alert.metadata, image: this.montage(alert) };
  }

  /** Checks every field and montage against `inputsHash`, which runs take as the dataset's identity. */
  verify(): void {
    if (this.#verified) return;
    const found = hashByAlert(this.alerts.map((alert) => [alert.id, inputHash(alert, this.montage(alert))]));
    if (found !== this.info.inputsHash) {
      throw new Error(
        `The fields or montages in ${this.dir} changed after it was built. Restore them, or import the changed alerts as a new dataset.`,
      );
    }
    this.#verified = true;
  }
}

export function isDataset(dir: string): boolean {
  return existsSync(join(dir, INFO_FILE));
}

/** Opens a dataset folder without reading its images. */
export function openDataset(dir: string): Dataset {
  if (!isDataset(dir)) {
    throw new Error(
      existsSync(join(dir, WORK_FOLDER))
        ? `The dataset in ${dir} is unfinished. Repeat the command that was building it.`
        : `${dir} is not a dataset: it has no ${INFO_FILE}. Make one with "aab dataset".`,
    );
  }
  const stored = readVersioned(join(dir, INFO_FILE), DATASET_FORMAT_VERSION, datasetInfoSchema);
  const alerts = readJsonLines(join(dir, ALERTS_FILE), datasetAlertSchema);
  const distinct = new Set(alerts.map(({ id }) => id)).size;
  if (alerts.length !== stored.alerts || distinct !== stored.alerts) {
    throw new Error(
      `${join(dir, ALERTS_FILE)} should list ${stored.alerts} alerts, but has ${alerts.length} lines with ${distinct} different IDs. Restore it; "aab dataset sample" makes subsets.`,
    );
  }
  const labels = labelsHash(alerts);
  const edited = {
    labelsHash: labels,
    labelSource: `${stored.labelSource ?? "no source"}, edited afterwards`,
  };
  return new Dataset(dir, labels === stored.labelsHash ? stored : { ...stored, ...edited }, alerts);
}
