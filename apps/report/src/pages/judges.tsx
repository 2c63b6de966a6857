import { fingerprintOf, isAuthorOf, type JudgeAgreement } from "@aab/experiments/score";
import { gradesCsv } from "@aab/experiments/share";
import {
  agreementTable,
  fixed,
  type JudgeSummary,
  judgeCaveats,
  judgeTables,
  markedJudge,
  namingFlags,
  type Scope,
} from "@aab/reporting";
import { Notices } from "@aab/ui/parts";
import { JUDGES_PAGE, type ReportJudge, SHOWN_JUDGES, type ShownJudges } from "../judges.ts";
import type { Standing } from "../model.ts";
import { scopeOfRun } from "../scopes.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { Tables } from "./parts.tsx";

interface JudgesProps {
  site: Site;
  judges: readonly ReportJudge[];
  agreements: readonly JudgeAgreement[];
}

const GRADES_FILE = "data/grades.csv";

const caveatsOfJudges = (scores: readonly JudgeSummary[]) =>
  judgeCaveats(scores).map((text) => namingFlags(text));

/** Its author's scope, but over all the alerts, since a judge grades unlabelled ones too. */
function scopeOfJudge({ author, score }: ReportJudge): Scope {
  return {
    ...author.score.scope,
    source: scopeOfRun({ ...author.score, unlabelled: 0 }).source,
    caveats: caveatsOfJudges([score]),
  };
}

/** Judges of the same alerts stand side by side. They are never ranked. */
function JudgesOfAlerts({ site, id, judges }: { site: Site; id: string; judges: readonly ReportJudge[] }) {
  const scores = judges.map((judge) => ({ ...judge.score, scope: scopeOfJudge(judge) }));
  const caveats = caveatsOfJudges(scores);
  return (
    <section id={id}>
      <h2>{`Grades on ${scores[0]?.author.dataset.name}`}</h2>
      <Notices texts={caveats} />
      <Tables exports={new Exports(site, id, "")} tables={judgeTables(scores)} />
    </section>
  );
}

export function Judges({ site, judges, agreements }: JudgesProps) {
  const loaded = judges.map(({ judge }) => judge);
  const shown: ShownJudges = {
    judges: [...new Set(loaded.map(fingerprintOf))],
    experts: agreements.length > 0,
  };
  site.add(SHOWN_JUDGES, JSON.stringify(shown));
  site.add(GRADES_FILE, () => [gradesCsv(loaded, [...new Set(judges.map(({ author }) => author.run))]).text]);
  const byDataset = [...Map.groupBy(judges, ({ author }) => author.run.info.inputsHash).values()];
  const prompts = Map.groupBy(judges, ({ judge }) => judge.info.prompt?.system);
  return (
    <>
      <p class="lead">
        A judge is a model that grades another's reasoning, from 0 to 5, on the rubric by which that author
        graded itself. It sees the alert, and not the label, the author's name or the self-scores. Its grades
        are a model's opinion.
      </p>
      <p>
        <a href={GRADES_FILE} download>
          Download every grade as CSV
        </a>
        .
      </p>
      {byDataset.map((group, index) => (
        <JudgesOfAlerts key={index} site={site} id={`judges-${index + 1}`} judges={group} />
      ))}
      {agreements.length > 0 && (
        <section id="experts">
          <h2>Agreement with other graders</h2>
          <Tables exports={new Exports(site, "judges", "")} tables={agreements.map(agreementTable)} />
        </section>
      )}
      <section>
        <h2>What the judges were told</h2>
        {[...prompts].map(([system, group]) => (
          <details key={system} class="more">
            <summary>{`About ${[...new Set(group.map(({ score }) => score.author.name))].join(", ")}`}</summary>
            <pre>{system}</pre>
          </details>
        ))}
      </section>
    </>
  );
}

/** On a run's page: what its judges made of it, and the way to their figures. */
export function JudgedBy({ standing, judges }: { standing: Standing; judges: readonly ReportJudge[] }) {
  return judges
    .filter(({ judge }) => isAuthorOf(judge, standing.run))
    .map(({ judge, score }) => (
      <p key={judge.dir}>
        {`${markedJudge(score)} graded ${score.outcomes.ok} of its rationales`}
        {score.gap.n > 0 &&
          `, at ${fixed(score.judged.value, 2)} where its self-score is ${fixed(score.self.value, 2)}`}
        . <a href={JUDGES_PAGE}>See the judge's figures</a>.
      </p>
    ));
}
