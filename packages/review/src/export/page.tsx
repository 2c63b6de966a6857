import { saveOutputs, sha256 } from "@aab/files";
import { briefing } from "@aab/prompts";
import { assetsOf, standalonePage } from "@aab/ui";
import type { PageData, PageEvidence, Question } from "../page-data.ts";
import type { SelectedRationale, Selection } from "./selection.ts";

const urlOf = (png: Uint8Array) => `data:image/png;base64,${Buffer.from(png).toString("base64")}`;

function evidenceOn({ evidence }: SelectedRationale): PageEvidence | undefined {
  return (
    evidence && {
      about: evidence.about,
      sections: evidence.sections.map(({ heading, parts }) => ({
        heading,
        parts: parts.map((part) => (part.type === "text" ? { text: part.text } : { image: urlOf(part.png) })),
      })),
    }
  );
}

function dataOf({ mode, survey, simulated, alerts }: Selection): PageData {
  const contentBy = (code: "code" | "olderCode") => ({
    mode,
    simulated,
    briefing: briefing(survey),
    alerts: alerts.map(({ id, oid, fields, png, label }) => ({
      id,
      oid,
      fields,
      label,
      image: png && urlOf(png),
    })),
    questions: alerts.flatMap(({ rationales }, alert): Question[] =>
      mode === "classify"
        ? [{ alert }]
        : rationales.map((one) => ({
            alert,
            rationale: { code: one[code], predicted: one.predicted, texts: one.texts },
            evidence: evidenceOn(one),
          })),
    ),
  });
  const nameOf = (content: object) => sha256(JSON.stringify(content)).slice(0, 8);
  const content = contentBy("code");
  return { set: nameOf(content), olderSet: nameOf(contentBy("olderCode")), survey: survey.title, ...content };
}

/** Writes one HTML file that works offline. Returns how many questions it asks. */
export function exportPage(selection: Selection, out: string): number {
  const data = dataOf(selection);
  const task = data.mode === "classify" ? "Classify" : "Grade models' reasoning about";
  const title = `${task} ${data.simulated ? "simulated " : ""}${data.survey} alerts`;
  const main = (
    <>
      <div id="review" />
      <noscript>This page needs JavaScript.</noscript>
    </>
  );
  const page = { title, header: <h1>{title}</h1>, main };
  const html = standalonePage(page, assetsOf("review", import.meta.url), { review: [data] });
  // A rater's progress belongs to one set of questions, so a page never replaces that of another set.
  saveOutputs({ path: out, data: html, kind: `page of these questions (${data.set})` });
  return data.questions.length;
}
