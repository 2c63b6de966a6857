import type { Audit } from "@aab/baselines";
import { variantMarks } from "@aab/core";
import { PUBLISHED } from "@aab/experiments/published";
import { compare } from "@aab/metrics";
import {
  baselinesTable,
  caveats,
  chartedMeasured,
  chartedPublished,
  classLeadersTable,
  describeAlerts,
  honestyTable,
  leaderboardTable,
  markedName,
  pairTestsTable,
  perClassTable,
  percent,
  stagesTable,
  type ThinkingPair,
  thinkingTable,
  trainedBaselines,
} from "@aab/reporting";
import { accuracyFigure, comparisonFigures, pairedFigure, type RankedBar } from "@aab/reporting/charts";
import type { Cohort, ReportRun } from "../model.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { DataTable, Figures, Notices, Tables } from "./parts.tsx";

export function titleOf({ score }: ReportRun): string {
  const marks = variantMarks(score.variant);
  return `${describeAlerts(score)}${marks.length > 0 ? `, with another protocol: ${marks.join(", ")}` : ""}`;
}

function thinkingPairs(runs: readonly ReportRun[]): ThinkingPair[] {
  const setUp = ({ run: { info } }: ReportRun) => JSON.stringify([info.model, info.prompt]);
  const reasoning = ({ run }: ReportRun) => run.info.decoding.reasoning;
  return runs.flatMap((think) => {
    const noThink = runs.find((other) => reasoning(other) === "none" && setUp(other) === setUp(think));
    if (!noThink || reasoning(think) === null || reasoning(think) === "none") return [];
    return {
      family: `${think.run.info.model.id}, reasoning ${reasoning(think)}`,
      think: chartedMeasured(think.score),
      noThink: chartedMeasured(noThink.score),
    };
  });
}

/** The accuracy of always naming the largest class. */
function chanceOf({ run }: ReportRun): number {
  const labels = run.plan.flatMap(({ label }) => label ?? []);
  return (
    Math.max(...[...Map.groupBy(labels, (label) => label).values()].map(({ length }) => length)) /
    labels.length
  );
}

function barsOf(ranked: readonly ReportRun[], first: ReportRun, audit: Audit | undefined): RankedBar[] {
  const { dataset, alerts, variant } = first.score;
  // A user's own prompt may well be the authors'.
  const isThePapers =
    dataset.official &&
    alerts === dataset.alerts &&
    variantMarks({ ...variant, ownPrompt: undefined }).length === 0;
  return [
    ...ranked.map(({ score }) => ({ ...chartedMeasured(score), kind: "measured" as const })),
    ...(isThePapers ? PUBLISHED.runs : []).map((run) => ({
      ...chartedPublished(run),
      kind: "published" as const,
    })),
    ...(audit ? trainedBaselines(audit) : []).map((baseline) => ({ ...baseline, kind: "baseline" as const })),
    { name: "Chance", kind: "baseline", accuracy: { value: chanceOf(first), ci95: null } },
  ];
}

export function CohortSection({
  site,
  id,
  cohort,
  audit,
}: {
  site: Site;
  id: string;
  cohort: Cohort;
  audit: Audit | undefined;
}) {
  const [first] = cohort.runs;
  const exports = new Exports(site, id, `On ${titleOf(first)}.`);
  const ranked = cohort.runs.filter(({ score }) => score.rank !== null);
  const unranked = cohort.runs.filter(({ score }) => score.rank === null).map(({ score }) => score);
  const scores = ranked.map(({ score }) => score);
  const [charted, thinking] = [scores.map(chartedMeasured), thinkingPairs(ranked)];
  const [leader, ...others] = ranked;
  const { labelSource } = first.score.dataset;
  const hasLabels = first.score.unlabelled < first.score.alerts;

  return (
    <section id={id}>
      <h2>{titleOf(first)}</h2>
      <Notices texts={cohort.runs.flatMap(({ score }) => caveats(score))} />
      <p>
        {hasLabels
          ? `Labels: ${labelSource ?? "of unknown source"}. Chance is ${percent(chanceOf(first), 1)}. `
          : "These alerts have no labels, so they have no score. "}
        <a href={first.score.alertsHref({})}>
          {hasLabels ? "Browse the alerts" : "Triage them by class and confidence"}
        </a>
        {hasLabels && [
          ", or see ",
          <a key="wrong" href={first.score.alertsHref({ outcome: "wrong", min: "4" })}>
            the confidently wrong answers
          </a>,
        ]}
        .
      </p>
      <DataTable table={leaderboardTable(scores)} exports={exports} />
      <DataTable
        table={{ ...leaderboardTable(unranked), id: "not-ranked", title: "Not ranked" }}
        exports={exports}
      />
      {audit && <DataTable table={baselinesTable(audit)} exports={exports} />}
      {leader && (
        <>
          <Figures
            exports={exports}
            figures={[
              accuracyFigure(barsOf(ranked, first, audit)),
              pairedFigure(
                leader.score.name,
                others.map(({ run, score }) => ({
                  name: markedName(score),
                  ...compare(run.records, leader.run.records),
                })),
              ),
              ...comparisonFigures(charted, thinking),
            ]}
          />
          <Tables exports={exports} tables={[perClassTable(scores), honestyTable(scores)]} />
          <details class="more">
            <summary>More tables</summary>
            <Tables
              exports={exports}
              tables={[
                stagesTable(charted),
                classLeadersTable(charted),
                thinkingTable(thinking),
                pairTestsTable(scores.map(markedName), cohort.pairs),
              ]}
            />
          </details>
        </>
      )}
    </section>
  );
}
