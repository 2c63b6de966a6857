import type { Audit } from "@aab/baselines";
import { surveyNamed } from "@aab/surveys";
import { Notices } from "@aab/ui/parts";
import { auditFits, type Cohort, isFirstPass, labelNotices } from "../model.ts";
import { CohortSection, findingIn } from "./cohort.tsx";
import { EvidenceSection } from "./evidence.tsx";
import type { PaperProps } from "./paper.tsx";
import { SecondPassSection } from "./second-passes.tsx";
import { AuditSection, auditTitle, PublishedSection, ReviewSection, reviewTitle } from "./sections.tsx";

type HomeProps = PaperProps & { audits: readonly Audit[]; notices: readonly string[] };

export function Home({ site, cohorts, collections, audits, reviews, showPublished, notices }: HomeProps) {
  const auditFor = ({ runs }: Cohort) => audits.find((audit) => auditFits(audit, runs[0]));
  const firsts = cohorts.filter(isFirstPass);
  const passes = cohorts.filter((cohort) => !isFirstPass(cohort)).flatMap(({ runs }) => runs);
  const surveys = [
    ...new Set(collections.map(({ runs }) => surveyNamed(runs[0].score.dataset.survey).title)),
  ];
  const leading = firsts.find(findingIn);
  const informed = collections.filter(({ runs }) => runs.some(({ score }) => score.variant.evidence));
  const evidence = informed.map(({ slug, runs }) => {
    const id = `evidence-${slug.slice(-8)}`;
    const title = `Does more evidence help${informed.length > 1 ? ` on ${runs[0].score.dataset.name}` : ""}?`;
    return { id, title, content: <EvidenceSection {...{ site, id, title, runs }} /> };
  });
  const sections = [
    ...firsts.map((cohort) => ({
      ...cohort,
      content: (
        <CohortSection site={site} cohort={cohort} audit={auditFor(cohort)} leads={cohort === leading} />
      ),
    })),
    ...[...Map.groupBy(passes, ({ score }) => score.dataset.survey)].map(([survey, runs]) => {
      const id = survey ? `second-passes-${survey}` : "second-passes";
      const title = `Second passes${surveys.length > 1 ? `, on ${surveyNamed(survey).title} alerts` : ""}`;
      return { id, title, content: <SecondPassSection {...{ site, id, title, runs }} /> };
    }),
    ...(showPublished
      ? [{ id: "published", title: "Published in the paper", content: <PublishedSection site={site} /> }]
      : []),
    ...audits.map((audit, index) => {
      const id = `audit-${index + 1}`;
      const shownAbove = firsts.map(auditFor).includes(audit);
      return {
        id,
        title: auditTitle(audit),
        content: (
          <AuditSection {...{ site, id, audit, shownAbove }} notices={labelNotices(audit, collections)} />
        ),
      };
    }),
    ...reviews.map((review, index) => {
      const id = `review-${index + 1}`;
      return {
        id,
        title: reviewTitle(review),
        content: <ReviewSection {...{ site, id, review }} notices={labelNotices(review, collections)} />,
      };
    }),
  ];
  // What the evidence did comes before the leaderboards of its runs, of which there is one for each kind.
  const [first, ...others] = sections.toSpliced(1, 0, ...evidence);
  return (
    <>
      {leading && <p class="finding">{findingIn(leading)}</p>}
      <p class="lead">
        Each model saw a {surveys.join(" or ")} alert, named one of five classes and graded its own reasoning.
        Accuracy is agreement with the dataset's labels, which may themselves be a classifier's. Runs are
        ranked together only when their alerts, labels and protocol are the same.
      </p>
      <Notices texts={notices} />
      {first?.content}
      {others.length > 1 && (
        <nav aria-label="Sections">
          <h2>Also on this page</h2>
          <ul>
            {others.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`}>{title}</a>
              </li>
            ))}
          </ul>
        </nav>
      )}
      {others.map(({ content }) => content)}
    </>
  );
}
