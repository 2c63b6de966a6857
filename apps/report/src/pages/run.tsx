import type { Audit } from "@aab/baselines";
import type { Dataset } from "@aab/datasets/folder";
import { rowsCsv, tidyRows } from "@aab/experiments/share";
import {
  chartedMeasured,
  factTables,
  markedName,
  runTables,
  secondPassTable,
  toolsTable,
} from "@aab/reporting";
import { calibrationFigures, flowsFigure } from "@aab/reporting/charts";
import { Fields, Notices } from "@aab/ui/parts";
import { SUBSET_FILE } from "../earlier-site.ts";
import type { ReportJudge } from "../judges.ts";
import { idsOf, type Standing } from "../model.ts";
import { contextOf } from "../scopes.ts";
import { Exports } from "../site/exports.ts";
import type { Site } from "../site/site.ts";
import { caveatsOf, protocolOf } from "../words.ts";
import { WhereItIsHard } from "./hard.tsx";
import { JudgedBy } from "./judges.tsx";
import { labelTables } from "./labels.ts";
import { Figures, Tables } from "./parts.tsx";

function settingsOf({ run: { info, flags }, score }: Standing): [string, string][] {
  const { model, decoding } = info;
  const settings = {
    Model: `${model.api}/${model.id}`,
    "Stands for": info.standsFor,
    "Served as": flags.servedModels.join(", "),
    Host: flags.hosts.join(", "),
    Provider: model.provider,
    Reasoning: decoding.reasoning,
    Server: decoding.server,
    "Token cap": decoding.maxTokens,
    Temperature: decoding.temperature,
    Protocol: protocolOf(score).join(", ") || "standard",
    Examples: info.examples.map(({ id, label }) => `${id} (${label})`).join(", "),
    Labels: info.dataset.labelSource,
    "Kind of label": info.dataset.labelSource && score.dataset.labelKind,
    [info.origin === "import" ? "Imported" : "Started"]:
      `${info.createdAt.slice(0, 10)}, by aab ${info.toolVersion}`,
    Identity: info.identity,
  };
  return Object.entries(settings).flatMap(([name, value]) =>
    value === null || value === undefined || value === "" ? [] : [[name, String(value)]],
  );
}

interface RunPageProps {
  site: Site;
  standing: Standing;
  dataset: Dataset | null;
  judges: readonly ReportJudge[];
  audits: readonly Audit[];
}

export function RunPage({ site, standing, dataset, judges, audits }: RunPageProps) {
  const { slug, run, score } = standing;
  const exports = new Exports(site, slug, contextOf([score]), `Run: ${markedName(score)}.`);
  const predictions = `data/${slug}/predictions.csv`;
  site.add(predictions, () => rowsCsv([tidyRows(run, dataset)]));
  if (run.narrowed) site.add(`data/${slug}/${SUBSET_FILE}`, JSON.stringify(idsOf(run)));
  const tables = runTables(score, (truth, predicted) => score.alertsHref({ class: truth, predicted }));
  const { prompt } = run.info;

  return (
    <>
      <p class="lead">{`${score.scope.source} ${score.scope.labels}`.trim()}</p>
      <Notices texts={caveatsOf([score])} />
      <p>
        <a href={score.alertsHref({})}>Browse its answers</a>, see{" "}
        <a href={score.alertsHref({ outcome: "wrong", min: "4" })}>the confidently wrong</a>, or download{" "}
        <a href={predictions} download>
          the predictions as CSV
        </a>
        .
      </p>
      <JudgedBy standing={standing} judges={judges} />
      <section class="settings">
        <h2>Settings</h2>
        <Fields fields={settingsOf(standing)} />
        {prompt ? (
          <details class="more">
            <summary>The prompt</summary>
            <h3>System message</h3>
            <pre>{prompt.system}</pre>
            <h3>User text</h3>
            <pre>{prompt.user}</pre>
            {prompt.tools && [
              <h3 key="heading">Tools</h3>,
              <pre key="tools">{JSON.stringify(prompt.tools, null, 2)}</pre>,
            ]}
          </details>
        ) : (
          <p>This run was imported, and its prompt is not known.</p>
        )}
      </section>
      <section>
        <h2>Figures</h2>
        <Figures
          exports={exports}
          figures={[...calibrationFigures(score), flowsFigure([chartedMeasured(score)])]}
        />
        <Tables
          exports={exports}
          tables={[
            ...labelTables([score]),
            ...(score.secondPass ? [secondPassTable(score.secondPass)] : []),
            ...tables,
            ...(score.tools ? [toolsTable([{ model: score.name, use: score.tools }])] : []),
            ...factTables(score),
          ]}
        />
        <WhereItIsHard runs={[standing]} audits={audits} exports={exports} />
      </section>
    </>
  );
}
