import type { Audit } from "@aab/baselines";
import { variantMarks } from "@aab/core";
import { compare } from "@aab/metrics";
import {
  baselinesTable,
  chartedMeasured,
  classLeadersTable,
  factsSideBySideTable,
  honestyTable,
  labelComparisonTables,
  labelsOf,
  leaderboardTable,
  markedName,
  pairTestsTable,
  perClassTable,
  stagesTable,
  thinkingTable,
} from "@aab/reporting";
import { accuracyFigure, comparisonFigures, pairedFigure } from "@aab/reporting/charts";
import { Notices } from "@aab/ui/parts";
import { type Cohort, rankedIn } from "../model.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { caveatsOf, contextOf, findingOf } from "../words.ts";
import { barsOf, chanceOf, thinkingPairs } from "./charted.ts";
import { Figures, Tables } from "./parts.tsx";
import { PUBLISHED_NOTICE } from "./sections.tsx";

export function findingIn(cohort: Cohort): string | null {
  return findingOf(
    rankedIn(cohort).map(({ score }) => score),
    cohort.pairs,
    chanceOf(cohort.runs[0]),
  );
}

/** A user's own prompt may well be the authors'. */
function isThePapers({ runs: [{ score }] }: Cohort): boolean {
  const { dataset, alerts, variant } = score;
  return (
    dataset.official &&
    alerts === dataset.alerts &&
    variantMarks({ ...variant, ownPrompt: undefined }).length === 0
  );
}

function Ranked({ cohort, audit, exports }: { cohort: Cohort; audit: Audit | undefined; exports: Exports }) {
  const ranked = rankedIn(cohort);
  const [leader, ...others] = ranked;
  if (!leader) return null;
  const scores = ranked.map(({ score }) => score);
  const [charted, thinking] = [scores.map((score) => chartedMeasured(score)), thinkingPairs(ranked)];
  const withPublished = isThePapers(cohort);
  const [heatmap = null, ...minor] = comparisonFigures(charted, thinking);
  const paired = others.map(({ run, score }) => ({
    name: markedName(score),
    ...compare(run.records, leader.run.records),
  }));
  return (
    <>
      <Figures
        exports={withPublished ? exports.noting(PUBLISHED_NOTICE) : exports}
        figures={[accuracyFigure(barsOf(ranked, { withPublished, audit })), heatmap]}
      />
      <Tables exports={exports} tables={[honestyTable(scores), factsSideBySideTable(scores)]} />
      <details class="more">
        <summary>More charts and tables</summary>
        <Figures exports={exports} figures={[pairedFigure(leader.score.name, paired), ...minor]} />
        <Tables
          exports={exports}
          tables={[
            perClassTable(scores),
            stagesTable(charted),
            classLeadersTable(charted),
            thinkingTable(thinking),
            pairTestsTable(scores.map(markedName), cohort.pairs),
          ]}
        />
      </details>
    </>
  );
}

/** `leads` says that its finding already opens the page. */
export function CohortSection({
  site,
  cohort,
  audit,
  leads,
}: {
  site: Site;
  cohort: Cohort;
  audit: Audit | undefined;
  leads: boolean;
}) {
  const [{ score: first }] = cohort.runs;
  const scores = cohort.runs.map(({ score }) => score);
  const ranked = rankedIn(cohort).map(({ score }) => score);
  const unranked = scores.filter(({ rank }) => rank === null);
  const exports = new Exports(site, cohort.id, contextOf(ranked.length > 0 ? ranked : scores));
  const hasLabels = first.unlabelled < first.alerts;
  const finding = leads ? null : findingIn(cohort);

  return (
    <section id={cohort.id}>
      <h2>{cohort.title}</h2>
      {finding && <p class="lead">{finding}</p>}
      <Notices texts={caveatsOf(scores)} />
      <p>
        {hasLabels ? `${labelsOf(first)} ` : "These alerts have no labels, so they have no score. "}
        <a href={first.alertsHref({})}>Browse the alerts</a>
        {hasLabels && [
          ", or see ",
          <a key="wrong" href={first.alertsHref({ outcome: "wrong", min: "4" })}>
            the confidently wrong answers
          </a>,
        ]}
        .
      </p>
      {!hasLabels && (
        <p>
          To pick targets from them, run <code>aab triage DATASET --out night</code> on their dataset's
          folder.
        </p>
      )}
      <Tables tables={[leaderboardTable(ranked)]} exports={exports} />
      <Tables
        tables={[{ ...leaderboardTable(unranked), id: "not-ranked", title: "Not ranked" }]}
        exports={new Exports(site, cohort.id, contextOf(unranked))}
      />
      <Tables exports={exports} tables={labelComparisonTables(ranked)} />
      {audit && <Tables tables={[baselinesTable(audit)]} exports={exports} />}
      <Ranked cohort={cohort} audit={audit} exports={exports} />
    </section>
  );
}
