import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { METADATA_FIELDS, type MetadataField, messageOf } from "@aab/core";
import { ALERCE_LABELS } from "../folder/official.ts";
import { filesUnder } from "./files.ts";
import type { Found } from "./found.ts";
import { ImageFolder } from "./image-folder.ts";
import { type ManifestRow, readManifest } from "./manifest.ts";
import { isPacketFile, packetsInFile } from "./packet-files.ts";

export interface Source {
  kind: "packets" | "manifest";
  alerts: AsyncIterable<Found> | Iterable<Found>;
  labelSource: string | null;
  absentFields: MetadataField[];
}

const isTable = (name: string) => /\.(csv|tsv)$/i.test(name);

/** Works out what kind of input a path is. */
export function openSource(path: string, images: string | undefined): Source {
  for (const given of [path, images]) {
    if (given !== undefined && !existsSync(given))
      throw new Error(`${given} does not exist. Check the path.`);
  }
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && isTable(path)) return manifestSource(path, images);

  const packetFiles = isFolder ? filesUnder(path).filter(isPacketFile) : [path];
  if (packetFiles.length > 0) {
    if (images !== undefined)
      throw new Error("--images goes with a manifest CSV. Packets carry their own images.");
    return { kind: "packets", alerts: packetsInFiles(packetFiles), labelSource: null, absentFields: [] };
  }
  const tables = readdirSync(path).filter((name) => isTable(name) && !name.startsWith("."));
  const [manifest, another] = tables.length > 1 ? tables.filter((name) => /^manifest/i.test(name)) : tables;
  if (!manifest || another) {
    throw new Error(
      `${path} holds no .avro packets, and no single manifest CSV. For FITS files or montages, name the manifest and give the folder with --images.`,
    );
  }
  return manifestSource(join(path, manifest), images ?? path);
}

async function* packetsInFiles(files: readonly string[]): AsyncGenerator<Found> {
  for (const file of files) yield* packetsInFile(file);
}

function manifestSource(path: string, images: string | undefined): Source {
  const { rows, absentFields, labelledByAlerce } = readManifest(path);
  const namesFiles = rows.some((row) => "files" in row && row.files);
  const dir = images ?? (namesFiles ? dirname(path) : undefined);
  const folder = dir === undefined ? null : new ImageFolder(dir);
  if (folder?.isEmpty)
    throw new Error(
      `${dir} holds no montage.png or FITS files. To import without images, name the CSV alone.`,
    );
  if (!folder && absentFields.length === METADATA_FIELDS.length) {
    throw new Error(
      `${path} has none of an alert's fields (${METADATA_FIELDS.slice(0, 4).join(", ")}…). If it holds labels, give it with --labels.`,
    );
  }
  const withImages = (row: ManifestRow): Found => {
    try {
      return { where: row.where, alert: { ...row.alert, ...folder?.imagesOf(row) } };
    } catch (error) {
      return { where: row.where, problem: messageOf(error) };
    }
  };
  return {
    kind: "manifest",
    // An iterator, so that each row's images are read only when it is its turn.
    alerts: rows.values().map((row) => ("problem" in row ? row : withImages(row))),
    labelSource: labelledByAlerce ? ALERCE_LABELS : basename(path),
    absentFields,
  };
}
