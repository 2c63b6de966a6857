// The paper's numbered tables and figures, from measured runs, published ones, or both.

import { recordOf } from "@aab/core";
import { type Dataset, labelProbabilities } from "@aab/datasets/folder";
import { PUBLISHED } from "@aab/experiments/published";
import { PART_A_FIELDS } from "@aab/metrics";
import * as reporting from "@aab/reporting";
import { accuracyFigure, comparisonFigures, costFigure, flowsFigure } from "@aab/reporting/charts";
import type { Review } from "@aab/review/format";
import { SURVEYS, surveyNamed, ZTF } from "@aab/surveys";
import { Notices } from "@aab/ui/parts";
import { Fragment } from "preact";
import {
  type Cohort,
  type Collection,
  isFirstPass,
  labelNotices,
  rankedIn,
  type Standing,
} from "../model.ts";
import { contextOf, isLikeThePapers, PUBLISHED_SCOPES, scopeOfAlerts } from "../scopes.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { caveatsOf } from "../words.ts";
import { barsOf, PUBLISHED_RUNS, publishedThinking, thinkingPairs } from "./charted.ts";
import { inPaper } from "./numbers.ts";
import { Figures, Tables } from "./parts.tsx";
import {
  PUBLISHED_NOTICE,
  PublishedPeople,
  publishedExports,
  ReviewResults,
  reviewTitle,
} from "./sections.tsx";

interface Compared {
  site: Site;
  folder: string;
  runs: readonly Standing[];
  withPublished: boolean;
  dataset?: Dataset | null | undefined;
}

function probabilityRows({ runs: [first], dataset, withPublished }: Compared) {
  const ids = new Set(first?.run.plan.map(({ id }) => id));
  return [
    ...labelProbabilities(dataset?.alerts.filter(({ id }) => ids.has(id)) ?? []).map((row) => ({
      ...row,
      scope: first && scopeOfAlerts(first.score),
    })),
    ...(withPublished ? PUBLISHED.labelProbabilities : []).map((row) => ({
      ...row,
      label: `${row.label} (published)`,
      scope: PUBLISHED_SCOPES.labels,
    })),
  ];
}

const UNLIKE =
  "The published rows are of other alerts or another protocol than these runs. They are here for reference, and are not ranked or charted with them.";

function FirstPasses(compared: Compared) {
  const { site, folder, runs, withPublished } = compared;
  const scores = runs.map(({ score }) => score);
  const exports =
    runs.length > 0 ? new Exports(site, folder, contextOf(scores)) : publishedExports(site, "runs");
  const measured = scores.map((score) => ({
    ...reporting.chartedMeasured(score, "answered"),
    href: score.href,
  }));
  const rows = [...measured, ...(withPublished ? PUBLISHED_RUNS : [])];
  const measuredThinking = thinkingPairs(runs);
  const thinking = [...measuredThinking, ...(withPublished ? publishedThinking() : [])];
  const settings = runs.map(({ run: { info, flags }, score }) => ({
    ...info.decoding,
    name: reporting.markedName(score),
    scope: score.scope,
    model: `${info.model.api}/${info.model.id}`,
    host: flags.hosts.join(", ") || reporting.UNDEFINED,
  }));
  const restated = [
    ...scores.map((score) => ({
      name: reporting.markedName(score),
      scope: score.scope,
      fields: score.grounding.fields,
    })),
    ...(withPublished
      ? [
          {
            name: "All 13 runs (published)",
            scope: PUBLISHED_SCOPES.runs,
            fields: recordOf(PART_A_FIELDS, () => PUBLISHED.restated),
          },
        ]
      : []),
  ];
  // A line through two experiments' points would describe neither, so charts keep them apart.
  const charted = measured.length > 0 ? measured : rows;
  const figures = [
    accuracyFigure(barsOf(runs)),
    ...comparisonFigures(charted, measured.length > 0 ? measuredThinking : thinking),
    costFigure(charted),
  ];
  const tables = [
    reporting.stagedTable(rows),
    reporting.settingsTable(settings),
    reporting.computeTable(rows),
    reporting.probabilityTable(probabilityRows(compared)),
    reporting.restatedTable(restated, runs[0]?.score.dataset.survey),
    reporting.selfScoresTable(rows),
    reporting.classesTable(rows),
    ...inPaper([
      reporting.classLeadersTable(measured),
      ...(withPublished ? [reporting.publishedLeadersTable(PUBLISHED, PUBLISHED_SCOPES.runs)] : []),
    ]),
    reporting.subclassesTable(rows),
    reporting.confusionsTable(rows),
    ...inPaper([reporting.thinkingTable(thinking)]),
    reporting.calibrationsTable(rows),
    reporting.confidenceBinsTable(rows),
  ];
  return (
    <>
      <Notices
        texts={[...caveatsOf(scores), ...(withPublished && !scores.every(isLikeThePapers) ? [UNLIKE] : [])]}
      />
      <Tables exports={exports} tables={tables} />
      <p class="note">{reporting.ANSWERED}</p>
      <Figures exports={exports.noting(reporting.ANSWERED)} figures={inPaper(figures)} />
    </>
  );
}

function passesOf(runs: readonly Standing[]): reporting.PaperPass[] {
  return runs.flatMap(({ score }) =>
    score.secondPass
      ? {
          ...reporting.passMeasured(reporting.markedName(score), score.secondPass),
          scope: score.scope,
          href: score.href,
        }
      : [],
  );
}

function SecondPasses(compared: Compared & { where?: string }) {
  const { site, folder, runs, withPublished, where } = compared;
  const scope = PUBLISHED_SCOPES.secondPasses;
  const published = reporting
    .passesPublished(withPublished ? PUBLISHED.runs : [])
    .map((pass) => ({ ...pass, scope }));
  const measured = passesOf(runs);
  // Each pass has its own alerts, so the section has no scope.
  const exports = new Exports(site, folder, "");
  return (
    <section>
      <h2>Second passes{where}</h2>
      {runs.length === 0 && folder !== "published" && (
        <p>
          No second pass was measured here. Make one with <code>aab second-pass</code>.
        </p>
      )}
      <Notices texts={caveatsOf(runs.map(({ score }) => score))} />
      <Tables exports={exports} tables={reporting.secondPassesTables([...measured, ...published])} />
      <Figures
        exports={exports}
        figures={inPaper([flowsFigure(measured.length > 0 ? measured : published)])}
      />
    </section>
  );
}

export interface PaperProps {
  site: Site;
  cohorts: readonly Cohort[];
  collections: readonly Collection[];
  reviews: readonly Review[];
  showPublished: boolean;
}

const surveyOf = ({ dataset }: Review | Standing["score"]) => surveyNamed(dataset?.survey);

export function Paper({ site, cohorts, collections, reviews, showPublished }: PaperProps) {
  const passes = cohorts.filter((cohort) => !isFirstPass(cohort)).flatMap(({ runs }) => runs);
  const ranked = cohorts.filter((cohort) => isFirstPass(cohort) && rankedIn(cohort).length > 0);
  const shown = [...collections.map(({ runs }) => runs[0].score), ...reviews].map(surveyOf);
  const surveys = SURVEYS.filter((survey) => shown.includes(survey));
  return (
    <>
      <p class="lead">
        The tables and figures of the AstroAlertBench paper, under its numbers, made from the ranked runs of
        this report. One with no data is left out. For your own analysis there is{" "}
        <a href="data/replies.csv" download>
          one table of every reply
        </a>
        .{" "}
        {showPublished ? (
          <>
            Published rows stand beside runs of the official set, and{" "}
            <a href="published.html">the published figures</a> have their own page.
          </>
        ) : (
          "Published rows stand only beside runs of the official set."
        )}
      </p>
      <Notices texts={showPublished ? [PUBLISHED_NOTICE] : []} />
      {ranked.map((cohort, index) => {
        const [first] = cohort.runs;
        const { dataset } = collections.find(({ runs }) => runs.includes(first)) ?? {};
        const content = (
          <FirstPasses
            site={site}
            folder={`paper-${cohort.id.replace(/\D/g, "")}`}
            runs={rankedIn(cohort)}
            withPublished={first.score.dataset.official}
            dataset={dataset}
          />
        );
        return (
          <section key={cohort.id} id={cohort.id}>
            <h2>{cohort.title}</h2>
            <p>{reporting.labelsOf(first.score)}</p>
            {index === 0 ? (
              content
            ) : (
              <details class="more">
                <summary>Their tables and figures</summary>
                {content}
              </details>
            )}
          </section>
        );
      })}
      {surveys.map((survey) => {
        // Each survey has its own sections, and the paper's figures are of ZTF.
        const withPublished = showPublished && survey === ZTF;
        const where = surveys.length > 1 ? `, on ${survey.title} alerts` : "";
        return (
          <Fragment key={survey.name}>
            <SecondPasses
              site={site}
              folder={`paper-second-passes${survey === ZTF ? "" : `-${survey.name}`}`}
              runs={passes.filter(({ score }) => surveyOf(score) === survey)}
              {...{ withPublished, where }}
            />
            <section>
              <h2>People{where}</h2>
              {!reviews.some((review) => surveyOf(review) === survey) && (
                <p>
                  No review was given. Make one with <code>aab review</code>, and name it with{" "}
                  <code>--review</code>.
                </p>
              )}
              {reviews.map(
                (review, index) =>
                  surveyOf(review) === survey && (
                    <div key={index}>
                      <p>{reviewTitle(review)}.</p>
                      <ReviewResults
                        site={site}
                        id={`paper-review-${index + 1}`}
                        review={review}
                        notices={labelNotices(review, collections)}
                        numbered
                      />
                    </div>
                  ),
              )}
              {withPublished && <PublishedPeople site={site} />}
            </section>
          </Fragment>
        );
      })}
    </>
  );
}

export function Published({ site }: { site: Site }) {
  const compared = { site, folder: "published", runs: [], withPublished: true };
  return (
    <>
      <section>
        <Notices texts={[PUBLISHED_NOTICE]} />
        <h2>The paper's 13 runs</h2>
        <p>
          In six rows its accuracy is the parse rate times the accuracy of the answers, which is up to half a
          point above the share that is right.
        </p>
        <FirstPasses {...compared} />
      </section>
      <SecondPasses {...compared} />
      <section>
        <h2>People</h2>
        <PublishedPeople site={site} />
      </section>
    </>
  );
}
