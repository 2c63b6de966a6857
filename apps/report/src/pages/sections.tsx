// The sections that are not about measured runs: published figures, audits and reviews.
import type { Audit } from "@aab/baselines";
import { evidenceMarks } from "@aab/core";
import { PUBLISHED } from "@aab/experiments/published";
import {
  auditDetailTables,
  baselinesTable,
  describeScopes,
  peopleReadings,
  publishedAstronomersTable,
  publishedOnHumanAlerts,
  publishedPeopleTables,
  publishedReadings,
  publishedTable,
  ratersName,
  reviewNotices,
  reviewTables,
} from "@aab/reporting";
import { gradesFigure, overratingFigure, peopleAndModelsFigure, peopleFigure } from "@aab/reporting/charts";
import type { Review } from "@aab/review/format";
import { surveyNamed } from "@aab/surveys";
import { Notices } from "@aab/ui/parts";
import { OTHER_WORDING, PUBLISHED_SCOPES } from "../scopes.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { inPaper } from "./numbers.ts";
import { Figures, type SectionProps, Tables } from "./parts.tsx";

type Shown = Pick<SectionProps, "site" | "id"> & { notices: readonly string[] };
type ShownReview = Shown & { review: Review };

export const PUBLISHED_NOTICE = `Rows marked "published" are from ${PUBLISHED.citation}, and were not measured here. ${OTHER_WORDING}`;

export const publishedExports = (site: Site, kind: keyof typeof PUBLISHED_SCOPES) =>
  new Exports(site, "published", describeScopes([PUBLISHED_SCOPES[kind]]));

export function PublishedSection({ site }: { site: Site }) {
  return (
    <section id="published">
      <h2>Published in the paper</h2>
      <Notices texts={[PUBLISHED_NOTICE]} />
      <p>
        <a href="published.html">All of its tables, and figures drawn from them</a>
      </p>
      <Tables tables={[publishedTable(PUBLISHED)]} exports={publishedExports(site, "runs")} />
      <Tables tables={[publishedAstronomersTable(PUBLISHED)]} exports={publishedExports(site, "people")} />
    </section>
  );
}

export function PublishedPeople({ site }: { site: Site }) {
  const exports = publishedExports(site, "people");
  const readings = publishedReadings(PUBLISHED);
  const figures = [
    peopleFigure(readings.slice(0, 3)),
    peopleAndModelsFigure(readings, publishedOnHumanAlerts(PUBLISHED)),
  ];
  return (
    <>
      <Tables exports={exports} tables={inPaper(publishedPeopleTables(PUBLISHED))} />
      <Figures exports={exports} figures={inPaper(figures)} />
    </>
  );
}

function named({ name, simulated, survey }: Audit["dataset"]): string {
  const alerts = survey ? `${surveyNamed(survey).title} alerts` : "alerts";
  if (simulated) return `the simulated ${alerts}${name === "simulated" ? "" : ` of ${name}`}`;
  return survey ? `the ${alerts} of ${name}` : name;
}

export function auditTitle({ dataset, shuffled, evidence }: Audit): string {
  const marks = evidence ? evidenceMarks({ ...evidence, context: [], hash: "" }) : [];
  return `What gives the labels away in ${named(dataset)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}${shuffled ? ", with its labels shuffled" : ""}`;
}

/** `shownAbove` says that its accuracies already stand beside a leaderboard. */
export function AuditSection({
  site,
  id,
  audit,
  shownAbove,
  notices,
}: Shown & { audit: Audit; shownAbove: boolean }) {
  const exports = new Exports(site, id, [`${auditTitle(audit)}.`, ...notices].join(" "));
  site.add(`data/${id}/audit.json`, JSON.stringify(audit));
  return (
    <section id={id}>
      <h2>{auditTitle(audit)}</h2>
      <Notices texts={notices} />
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

/** `numbered` puts the paper's numbers on them. */
export function ReviewResults({
  site,
  id,
  review,
  notices: given,
  numbered,
}: ShownReview & { numbered?: boolean }) {
  const { synthetic, people, models, grades } = review;
  const madeUp = synthetic ? ["These answers were made up to test the software. No person gave them."] : [];
  const notices = [...madeUp, ...given, ...reviewNotices(review)];
  const exports = new Exports(site, id, [`${reviewTitle(review)}.`, ...notices].join(" "));
  const who = ratersName(synthetic);
  const readings = people ? peopleReadings(people, who) : [];
  const tables = reviewTables(review);
  const figures = [
    people && peopleFigure(readings, who),
    people && peopleAndModelsFigure(readings, models, who),
    grades && gradesFigure(grades),
    grades && overratingFigure(grades),
  ];
  return (
    <>
      <Notices texts={notices} />
      <Tables tables={numbered ? inPaper(tables) : tables} exports={exports} />
      <Figures figures={numbered ? inPaper(figures) : figures} exports={exports} />
    </>
  );
}

export function ReviewSection({ site, id, review, notices }: ShownReview) {
  site.add(`data/${id}/review.json`, JSON.stringify(review));
  return (
    <section id={id}>
      <h2>{reviewTitle(review)}</h2>
      <ReviewResults site={site} id={id} review={review} notices={notices} />
    </section>
  );
}
