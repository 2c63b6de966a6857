import type { Audit } from "@aab/baselines";
import type { Review } from "@aab/review/format";
import { auditFits, type Cohort } from "../model.ts";
import type { Site } from "../site/site.ts";
import { CohortSection, titleOf } from "./cohort.tsx";
import { Notices } from "./parts.tsx";
import { AuditSection, auditTitle, PublishedSection, ReviewSection, reviewTitle } from "./sections.tsx";

export interface HomeProps {
  site: Site;
  cohorts: readonly Cohort[];
  audits: readonly Audit[];
  reviews: readonly Review[];
  showPublished: boolean;
  notices: readonly string[];
}

export function Home({ site, cohorts, audits, reviews, showPublished, notices }: HomeProps) {
  const auditFor = ({ runs }: Cohort) => audits.find((audit) => auditFits(audit, runs[0]));
  const sections = [
    ...cohorts.map((cohort, index) => {
      const id = `leaderboard-${index + 1}`;
      return {
        id,
        title: titleOf(cohort.runs[0]),
        content: <CohortSection site={site} id={id} cohort={cohort} audit={auditFor(cohort)} />,
      };
    }),
    ...(showPublished
      ? [{ id: "published", title: "Published in the paper", content: <PublishedSection site={site} /> }]
      : []),
    ...audits.map((audit, index) => {
      const id = `audit-${index + 1}`;
      return {
        id,
        title: auditTitle(audit),
        content: (
          <AuditSection
            site={site}
            id={id}
            audit={audit}
            shownAbove={cohorts.map(auditFor).includes(audit)}
          />
        ),
      };
    }),
    ...reviews.map((review, index) => {
      const id = `review-${index + 1}`;
      return {
        id,
        title: reviewTitle(review),
        content: <ReviewSection site={site} id={id} review={review} />,
      };
    }),
  ];
  return (
    <>
      <p class="lead">
        Each model saw a ZTF alert, named one of five classes and graded its own reasoning. Accuracy is
        agreement with the dataset's labels, which may themselves be a classifier's. Runs are ranked together
        only when their alerts, labels and protocol are the same.
      </p>
      <Notices texts={notices} />
      {sections.length > 1 && (
        <nav aria-label="Sections">
          <ol>
            {sections.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`}>{title}</a>
              </li>
            ))}
          </ol>
        </nav>
      )}
      {sections.map(({ content }) => content)}
    </>
  );
}
