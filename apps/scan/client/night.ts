// Where the page gets its objects: from its own file, or from a server.
import type { About, Brief, Target } from "@aab/triage/shortlist";
import type { WhyMessage } from "../src/wire.ts";

export type Detail = Omit<Target, "montage">;

export interface Night {
  /** Tells this page from others in the browser's storage. */
  id: string;
  about: About;
  /** A new array whenever they change. */
  briefs: readonly Brief[];
  /** Undefined until it has come, and then the page is drawn again, unless it was only fetched ahead. */
  detailOf(brief: Brief, isAhead?: boolean): Detail | undefined;
  /** All of these, or it fails. */
  detailsOf(briefs: readonly Brief[]): Promise<Detail[]>;
  montageOf(brief: Brief): string;
  /** Absent where there is no folder to ask. */
  why?(id: string): Promise<WhyMessage>;
  /** Why what is shown may be out of date. */
  faults: readonly string[];
}

export const embeddedNight = (about: About, targets: readonly Target[]): Night => ({
  id: location.pathname,
  about,
  briefs: targets,
  detailOf: (brief) => brief as Target,
  detailsOf: async (briefs) => briefs as Target[],
  montageOf: (brief) => `data:image/png;base64,${(brief as Target).montage}`,
  faults: [],
});
