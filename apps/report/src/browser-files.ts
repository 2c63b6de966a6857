import { RATIONALE_FIELDS, RATIONALE_HEADINGS } from "@aab/core";
import { meanSelfScore } from "@aab/metrics";
import { fieldDefinitions } from "@aab/prompts";
import { markedName } from "@aab/reporting";
import { formatField, METADATA_FIELDS } from "@aab/surveys/ztf-only";
import { ALERTS_IN_A_FILE, type AlertDetail, type BrowserIndex, type Prediction } from "./browser-data.ts";
import type { Collection } from "./model.ts";
import type { Site } from "./site/site.ts";

/** Writes the data and images of one dataset's alert browser. */
export function addBrowserFiles(site: Site, { slug, runs, dataset }: Collection): void {
  const oids = new Map(runs.flatMap(({ run }) => run.plan.map(({ id, oid }) => [id, oid])));
  const ids = [...oids.keys()].sort();
  const places = new Map(ids.map((id, place) => [id, place]));
  const alerts = new Map(dataset?.alerts.map((alert) => [alert.id, alert]));
  const isReal = !runs[0].score.dataset.simulated;

  const index: BrowserIndex = {
    definitions: fieldDefinitions(),
    alerts: ids.map((id) => {
      const oid = oids.get(id) ?? id;
      return {
        id,
        oid,
        image: Boolean(alerts.get(id)?.montage),
        link: isReal && /^ZTF\d\d[a-z]+$/.test(oid) ? `https://alerce.online/object/${oid}` : null,
      };
    }),
    runs: runs.map(({ slug, run, score }) => ({
      slug,
      name: markedName(score),
      predictions: run.records.map((record): Prediction => {
        const mean = meanSelfScore(record);
        return [
          places.get(record.id) ?? 0,
          record.repeat,
          record.label,
          record.predicted,
          record.outcome ?? "pending",
          mean && Number(mean.toFixed(2)),
          record.pCorrect ?? null,
        ];
      }),
    })),
  };
  site.addData(`${slug}/index`, () => index);

  const byAlert = runs.map(({ run }) => Map.groupBy(run.records, ({ id }) => id));
  const detailOf = (id: string): AlertDetail => {
    const metadata = alerts.get(id)?.metadata;
    return {
      fields: metadata ? METADATA_FIELDS.map((field) => [field, formatField(metadata, field)]) : [],
      replies: runs.flatMap(({ run }, place) =>
        (byAlert[place]?.get(id) ?? []).flatMap((record) => {
          const { reply, parsed } = run.replyTo(record) ?? {};
          if (!reply || !parsed) return [];
          const { answer, problem } = parsed;
          const rationale = answer
            ? RATIONALE_FIELDS.map((field) => ({
                heading: RATIONALE_HEADINGS[field],
                text: answer.rationale[field],
                score: answer.selfScores[field],
              }))
            : [];
          return {
            run: place,
            repeat: record.repeat,
            rationale,
            problem,
            text: reply.text,
            reasoning: reply.reasoning,
          };
        }),
      ),
    };
  };
  for (let file = 0; file * ALERTS_IN_A_FILE < ids.length; file++) {
    site.addData(`${slug}/details-${file}`, () =>
      ids.slice(file * ALERTS_IN_A_FILE, (file + 1) * ALERTS_IN_A_FILE).map(detailOf),
    );
  }
  for (const [place, id] of ids.entries()) {
    const montage = alerts.get(id)?.montage;
    if (dataset && montage) site.add(`${slug}/${place}.png`, () => dataset.read(montage));
  }
}
