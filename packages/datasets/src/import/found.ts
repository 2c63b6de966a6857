import type { SourceAlert } from "../folder/prepare.ts";

/** What a source yields: an alert, or what was wrong in its place. One bad alert does not end an import. */
export type Found = { where: string; alert: SourceAlert } | Skipped;

export interface Skipped {
  where: string;
  problem: string;
}
