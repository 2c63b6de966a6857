import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MAX_PACKET_BYTES } from "@aab/core";
import { filesUnder } from "@aab/files";
import { mapTriplet, PANEL_NAMES, type PanelName, panelsMarkedIn, type Triplet } from "@aab/imaging";
import type { SourceAlert } from "../folder/prepare.ts";
import type { ManifestRow } from "./manifest.ts";

type Kind = PanelName | "montage" | "all three";

export const FITS_ENDING = /\.(fits?|fts)(\.gz)?$/i;
export const isFitsFile = (name: string) => FITS_ENDING.test(name);
const ENDINGS: [Kind, RegExp, RegExp][] = [
  ["science", FITS_ENDING, /(^|[._-])(cutout)?(science|sci)$/],
  ["reference", FITS_ENDING, /(^|[._-])(cutout)?(template|reference|ref)$/],
  ["difference", FITS_ENDING, /(^|[._-])(cutout)?(difference|diff)$/],
  ["all three", FITS_ENDING, /(^|[._-])(stamps?|cutouts?)$|$/],
  ["montage", /\.png$/, /(^|[._-])montage$|$/],
];

export function readWithinLimit(path: string): Buffer {
  if (statSync(path).size > MAX_PACKET_BYTES) throw new Error(`${path} is over the limit of 64 MiB`);
  return readFileSync(path);
}

/** One file can serve two panels only if it says which of its images is which. */
function readStamps(paths: Triplet<string>, oid: string): Triplet<Buffer> {
  const files = mapTriplet((name) => readWithinLimit(paths[name]));
  for (const [at, name] of PANEL_NAMES.entries()) {
    const twin = PANEL_NAMES.slice(at + 1).find((other) => paths[other] === paths[name]);
    if (twin && panelsMarkedIn(files[name]).length === 0)
      throw new Error(
        `${oid} has one FITS file for its ${name} and ${twin} stamps, with no STAMP_TYPE to tell them apart`,
      );
  }
  return files;
}

/** Finds an alert's images by name, at any depth: `<oid>/montage.png`, `<oid>/science.fits.gz`, `<oid>_science.fits` or `<oid>.fits`. */
export class ImageFolder {
  readonly #dir: string;
  readonly #files: Set<string>;
  readonly #byOwner = new Map<string, string[]>();

  constructor(dir: string) {
    this.#dir = dir;
    this.#files = new Set(filesUnder(dir));
    for (const file of this.#files) {
      const name = basename(file).toLowerCase();
      const [kind, extension, ending] =
        ENDINGS.find(([, type, end]) => type.test(name) && end.test(name.replace(type, ""))) ?? [];
      if (!kind || !extension || !ending) continue;
      const owner = name.replace(extension, "").replace(ending, "") || basename(dirname(file)).toLowerCase();
      this.#byOwner.set(`${kind}:${owner}`, [...(this.#byOwner.get(`${kind}:${owner}`) ?? []), file]);
    }
  }

  get isEmpty(): boolean {
    return this.#byOwner.size === 0;
  }

  imagesOf({ alert, files, xpos, ypos }: ManifestRow): Pick<SourceAlert, "montage" | "stamps"> {
    const montagePath = this.#find("montage", alert);
    const montage = montagePath === undefined ? undefined : readWithinLimit(montagePath);
    const found = mapTriplet((name) =>
      files
        ? this.#named(files[name])
        : (this.#find(name, alert) ?? (montage ? undefined : this.#find("all three", alert))),
    );
    const { science, reference, difference } = found;
    if (science && reference && difference)
      return {
        montage,
        stamps: { ...readStamps({ science, reference, difference }, alert.oid), xpos, ypos },
      };
    if (montage) return { montage };
    const missing = PANEL_NAMES.filter((name) => !found[name]);
    throw new Error(
      `${this.#dir} has no ${missing.length === 3 ? "montage.png or FITS files" : `${missing.join(" or ")} FITS file`} for ${alert.oid}`,
    );
  }

  /** Only files that the walk found can be named, so a manifest cannot reach outside the folder. */
  #named(path: string): string {
    const file = join(this.#dir, path.replaceAll("\\", "/"));
    if (!this.#files.has(file)) throw new Error(`${JSON.stringify(path)} is not a file in ${this.#dir}`);
    return file;
  }

  #find(kind: Kind, { oid, candid }: SourceAlert): string | undefined {
    const owners = [`${oid}_${candid}`, candid, oid].map((owner) => `${kind}:${owner}`.toLowerCase());
    const paths = owners.map((owner) => this.#byOwner.get(owner)).find(Boolean) ?? [];
    const [first, ...others] = paths;
    if (first && others.some((other) => !readWithinLimit(other).equals(readWithinLimit(first))))
      throw new Error(`${oid} has different ${kind} files: ${paths.join(" and ")}; keep one`);
    return first;
  }
}
