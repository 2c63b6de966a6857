// The terms on which each catalogue is frozen: its name, its date and its radius.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { isPlaced } from "@aab/catalogues";
import { mjdAt } from "@aab/tables";
import { EVIDENCE_FOLDER, type EvidenceSource, evidenceSources } from "../evidence/format.ts";
import { DEFAULT_RADIUS, type OpenCatalogue } from "./catalogue.ts";
import { vizierTable } from "./known.ts";
import { localCatalogue } from "./local-table.ts";
import type { Source } from "./source.ts";
import { type XmatchOptions, xmatchCatalogue } from "./xmatch.ts";

export interface CatalogueSourceOptions extends XmatchOptions {
  /** The day on which the one catalogue that has no known date was released. */
  released?: Date | undefined;
  /** In arcseconds. */
  radius?: number | undefined;
}

type Terms = Extract<EvidenceSource, { kind: "catalogues" }>;

/** The day's end, so that an alert of that very day does not count as later. */
const releaseMjd = (day: Date) => Math.floor(mjdAt(day.getTime())) + 1;

export async function catalogueSources(
  dir: string,
  names: readonly string[],
  options: CatalogueSourceOptions,
): Promise<Source[]> {
  const opened = new Map<string, OpenCatalogue>();
  for (const name of names) {
    const table = statSync(name, { throwIfNoEntry: false })?.isFile() ? undefined : vizierTable(name);
    const catalogue = table
      ? xmatchCatalogue(table, options)
      : await localCatalogue(name, options.radius ?? DEFAULT_RADIUS);
    opened.set(catalogue.file, catalogue);
  }
  const undated = [...opened.values()].filter(({ known }) => !known?.released);
  if (options.released && undated.length !== 1)
    throw new Error(
      undated.length === 0
        ? "`released` is for a catalogue whose date is not known, and none such is named. Leave it out."
        : `\`released\` is one catalogue's date, and could be that of ${undated.map(({ title }) => title).join(" or ")}. Add each with a command of its own.`,
    );

  const listed = evidenceSources(dir).filter((source) => source.kind === "catalogues");
  const taken = listed.map(({ name }) => name);
  return [...opened.values()].map((catalogue) => {
    const earlier = listed.find(({ file }) => file === catalogue.file);
    let name = earlier?.name ?? catalogue.name;
    for (let count = 1; name === undefined; count++)
      if (!taken.includes(`Catalogue ${count}`)) name = `Catalogue ${count}`;
    taken.push(name);
    const path = join(dir, EVIDENCE_FOLDER, catalogue.file);
    const about = termsOf(catalogue, name, options, earlier);
    const isFrozen = earlier !== undefined && existsSync(path);
    if (isFrozen) refuseOtherTerms(catalogue.title, earlier, about, path);
    // New alerts meet VizieR's copy of a growing catalogue as it is today.
    const isLive =
      catalogue.known && !catalogue.known.released && !catalogue.fingerprint && !options.released;
    return {
      about: { ...(isFrozen ? earlier : about), ...(isLive && { releasedMjd: releaseMjd(new Date()) }) },
      remarks: catalogue.remarks ?? [],
      lookUp: (alerts, keep) => catalogue.match(alerts.filter(isPlaced), about.radiusArcsec, keep),
    };
  });
}

function termsOf(
  { title, known, file, from, fingerprint, isOfTypes }: OpenCatalogue,
  name: string,
  { released, radius }: CatalogueSourceOptions,
  earlier: Terms | undefined,
): Terms {
  const now = new Date();
  const day = known?.released ? new Date(known.released) : released;
  // A catalogue that is always growing is as new as this copy of it may be.
  const releasedMjd = day ? releaseMjd(day) : (earlier?.releasedMjd ?? (known && releaseMjd(now)));
  if (releasedMjd === undefined)
    throw new Error(
      `A run uses a catalogue only for alerts after its release, and that of ${title} is not known. Give the day with \`released\`.`,
    );
  const radiusArcsec = radius ?? earlier?.radiusArcsec ?? DEFAULT_RADIUS;
  return {
    kind: "catalogues",
    name,
    file,
    from,
    frozenAt: now.toJSON(),
    releasedMjd,
    radiusArcsec,
    isOfTypes,
    fingerprint,
  };
}

/** Runs may rest on what is frozen, so it is never changed in passing. */
function refuseOtherTerms(title: string, frozen: Terms, asked: Terms, path: string): void {
  const difference =
    (frozen.radiusArcsec !== asked.radiusArcsec && `within ${frozen.radiusArcsec}″`) ||
    (frozen.releasedMjd !== asked.releasedMjd && "with another day of release") ||
    (asked.fingerprint &&
      asked.from !== frozen.from &&
      `from ${frozen.from}, which begins with the same rows`) ||
    (asked.isOfTypes && !frozen.isOfTypes && "as measurements, with no class");
  if (difference)
    throw new Error(
      `${title} is already frozen ${difference}. To freeze it anew, delete ${path}; runs that used it may then no longer resume.`,
    );
}
