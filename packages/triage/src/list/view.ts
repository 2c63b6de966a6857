// How a user wants a night's candidates listed. None of it changes a decision on an alert, so it can be changed freely.

import type { LookUp } from "@aab/catalogues";
import type { Place, SurveyName } from "@aab/core";
import type { Table } from "@aab/reporting";
import type { Observing, Visibility } from "@aab/sky/shapes";
import { surveyNamed } from "@aab/surveys";
import type { Shortlist } from "../shortlist.ts";
import type { TruthSource } from "./truth.ts";

const DEFAULT_TOP = 50;
const MOST_LISTED = 5000;
const DEFAULT_MAX_AIRMASS = 2;

export interface ListOptions {
  top?: number | undefined;
  /** An observatory's name, or "LAT,LON[,HEIGHT]". With only `night`, it is the survey's own. */
  site?: string | undefined;
  /** The local date on which the night begins. With only `site`, it is tonight. */
  night?: string | undefined;
  maxAirmass?: number | undefined;
  /** Catalogues, whose objects are marked. */
  known?: readonly string[] | undefined;
  /** Choices from the scanning page, whose objects are left off. */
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
  reorder: boolean;
  maxAirmass: number;
  skyFor(surveys: ReadonlySet<SurveyName>): Sky | null;
  scanned: ReadonlyMap<string, "saved" | "rejected">;
  lookUp: LookUp | null;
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

/** Opens every file that the options name, so that a slip in one shows before a night is read. */
export async function openView(options: ListOptions): Promise<View> {
  const { top = DEFAULT_TOP, known = [], scanned = [], labels = [], radius } = options;
  if (!Number.isInteger(top) || top < 1 || top > MOST_LISTED)
    throw new Error(`\`top\` must be a whole number from 1 to ${MOST_LISTED}.`);
  const choices = scanned.length > 0 ? await (await import("../choices/read.ts")).readChoices(scanned) : [];
  return {
    top,
    show: options.show,
    reorder: Boolean(options.reorder),
    maxAirmass: options.maxAirmass ?? DEFAULT_MAX_AIRMASS,
    skyFor: await skyOf(options),
    scanned: new Map(choices.map(({ oid, decision }) => [oid, decision])),
    lookUp: known.length > 0 ? await (await import("@aab/catalogues")).openLookUp(known, { radius }) : null,
    truth: labels.length > 0 ? await (await import("./truth.ts")).openTruth(labels, { radius }) : null,
  };
}
