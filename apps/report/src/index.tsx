import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { leaderboards } from "@aab/experiments/compare";
import { loadRun } from "@aab/experiments/score";
import {
  caveats,
  describeAlerts,
  leaderboardTable,
  perClassTable,
  type RankedSummary,
  type Table,
} from "@aab/reporting";
import { renderToString } from "preact-render-to-string";

function DataTable({ table }: { table: Table }) {
  return (
    <table>
      <caption>{table.title}</caption>
      <thead>
        <tr>
          {table.columns.map(({ heading }) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => (
          <tr key={row}>
            {row.map((cell) => (
              <td key={cell}>{cell.text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cohort({ runs }: { runs: RankedSummary[] }) {
  return (
    <section>
      <h2>{runs[0] && describeAlerts(runs[0])}</h2>
      {[...new Set(runs.flatMap(caveats))].map((caveat) => (
        <p key={caveat}>{caveat}</p>
      ))}
      <DataTable table={leaderboardTable(runs)} />
      <DataTable table={perClassTable(runs)} />
    </section>
  );
}

const STYLE =
  "body{font:16px system-ui;margin:2rem}caption{text-align:left;font-weight:600;padding-top:1rem}td,th{padding:.3rem .8rem;text-align:left}";

/** Writes the site, and returns the path of its first page. */
export async function buildReport({
  runs,
  out,
}: {
  runs: string[];
  out: string;
}): Promise<{ index: string }> {
  const cohorts = leaderboards(runs.map((dir) => loadRun(dir)))
    .map(({ entries }) => entries.map(({ score }) => score))
    .entries();
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>AstroAlertBench</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <h1>AstroAlertBench</h1>
        {[...cohorts].map(([key, members]) => (
          <Cohort key={key} runs={members} />
        ))}
      </body>
    </html>
  );
  mkdirSync(out, { recursive: true });
  const index = join(out, "index.html");
  writeFileSync(index, `<!doctype html>${renderToString(page)}`);
  return { index };
}
