import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Dataset } from "@aab/datasets/folder";
import { type Bundle, bundleRuns } from "@aab/experiments/share";
import { writeJson } from "@aab/files";
import { citationOf } from "@aab/reporting";
import { givenByRuns } from "./contents.ts";
import {
  BUNDLE_FORMAT_VERSION,
  type BundleList,
  CITATION_FILE,
  hashesIn,
  LIST_FILE,
  METHODS_FILE,
  REPORT_FOLDER,
} from "./format.ts";

export interface BundleOptions {
  runs: readonly string[];
  out: string;
  /** Datasets that have moved since the runs. */
  datasets?: readonly Dataset[];
  toolVersion: string;
}

const README = `# AstroAlertBench runs

- \`report/index.html\` shows the results. It opens from disk.
- \`report/data/replies.csv\` has a row for each reply.
- \`runs/\` has every raw reply, and \`datasets/\` the alerts that were asked about.
- \`${METHODS_FILE}\` says how the runs were made and scored, and \`${CITATION_FILE}\` what to cite.

To check that all is whole, and that the replies give the report, run \`aab verify .\` in this folder. No model is called.
`;

/** One folder with some runs, their datasets, their report and their methods, which `verifyBundle` can check. */
export function makeBundle({ runs, out, datasets = [], toolVersion }: BundleOptions): Bundle {
  return bundleRuns(runs, out, datasets, (dir) => {
    const { site, methods } = givenByRuns(dir, toolVersion);
    site.write(join(dir, REPORT_FOLDER));
    writeFileSync(join(dir, METHODS_FILE), methods);
    writeFileSync(join(dir, CITATION_FILE), citationOf(toolVersion));
    writeFileSync(join(dir, "README.md"), README);
    const list: BundleList = { formatVersion: BUNDLE_FORMAT_VERSION, toolVersion, files: hashesIn(dir) };
    writeJson(join(dir, LIST_FILE), list);
  });
}
