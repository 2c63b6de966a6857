// The parts of the first page that are not about measured runs.
import type { Audit } from "@aab/baselines";
import { PUBLISHED } from "@aab/experiments/published";
import {
  auditDetailTables,
  baselinesTable,
  publishedAstronomersTable,
  publishedTable,
  reviewTables,
} from "@aab/reporting";
import { gradesFigure } from "@aab/reporting/charts";
import type { Review } from "@aab/review/format";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { Figures, Notices, Tables } from "./parts.tsx";

export const PUBLISHED_NOTICE = `Published in ${PUBLISHED.citation}, and not measured here. The authors' prompt has other wording than ours, so these runs are close to ours but not the same experiment.`;

export function PublishedSection({ site }: { site: Site }) {
  return (
    <section id="published">
      <h2>Published in the paper</h2>
      <Notices texts={[PUBLISHED_NOTICE]} />
      <p>
        <a href="published.html">The paper's figures, drawn from its tables</a>
      </p>
      <Tables
        tables={[publishedTable(PUBLISHED), publishedAstronomersTable(PUBLISHED)]}
        exports={new Exports(site, "published", "")}
      />
    </section>
  );
}

const named = (dataset: { name: string; simulated: boolean }) =>
  `${dataset.name}${dataset.simulated ? " (SIMULATED)" : ""}`;

export function auditTitle({ dataset, shuffled }: Audit): string {
  return `What gives the labels away in ${named(dataset)}${shuffled ? ", with its labels shuffled" : ""}`;
}

/** `shownAbove` says that its accuracies already stand beside a leaderboard. */
export function AuditSection({
  site,
  id,
  audit,
  shownAbove,
}: {
  site: Site;
  id: string;
  audit: Audit;
  shownAbove: boolean;
}) {
  const exports = new Exports(site, id, `${auditTitle(audit)}.`);
  return (
    <section id={id}>
      <h2>{auditTitle(audit)}</h2>
      <ul class="findings">
        {audit.findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <Tables tables={shownAbove ? [] : [baselinesTable(audit)]} exports={exports} />
      <details class="more">
        <summary>Rules, classes and missing fields</summary>
        <Tables tables={auditDetailTables(audit)} exports={exports} />
      </details>
    </section>
  );
}

export function reviewTitle({ synthetic, dataset }: Review): string {
  return `${synthetic ? "Synthetic review" : "Review by people"}${dataset ? ` of ${named(dataset)}` : ""}`;
}

export function ReviewSection({ site, id, review }: { site: Site; id: string; review: Review }) {
  const exports = new Exports(site, id, `${reviewTitle(review)}.`);
  const { synthetic, grades } = review;
  return (
    <section id={id}>
      <h2>{reviewTitle(review)}</h2>
      <Notices
        texts={synthetic ? ["These answers were made up to test the software. No person gave them."] : []}
      />
      <Tables tables={reviewTables(review)} exports={exports} />
      <Figures figures={[grades && gradesFigure(grades.models, grades.correlation.r)]} exports={exports} />
    </section>
  );
}
