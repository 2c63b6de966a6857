import type { Audit } from "@aab/baselines";
import { surveyNamed } from "@aab/surveys";
import { Notices } from "@aab/ui/parts";
import { type Cohort, isFirstPass, labelNotices } from "../model.ts";
import { type Suite, suiteOf } from "../suites.ts";
import { auditOf, CohortSection, findingIn } from "./cohort.tsx";
import { EvidenceSection } from "./evidence.tsx";
import type { PaperProps } from "./paper.tsx";
import { AuditSection, auditTitle, PublishedSection, ReviewSection, reviewTitle } from "./sections.tsx";
import { hasFindings, SuiteSection } from "./suite.tsx";

type HomeProps = PaperProps & { audits: readonly Audit[]; notices: readonly string[] };

export function Home({ site, cohorts, collections, audits, reviews, showPublished, notices }: HomeProps) {
  const firsts = cohorts.filter(isFirstPass);
  const surveys = [
    ...new Set(collections.map(({ runs }) => surveyNamed(runs[0].score.dataset.survey).title)),
  ];
  const suites = collections.map(suiteOf);
  const leading = firsts.find(findingIn);
  const where = ({ dataset }: Suite) => (suites.length > 1 ? `, on ${dataset.name}` : "");
  const answers = suites.filter(hasFindings).map((suite) => {
    const [id, title] = [
      `suite-${suite.key}`,
      `${suite.findings.questions.length > 0 ? "What helps" : "Side by side"}${where(suite)}`,
    ];
    const isAnswer = suite.findings.changes.length + suite.findings.secondLooks.length > 0;
    return { id, title, isAnswer, content: <SuiteSection {...{ site, id, title, suite }} /> };
  });
  const evidence = suites
    .filter(({ members }) => members.values().some(({ score }) => score.variant.evidence))
    .map((suite) => {
      const [id, title] = [`evidence-${suite.key}`, `More on evidence${where(suite)}`];
      return { id, title, content: <EvidenceSection {...{ site, id, title, suite }} /> };
    });
  const tabled = new Set(suites.flatMap(({ findings }) => findings.rows.flat().map(({ dir }) => dir)));
  const boardOf = (cohort: Cohort) => {
    const isInSuite = cohort.runs.every(({ run }) => tabled.has(run.dir));
    const leads = cohort === leading;
    const isFolded = isInSuite && !leads;
    const finding = leads ? null : findingIn(cohort);
    return {
      ...cohort,
      content: <CohortSection {...{ site, cohort, audits, finding, isInSuite, isFolded }} />,
    };
  };
  const [first, ...others] = [
    ...answers.filter(({ isAnswer }) => isAnswer),
    ...firsts.slice(0, 1).map(boardOf),
    ...answers.filter(({ isAnswer }) => !isAnswer),
    ...evidence,
    ...firsts.slice(1).map(boardOf),
    ...(showPublished
      ? [{ id: "published", title: "Published in the paper", content: <PublishedSection site={site} /> }]
      : []),
    ...audits.map((audit, index) => {
      const id = `audit-${index + 1}`;
      const shownAbove = firsts.some((cohort) => auditOf({ cohort, audits }) === audit);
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
  return (
    <>
      {leading && <p class="finding">{findingIn(leading)}</p>}
      <p class="lead">
        Each run put {surveys.join(" or ")} alerts into five classes, and a language model also graded its own
        reasoning. Accuracy is agreement with the dataset's labels, which may themselves be a classifier's.
        Runs are ranked together only when their alerts, labels and protocol are the same.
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
