import { PUBLISHED } from "@aab/experiments/published";
import {
  type ChartedRun,
  chartedPublished,
  classLeadersTable,
  stagesTable,
  thinkingTable,
} from "@aab/reporting";
import { accuracyFigure, comparisonFigures } from "@aab/reporting/charts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { Figures, Notices, Tables } from "./parts.tsx";
import { PUBLISHED_NOTICE } from "./sections.tsx";

export function Published({ site }: { site: Site }) {
  const exports = new Exports(site, "published", `Published in ${PUBLISHED.citation}; not measured here.`);
  const bySpec = new Map(PUBLISHED.runs.map((run) => [run.spec, chartedPublished(run)]));
  const runs = [...bySpec.values()];
  const thinking = PUBLISHED.thinkingPairs.map(({ family, think, noThink }) => ({
    family: `${family} (published)`,
    think: bySpec.get(think) as ChartedRun,
    noThink: bySpec.get(noThink) as ChartedRun,
  }));
  return (
    <section>
      <Notices texts={[PUBLISHED_NOTICE]} />
      <h2>The paper's 13 runs</h2>
      <p>
        Its stage, class and F1 figures are over the replies that could be read, which flatters runs with many
        that could not. In six rows its accuracy is the parse rate times the accuracy of the answers, which is
        up to half a point above the share that is right.
      </p>
      <Figures
        exports={exports}
        figures={[
          accuracyFigure(runs.map((run) => ({ ...run, kind: "published" }))),
          ...comparisonFigures(runs, thinking),
        ]}
      />
      <Tables
        exports={exports}
        tables={[stagesTable(runs), classLeadersTable(runs), thinkingTable(thinking)]}
      />
    </section>
  );
}
