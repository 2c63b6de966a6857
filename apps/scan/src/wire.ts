// What the server and its page say to each other.
import type { Choice } from "@aab/triage/choices";
import type { About, Brief } from "@aab/triage/shortlist";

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
