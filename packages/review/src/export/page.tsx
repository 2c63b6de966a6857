import { readFileSync } from "node:fs";
import { saveOutputs, sha256 } from "@aab/files";
import { briefing } from "@aab/prompts";
import { renderToString } from "preact-render-to-string";
import type { PageData, Question } from "../page-data.ts";
import type { Selection } from "./selection.ts";

const asset = (name: string) => readFileSync(new URL(`../client/${name}`, import.meta.url), "utf8");

function dataOf({ mode, survey, simulated, alerts }: Selection): PageData {
  const content = {
    mode,
    simulated,
    briefing: briefing(survey),
    alerts: alerts.map(({ id, oid, fields, png, label }) => ({
      id,
      oid,
      fields,
      label,
      image: `data:image/png;base64,${png.toString("base64")}`,
    })),
    questions: alerts.flatMap(({ rationales }, alert): Question[] =>
      mode === "classify"
        ? [{ alert }]
        : rationales.map(({ code, predicted, texts }) => ({ alert, rationale: { code, predicted, texts } })),
    ),
  };
  return { set: sha256(JSON.stringify(content)).slice(0, 8), survey: survey.title, ...content };
}

/** Writes one HTML file that works offline. Returns how many questions it asks. */
export function exportPage(selection: Selection, out: string): number {
  const data = dataOf(selection);
  const html = `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>AstroAlertBench review</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: asset("review.css") }} />
      </head>
      <body>
        <main data-review={JSON.stringify(data)} />
        <noscript>This page needs JavaScript.</noscript>
        <script dangerouslySetInnerHTML={{ __html: asset("review.js") }} />
      </body>
    </html>,
  )}\n`;
  // A rater's progress belongs to one set of questions, so a page never replaces that of another set.
  saveOutputs({ path: out, data: html, kind: `page of these questions (${data.set})` });
  return data.questions.length;
}
