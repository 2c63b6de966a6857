// What the server and its page say to each other.
import type { Choice } from "@aab/triage/choices";
import type { About, Brief } from "@aab/triage/shortlist";

/** For one request's changes. */
export const MOST_MIB = 64;
export const TOO_LARGE = `That change is over the server's limit of ${MOST_MIB} MiB. Load it in smaller files.`;
/** These statuses are about the changes themselves, so it is no use sending them again. */
export const REFUSALS = [400, 413, 422];

export interface BoardMessage {
  version: string;
  about: About;
  briefs: Brief[];
  /** The HTML of the page's top and foot. */
  header: string;
  funnel: string;
}

export interface StateMessage {
  /** Stands for the folders and the file, so that a page left open cannot write into another night's. */
  desk: string;
  /** The versions that the server has. */
  board: string;
  version: string;
  /** Left out if the page has this version. */
  choices?: Choice[];
  /** Why the folders or the file cannot be read just now. */
  faults: string[];
}

export interface WhyMessage {
  verdict: string | null;
  lines: string[];
}
