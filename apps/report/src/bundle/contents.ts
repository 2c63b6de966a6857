import { join } from "node:path";
import { methodsOf } from "@aab/reporting";
import { assemble } from "../assemble.tsx";
import { REPORT_FOLDER, runsOf } from "./format.ts";

/** What a bundle's runs give: its report, and a paragraph of methods for each dataset. */
export function givenByRuns(dir: string, toolVersion: string) {
  const { site, collections, judges } = assemble({ runs: runsOf(dir), out: join(dir, REPORT_FOLDER) });
  const paragraphs = collections.map(({ runs }) =>
    methodsOf(
      runs,
      judges.flatMap(({ judge, author }) => (runs.includes(author) ? judge.info.model.id : [])),
      toolVersion,
    ),
  );
  return { site, collections, methods: `${paragraphs.join("\n\n")}\n` };
}
