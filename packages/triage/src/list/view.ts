// How a user wants a night's candidates listed. None of it changes a decision on an alert, so it can be changed freely.

import type { Place, SurveyName } from "@aab/core";
import type { Table } from "@aab/reporting";
import type { Observing, Visibility } from "@aab/sky/shapes";
import { surveyNamed } from "@aab/surveys";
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
  /** An observatory's name, or "LAT,LON[,HEIGHT]". With only `night`, it is the survey's own. False forgets the folder's. */
  site?: string | false | undefined;
  /** The local date on which the night begins. With only `site`, it is tonight. */
  night?: string | undefined;
  maxAirmass?: number | undefined;
  /** Catalogues, whose objects are marked, and go last if they are classified. False forgets the folder's. */
  known?: readonly string[] | false | undefined;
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
  /** The night as it stood when the view was opened. With no `site`, it is at the default survey's. */
  planned: Observing | null;
  objects: Objects;
  scanned: Scanned;
  known: KnownObjects;
  /** The files behind `known`, and any words before their paths, such as "AGN=". */
  tables: { words: string; path: string }[];
  /** What a reader must know of where the options came from. */
  notices: readonly string[];
  truth: TruthSource | null;
}

async function skyOf({
  site: named,
  night,
  maxAirmass,
}: ListOptions): Promise<Pick<View, "skyFor" | "planned">> {
  const site = named === false ? undefined : named;
  if (site === undefined && night === undefined) {
    if (maxAirmass !== undefined) throw new Error("`maxAirmass` needs `site`.");
    return { skyFor: () => null, planned: null };
  }
  const { nightAt, siteNamed, visibilityAt } = await import("@aab/sky");
  const skyAt = (name: string) => {
    const observing = nightAt(siteNamed(name), night);
    return { observing, visibilityOf: visibilityAt(observing) };
  };
  const skyFor: View["skyFor"] = (surveys) => {
    if (site === undefined && surveys.size > 1)
      throw new Error("These alerts are of two surveys, so `night` needs `site`.");
    return skyAt(site ?? surveyNamed([...surveys][0]).site);
  };
  return { skyFor, planned: skyAt(site ?? surveyNamed().site).observing };
}

/** Opens every file that the options name, so that a slip in one shows before a night is read. */
export async function openView(options: ListOptions, notices: readonly string[] = []): Promise<View> {
  const { top = DEFAULT_TOP, rank = "bright", scanned = [], labels = [], radius } = options;
  const known = options.known || [];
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
    ...(await skyOf(options)),
    objects: new Objects(),
    scanned: new Scanned(choices),
    known: new KnownObjects(catalogues && (await catalogues.openLookUp(known, { radius }))),
    tables: known.map((name) => {
      const path = catalogues?.readTableName(name).path ?? name;
      return { words: name.slice(0, -path.length), path };
    }),
    notices,
    truth: labels.length > 0 ? await (await import("./truth.ts")).openTruth(labels, { radius }) : null,
  };
}
