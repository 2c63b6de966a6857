import type { Change, Choices } from "@aab/triage/choices";

/** Where the page keeps choices: in this browser, or in a server's file. */
export interface Keeper {
  /** What has been kept, which is all that the page shows as made. A new object whenever it changes. */
  kept: Choices;
  /** Changes that are not kept yet, oldest first. */
  waiting: readonly Change[];
  /** Why they are not. */
  failure: string | null;
  /** By ID, why the last change to it was given up. */
  refused: ReadonlyMap<string, string>;
  isServed: boolean;
  change(change: Change, onRefused?: () => void): void;
  /** Takes in what other tabs have kept. */
  refresh(): void;
}

export const idsIn = ({ put, remove }: Change) => [...put, ...remove].map(({ oid }) => oid);
