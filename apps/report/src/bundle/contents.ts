import { join } from "node:path";
import { methodsOf } from "@aab/reporting";
import { assemble } from "../assemble.tsx";
import { suiteOf } from "../suites.ts";
import { REPORT_FOLDER, runsOf } from "./format.ts";

/** What a bundle's runs give: its report, and a paragraph of methods for each dataset. */
export function givenByRuns(dir: string, toolVersion: string) {
  const { site, cohorts, collections, judges } = assemble({
    runs: runsOf(dir),
    out: join(dir, REPORT_FOLDER),
  });
  const paragraphs = collections.map((collection) => {
    const [{ runs }, { changes, secondLooks }] = [collection, suiteOf(collection).findings];
    return methodsOf(runs, {
      judges: judges.flatMap(({ judge, author }) => (runs.includes(author) ? judge.info.model.id : [])),
      hasTests:
        changes.length > 0 ||
        secondLooks.some(({ againstControl }) => againstControl) ||
        cohorts.some(({ pairs, runs: [first] }) => pairs.length > 0 && runs.includes(first)),
      version: toolVersion,
    });
  });
  return { site, collections, methods: `${paragraphs.join("\n\n")}\n` };
}
