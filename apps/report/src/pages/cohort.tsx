import type { Audit } from "@aab/baselines";
import { compare } from "@aab/metrics";
import {
  baselinesTable,
  chartedMeasured,
  classLeadersTable,
  factsSideBySideTable,
  honestyTable,
  labelsOf,
  leaderboardTable,
  markedName,
  pairTestsTable,
  perClassTable,
  stagesTable,
} from "@aab/reporting";
import { accuracyFigure, changesFigure, comparisonFigures, costFigure } from "@aab/reporting/charts";
import { Notices } from "@aab/ui/parts";
import { auditFits, type Cohort, rankedIn } from "../model.ts";
import { contextOf, scopeOfAlerts } from "../scopes.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { caveatsOf, leaderboardFinding } from "../words.ts";
import { barsOf } from "./charted.ts";
import { WhereItIsHard } from "./hard.tsx";
import { labelTables } from "./labels.ts";
import { Figures, Tables } from "./parts.tsx";

export function findingIn(cohort: Cohort): string | null {
  const ranked = rankedIn(cohort);
  const [best, next] = ranked;
  return leaderboardFinding(
    ranked.map(({ score }) => score),
    cohort.pairs,
    best && next && compare(best.run.records, next.run.records),
  );
}

interface CohortProps {
  cohort: Cohort;
  audits: readonly Audit[];
  /** Its runs are in a suite's table, and in that suite's chart of costs. */
  isInSuite: boolean;
}

export const auditOf = ({ cohort, audits }: Pick<CohortProps, "cohort" | "audits">) =>
  audits.find((audit) => auditFits(audit, cohort.runs[0]));

function Ranked({ cohort, audits, isInSuite, exports }: CohortProps & { exports: Exports }) {
  const ranked = rankedIn(cohort);
  const [leader, ...others] = ranked;
  if (!leader) return null;
  const scores = ranked.map(({ score }) => score);
  const [charted, audit] = [scores.map((score) => chartedMeasured(score)), auditOf({ cohort, audits })];
  const [heatmap = null, ...minor] = comparisonFigures(charted);
  const paired = others.map(({ run, score }, at) => ({
    name: markedName(score),
    ...compare(run.records, leader.run.records),
    adjustedP: cohort.pairs.find(({ first, second }) => first === 0 && second === at + 1)?.adjustedP ?? null,
  }));
  const about = {
    id: "paired-differences",
    title: "Each run against the leader",
    caption: `Accuracy minus that of ${leader.score.name}, on the same alerts.`,
  };
  return (
    <>
      <Figures
        exports={exports}
        figures={[accuracyFigure(barsOf(ranked, audit)), heatmap, isInSuite ? null : costFigure(charted)]}
      />
      <Tables exports={exports} tables={[honestyTable(scores), factsSideBySideTable(scores)]} />
      <WhereItIsHard runs={ranked} audits={audits} exports={exports} />
      <details class="more">
        <summary>More charts and tables</summary>
        <Figures exports={exports} figures={[changesFigure(about, paired), ...minor]} />
        <Tables
          exports={exports}
          tables={[
            perClassTable(scores),
            stagesTable(charted),
            classLeadersTable(charted),
            pairTestsTable(scores.map(markedName), cohort.pairs),
          ]}
        />
      </details>
    </>
  );
}

/** `finding` is null if it already opens the page. `isFolded` says that its tables are a click away. */
export function CohortSection({
  site,
  finding,
  isFolded,
  ...props
}: CohortProps & { site: Site; finding: string | null; isFolded: boolean }) {
  const [{ cohort }, audit] = [props, auditOf(props)];
  const [{ score: first }] = cohort.runs;
  const scores = cohort.runs.map(({ score }) => score);
  const ranked = rankedIn(cohort).map(({ score }) => score);
  const unranked = scores.filter(({ rank }) => rank === null);
  const exports = new Exports(site, cohort.id, contextOf(ranked.length > 0 ? ranked : scores));
  const hasLabels = first.unlabelled < first.alerts;

  const content = (
    <>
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
        exports={exports}
      />
      <Tables exports={exports} tables={labelTables(ranked)} />
      {audit && <Tables tables={[baselinesTable(audit, scopeOfAlerts(first))]} exports={exports} />}
      <Ranked {...props} exports={exports} />
    </>
  );
  return (
    <section id={cohort.id}>
      <h2>{cohort.title}</h2>
      {finding && <p class="lead">{finding}</p>}
      {isFolded ? (
        <details class="more">
          <summary>Its leaderboard, charts and tables</summary>
          {content}
        </details>
      ) : (
        content
      )}
    </section>
  );
}
