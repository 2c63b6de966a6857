import { join } from "node:path";
import { assemble } from "./assemble.tsx";
import type { ReportOptions } from "./contents.ts";

export { type BundleOptions, makeBundle } from "./bundle/make.ts";
export { type Verification, verifyBundle } from "./bundle/verify.ts";
export type { ReportOptions };

export interface Report {
  /** The first page. */
  index: string;
  /** How many runs it shows only because the site did before. */
  kept: number;
  /** What the site could not show. */
  notices: string[];
}

/** Builds a static site from run folders, with no model call and no network. The same runs give the same bytes. */
export function buildReport(options: ReportOptions): Report {
  const { site, kept, notices } = assemble(options);
  site.write(options.out);
  return { index: join(options.out, "index.html"), kept, notices };
}
