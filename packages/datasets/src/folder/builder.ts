import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import {
  type AlertClass,
  compareText,
  counted,
  type Metadata,
  metadataSchema,
  someOf,
  validate,
} from "@aab/core";
import { explainFullDisk, writeJson, writeJsonLines } from "@aab/core/files";
import {
  type DetectorPosition,
  isGzip,
  isWholePng,
  mapTriplet,
  type RenderStyle,
  renderMontage,
  STANDARD_STYLE,
  type Triplet,
} from "@aab/imaging";
import {
  ALERTS_FILE,
  DATASET_FORMAT_VERSION,
  type DatasetAlert,
  type DatasetInfo,
  datasetAlertSchema,
  hashByAlert,
  IMAGE_FOLDERS,
  INFO_FILE,
  inputHash,
  labelsHash,
  WORK_FOLDER,
} from "./format.ts";
import { Dataset, isDataset, openDataset } from "./open.ts";

export interface SourceAlert {
  oid: string;
  candid: string | null;
  label: AlertClass | null;
  /** The probability that a classifier gave the label. */
  probability?: number | undefined;
  metadata: Metadata;
  /** FITS files, gzipped or not, which are kept as they are. */
  stamps?: (Triplet<Uint8Array> & DetectorPosition) | undefined;
  /** Kept byte for byte. Without it, the montage is rendered from the stamps. */
  montage?: Uint8Array | undefined;
}

export type DatasetDescription = Pick<DatasetInfo, "source" | "simulated" | "labelSource"> & {
  name?: string | undefined;
  /** How montages that were copied in had been drawn. */
  render?: DatasetInfo["render"];
};

/** A fault of one alert, as opposed to one of the disk, which ends the whole job. */
export class BadAlertError extends Error {}

/** Builds a dataset beside whatever the folder holds, and puts it in place only when it is whole. */
export class DatasetBuilder {
  readonly alerts: DatasetAlert[] = [];
  /** How montages are drawn from stamps. */
  style: RenderStyle = STANDARD_STYLE;
  #drewAny = false;
  readonly #inputHashes = new Map<string, string>();
  readonly #byFoldedId = new Map<string, DatasetAlert>();
  readonly #dir: string;
  readonly #draft: string;

  constructor(dir: string) {
    const present = existsSync(dir) ? readdirSync(dir).filter((name) => name !== ".DS_Store") : [];
    if (present.length > 0 && !present.includes(WORK_FOLDER) && !isDataset(dir)) {
      throw new Error(`${dir} holds other files. Choose a new or empty folder with --out.`);
    }
    this.#dir = dir;
    mkdirSync(join(dir, WORK_FOLDER), { recursive: true });
    // A folder of its own, so that two builders cannot finish with each other's half-written files.
    this.#draft = mkdtempSync(join(dir, WORK_FOLDER, "draft-"));
    for (const folder of IMAGE_FOLDERS) mkdirSync(join(this.#draft, folder), { recursive: true });
  }

  /** Adds an alert, or returns false if the same one is already there. */
  async add(source: SourceAlert): Promise<boolean> {
    const { alert, montage } = await prepare(source, this.style);
    const hash = inputHash(alert, montage);
    // Folded, because some file systems cannot keep two names that differ only in case.
    const twin = this.#byFoldedId.get(alert.id.toLowerCase());
    if (twin !== undefined) {
      if (this.#inputHashes.get(twin.id) === hash && twin.label === alert.label) return false;
      throw new BadAlertError(`${alert.id} came twice with different contents; the first was kept`);
    }
    const write = (path: string, bytes: Uint8Array) => writeFileSync(join(this.#draft, path), bytes);
    if (alert.montage && montage) write(alert.montage, montage);
    const { stamps } = source;
    mapTriplet((name) => alert.stamps && stamps && write(alert.stamps[name], stamps[name]));
    this.#byFoldedId.set(alert.id.toLowerCase(), alert);
    this.#inputHashes.set(alert.id, hash);
    this.#drewAny ||= montage !== null && source.montage === undefined;
    this.alerts.push(alert);
    return true;
  }

  finish({ name, source, simulated, labelSource, render = null }: DatasetDescription): Dataset {
    const alerts = this.alerts.toSorted((a, b) => compareText(a.id, b.id));
    const info: DatasetInfo = {
      formatVersion: DATASET_FORMAT_VERSION,
      name: name ?? basename(resolve(this.#dir)),
      source,
      simulated,
      render: this.#drewAny ? this.style : render,
      labelSource: alerts.some(({ label }) => label !== null) ? labelSource : null,
      alerts: alerts.length,
      inputsHash: hashByAlert(this.#inputHashes),
      labelsHash: labelsHash(alerts),
    };
    const old = isDataset(this.#dir) ? openDataset(this.#dir) : null;
    // Building the same inputs again only mends the folder.
    if (old && (old.info.inputsHash !== info.inputsHash || old.info.labelsHash !== info.labelsHash))
      this.#refuseToLose(old);
    writeJsonLines(join(this.#draft, ALERTS_FILE), alerts);

    rmSync(join(this.#dir, INFO_FILE), { force: true });
    for (const folder of IMAGE_FOLDERS) moveFiles(join(this.#draft, folder), join(this.#dir, folder));
    renameSync(join(this.#draft, ALERTS_FILE), join(this.#dir, ALERTS_FILE));
    writeJson(join(this.#dir, INFO_FILE), info);
    rmSync(join(this.#dir, WORK_FOLDER), { recursive: true });
    return new Dataset(this.#dir, info, alerts);
  }

  /** Removes the draft, and the folder too if nothing else is in it. */
  discard(): void {
    rmSync(this.#draft, { recursive: true, force: true });
    for (const dir of [join(this.#dir, WORK_FOLDER), this.#dir]) {
      if (existsSync(dir) && readdirSync(dir).length === 0) rmdirSync(dir);
    }
  }

  /** A dataset may gain alerts, images or new labels in place. Runs depend on the rest. */
  #refuseToLose(old: Dataset): void {
    const byId = new Map(this.alerts.map((alert) => [alert.id, alert]));
    const lost = old.alerts.filter((was) => {
      const now = byId.get(was.id);
      if (!now || (was.label !== null && now.label === null)) return true;
      if (was.montage === null) return inputHash(was, null) !== inputHash(now, null);
      const damaged = !existsSync(join(old.dir, was.montage));
      return (
        now.montage === null ||
        (!damaged && inputHash(was, old.montage(was)) !== this.#inputHashes.get(was.id))
      );
    });
    if (lost.length > 0) {
      throw new Error(
        `${old.dir} already holds a dataset, and ${counted(lost.length, "alert")} in it would be dropped, changed or left without a label (${someOf(
          lost.map(({ id }) => id),
          3,
        )}). Choose another folder with --out, or delete this one.`,
      );
    }
  }
}

/** Builds a dataset from whatever `fill` adds. A failure leaves the folder as it was. */
export async function buildDataset(
  dir: string,
  fill: (builder: DatasetBuilder) => Promise<DatasetDescription>,
): Promise<Dataset> {
  const builder = new DatasetBuilder(dir);
  try {
    return builder.finish(await fill(builder));
  } catch (error) {
    builder.discard();
    throw explainFullDisk(error, dir);
  }
}

async function prepare(
  source: SourceAlert,
  style: RenderStyle,
): Promise<{ alert: DatasetAlert; montage: Uint8Array | null }> {
  const { oid, candid, label, stamps } = source;
  const id = candid === null ? oid : `${oid}_${candid}`;
  try {
    validate(datasetAlertSchema.shape.oid, oid, `The object ID ${JSON.stringify(oid)} is not usable`);
    validate(datasetAlertSchema.shape.id, id, `The candidate ID ${JSON.stringify(candid)} is not usable`);
    const metadata = validate(metadataSchema, source.metadata, oid);
    const probability = validate(
      datasetAlertSchema.shape.probability,
      label === null ? undefined : source.probability,
      `The probability of ${oid}`,
    );
    if (source.montage && !isWholePng(source.montage))
      throw new Error(`the montage of ${oid} is not a whole PNG file; download it again`);
    const montage = source.montage ?? (stamps ? await renderMontage(stamps, stamps, style) : null);
    const paths = stamps && {
      ...mapTriplet((name) => `stamps/${id}.${name}.fits${isGzip(stamps[name]) ? ".gz" : ""}`),
      xpos: stamps.xpos,
      ypos: stamps.ypos,
    };
    const alert = {
      id,
      oid,
      candid,
      label,
      ...(probability !== undefined && { probability }),
      metadata,
      montage: montage && `montages/${id}.png`,
      stamps: paths ?? null,
    };
    return { alert, montage };
  } catch (cause) {
    throw new BadAlertError(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

function moveFiles(from: string, to: string): void {
  const names = readdirSync(from);
  if (names.length === 0) return;
  if (!existsSync(to)) renameSync(from, to);
  else for (const name of names) renameSync(join(from, name), join(to, name));
}
