// How a user wants a night's candidates listed. None of it changes a decision on an alert, so it can be changed freely.

import { statSync } from "node:fs";
import type { Place, SurveyName } from "@aab/core";
import type { Table } from "@aab/reporting";
import type { Observing, Visibility } from "@aab/sky/shapes";
import { surveyNamed } from "@aab/surveys";
import { pathFrom } from "../folder/read-folder.ts";
import { Objects } from "../objects/objects.ts";
import { ORDER_NAMES, type OrderName, type Shortlist } from "../shortlist.ts";
import { KnownObjects } from "./known.ts";
import { Scanned } from "./scanned.ts";
import type { TruthSource } from "./truth.ts";

const DEFAULT_TOP = 50;
const MOST_LISTED = 5000;
const DEFAULT_MAX_AIRMASS = 2;

export interface ListOptions {
  top?: number | undefined;
  /** By default, `bright`. */
  rank?: OrderName | undefined;
  /** An observatory's name, or "LAT,LON[,HEIGHT]". With only `night`, it is the survey's own. */
  site?: string | undefined;
  /** The local date on which the night begins. With only `site`, it is tonight. */
  night?: string | undefined;
  maxAirmass?: number | undefined;
  /** Catalogues, whose objects are marked, and go last if they are classified. */
  known?: readonly string[] | undefined;
  /** Choices from the scanning page, whose objects are left off. Those that were saved are watched. */
  scanned?: readonly string[] | undefined;
  /** What the alerts really were, to measure the funnel by. */
  labels?: readonly string[] | undefined;
  radius?: number | undefined;
  /** The model's opinion moves candidates up and down. */
  reorder?: boolean | undefined;
  /** Writes what people look at, just before each list is stored. `tables` measure the funnel. */
  show?:
    | ((dir: string, list: Shortlist, tables: readonly Table[]) => { page: string; notices: string[] })
    | undefined;
}

export interface Sky {
  observing: Observing;
  visibilityOf(place: Pick<Place, "ra" | "dec">): Visibility;
}

export interface View extends Pick<ListOptions, "show"> {
  top: number;
  order: OrderName;
  reorder: boolean;
  maxAirmass: number;
  skyFor(surveys: ReadonlySet<SurveyName>): Sky | null;
  objects: Objects;
  scanned: Scanned;
  known: KnownObjects;
  /** The files behind `known`. */
  knownPaths: string[];
  truth: TruthSource | null;
}

async function skyOf({ site, night, maxAirmass }: ListOptions): Promise<View["skyFor"]> {
  if (site === undefined && night === undefined) {
    if (maxAirmass !== undefined) throw new Error("`maxAirmass` needs `site`.");
    return () => null;
  }
  const { nightAt, siteNamed, visibilityAt } = await import("@aab/sky");
  const skyAt = (name: string) => {
    const observing = nightAt(siteNamed(name), night);
    return { observing, visibilityOf: visibilityAt(observing) };
  };
  skyAt(site ?? surveyNamed().site);
  return (surveys) => {
    if (site === undefined && surveys.size > 1)
      throw new Error("These alerts are of two surveys, so `night` needs `site`.");
    return skyAt(site ?? surveyNamed([...surveys][0]).site);
  };
}

/** As a folder remembers them. A pipe cannot be read again. */
export function knownFrom(dir: string, { knownPaths }: View): { known: string[] | undefined } {
  const files = knownPaths.filter((path) => statSync(path).isFile());
  return { known: files.length > 0 ? files.map((path) => pathFrom(dir, path)) : undefined };
}

/** Opens every file that the options name, so that a slip in one shows before a night is read. */
export async function openView(options: ListOptions): Promise<View> {
  const { top = DEFAULT_TOP, rank = "bright", known = [], scanned = [], labels = [], radius } = options;
  if (!Number.isInteger(top) || top < 1 || top > MOST_LISTED)
    throw new Error(`\`top\` must be a whole number from 1 to ${MOST_LISTED}.`);
  if (!ORDER_NAMES.includes(rank)) throw new Error(`\`rank\` must be one of ${ORDER_NAMES.join(", ")}.`);
  const catalogues = known.length > 0 ? await import("@aab/catalogues") : null;
  const choices =
    scanned.length > 0 ? await (await import("../choices/read.ts")).readEveryChoice(scanned) : [];
  return {
    top,
    order: rank,
    show: options.show,
    reorder: Boolean(options.reorder),
    maxAirmass: options.maxAirmass ?? DEFAULT_MAX_AIRMASS,
    skyFor: await skyOf(options),
    objects: new Objects(),
    scanned: new Scanned(choices),
    known: new KnownObjects(catalogues && (await catalogues.openLookUp(known, { radius }))),
    knownPaths: catalogues ? known.map((name) => catalogues.readTableName(name).path) : [],
    truth: labels.length > 0 ? await (await import("./truth.ts")).openTruth(labels, { radius }) : null,
  };
}
