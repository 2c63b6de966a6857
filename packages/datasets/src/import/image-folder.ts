import { basename, dirname, join } from "node:path";
import { mapTriplet, PANEL_NAMES, type PanelName } from "@aab/imaging";
import type { SourceAlert } from "../folder/builder.ts";
import { filesUnder, readWithinLimit } from "./files.ts";
import type { ManifestRow } from "./manifest.ts";

type Kind = PanelName | "montage";

const FITS = /\.(fits?|fts)(\.gz)?$/;
const ENDINGS: [Kind, RegExp, RegExp][] = [
  ["science", FITS, /(^|[._-])(cutout)?(science|sci)$/],
  ["reference", FITS, /(^|[._-])(cutout)?(template|reference|ref)$/],
  ["difference", FITS, /(^|[._-])(cutout)?(difference|diff)$/],
  ["montage", /\.png$/, /(^|[._-])montage$|$/],
];

/** Finds an alert's images by name, at any depth: `<oid>/montage.png`, `<oid>/science.fits.gz` or `<oid>_science.fits`. */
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
    return this.#byOwner.size === 0 && ![...this.#files].some((file) => FITS.test(file.toLowerCase()));
  }

  imagesOf({ alert, files, xpos, ypos }: ManifestRow): Pick<SourceAlert, "montage" | "stamps"> {
    const montage = this.#find("montage", alert);
    const found = mapTriplet((name) => (files ? this.#named(files[name]) : this.#find(name, alert)));
    const { science, reference, difference } = found;
    if (science && reference && difference)
      return { montage, stamps: { science, reference, difference, xpos, ypos } };
    if (montage) return { montage };
    const missing = PANEL_NAMES.filter((name) => !found[name]);
    throw new Error(
      `${this.#dir} has no ${missing.length === 3 ? "montage.png or FITS files" : `${missing.join(" or ")} FITS file`} for ${alert.oid}`,
    );
  }

  /** Only files that the walk found can be named, so a manifest cannot reach outside the folder. */
  #named(path: string): Buffer {
    const file = join(this.#dir, path.replaceAll("\\", "/"));
    if (!this.#files.has(file)) throw new Error(`${JSON.stringify(path)} is not a file in ${this.#dir}`);
    return readWithinLimit(file);
  }

  #find(kind: Kind, { oid, candid }: SourceAlert): Buffer | undefined {
    const owners = [`${oid}_${candid}`, candid, oid].map((owner) => `${kind}:${owner}`.toLowerCase());
    const paths = owners.map((owner) => this.#byOwner.get(owner)).find(Boolean) ?? [];
    const [first, ...others] = paths.map(readWithinLimit);
    if (first && others.some((other) => !other.equals(first)))
      throw new Error(`${oid} has different ${kind} files: ${paths.join(" and ")}; keep one`);
    return first;
  }
}
