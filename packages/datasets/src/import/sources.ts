import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf } from "@aab/core";
import { filesUnder } from "@aab/files";
import { fieldNames, ZTF } from "@aab/surveys";
import { isPacketFile, optionsFor, packetsInFile } from "@aab/surveys/packets";
import { findTable, NoHeader, openFile } from "@aab/tables";
import { ALERCE_LABELS } from "../folder/official.ts";
import type { SourceAlert } from "../folder/prepare.ts";
import type { Found } from "./add-all.ts";
import { ImageFolder, isFitsFile } from "./image-folder.ts";
import { MANIFEST_HEADER, type ManifestRow, readManifest } from "./manifest.ts";
import { alertInFitsFile } from "./stamp-files.ts";

export interface SourceOptions {
  /** A file of packets, a tarball, a manifest, a FITS file of three stamps, or a folder of any one of those. */
  path: string;
  /** The folder of a manifest's montages or FITS files. */
  images?: string | undefined;
  /** For Confluent's wire format: a registry's address or a folder. By default, the folder being imported. */
  schemas?: string | undefined;
}

export interface Source {
  kind: "packets" | "manifest" | "stamps";
  alerts: AsyncIterable<Found> | Iterable<Found>;
  labelSource: string | null;
  absentFields: string[];
}

const TABLE_ENDING = /\.(e?csv|tsv|vot|votable)(\.gz|\.zip)?$/i;
const isTable = (name: string) => TABLE_ENDING.test(name) || /\.(xml(\.gz)?|xlsx?|ods)$/i.test(name);
// A table in any other format is more often a catalogue that was downloaded there.
const mayBeManifest = (name: string) =>
  /^[^.].*\.(csv|tsv)$/i.test(name) ||
  (/^manifest/i.test(name) && (TABLE_ENDING.test(name) || isFitsFile(name)));
// A folder of images may well have JSON or Parquet beside its manifest.
const isSurelyPackets = (name: string) => isPacketFile(name) && /\.(avro|tar|tgz)(\.gz)?$/i.test(name);
const FIELD_NAMES = fieldNames(ZTF);

/** Works out what kind of input a path is. */
export async function openSource(options: SourceOptions): Promise<Source> {
  const { path, images, schemas } = options;
  for (const given of [path, images, schemas?.includes("://") ? undefined : schemas]) {
    if (given !== undefined && !existsSync(given))
      throw new Error(`${given} does not exist. Check the path.`);
  }
  if (!statSync(path).isDirectory()) {
    if (isTable(path)) return manifestSource(path, images);
    if (!isFitsFile(path)) return packetSource(options, false);
    const hasAlerts = !((await findTable(await openFile(path), MANIFEST_HEADER)) instanceof NoHeader);
    return hasAlerts ? manifestSource(path, images) : stampsSource([path]);
  }
  const has = (isWanted: (name: string) => boolean) => filesUnder(path).some(isWanted);
  if (has(isSurelyPackets)) return packetSource(options, true);

  const tables = readdirSync(path).filter(mayBeManifest);
  const [manifest, another] = tables.length > 1 ? tables.filter((name) => /^manifest/i.test(name)) : tables;
  const hasManifest = manifest !== undefined && another === undefined;
  const hasImages = images !== undefined || has((name) => isFitsFile(name) || /\.png$/i.test(name));
  if (!(hasManifest && hasImages) && has(isPacketFile)) return packetSource(options, true);
  if (hasManifest) return manifestSource(join(path, manifest), images ?? path);
  if (tables.length === 0 && has(isFitsFile)) return stampsSource(filesUnder(path).filter(isFitsFile));
  throw new Error(
    `${path} holds no packets (.avro, .parquet or .json), and no single manifest. For FITS files or montages, name the manifest and give the folder with \`images\`.`,
  );
}

function packetSource({ path, images, schemas }: SourceOptions, isFolder: boolean): Source {
  if (images !== undefined) throw new Error("`images` goes with a manifest. Packets carry their own images.");
  const options = optionsFor(path, isFolder, schemas);
  async function* alerts(): AsyncGenerator<Found> {
    for (const file of isFolder ? filesUnder(path).filter(isPacketFile) : [path]) {
      for await (const found of packetsInFile(file, options))
        yield "alert" in found ? { ...found, alert: { ...found.alert, label: null } } : found;
    }
  }
  return { kind: "packets", alerts: alerts(), labelSource: null, absentFields: [] };
}

function stampsSource(files: Iterable<string>): Source {
  const alerts = Iterator.from(files).map((file) => orSkipped(file, () => alertInFitsFile(file)));
  return { kind: "stamps", alerts, labelSource: null, absentFields: FIELD_NAMES };
}

function orSkipped(where: string, read: () => SourceAlert): Found {
  try {
    return { where, alert: read() };
  } catch (error) {
    return { where, problem: messageOf(error) };
  }
}

async function manifestSource(path: string, images: string | undefined): Promise<Source> {
  const { rows, absentFields, labelledByAlerce } = await readManifest(path);
  const namesFiles = rows.some((row) => "files" in row && row.files);
  const dir = images ?? (namesFiles ? dirname(path) : undefined);
  const folder = dir === undefined ? null : new ImageFolder(dir);
  if (folder?.isEmpty)
    throw new Error(
      `${dir} holds no montage.png or FITS files. To import without images, name the manifest alone.`,
    );
  if (!folder && absentFields.length === FIELD_NAMES.length) {
    throw new Error(
      `${path} has none of an alert's fields (${FIELD_NAMES.slice(0, 4).join(", ")}…). If it holds labels, give it with \`labels\`.`,
    );
  }
  const withImages = (row: ManifestRow) =>
    orSkipped(row.where, () => ({ ...row.alert, ...folder?.imagesOf(row) }));
  return {
    kind: "manifest",
    // An iterator, so that each row's images are read only when it is its turn.
    alerts: rows.values().map((row) => ("problem" in row ? row : withImages(row))),
    labelSource: labelledByAlerce ? ALERCE_LABELS : basename(path),
    absentFields,
  };
}
