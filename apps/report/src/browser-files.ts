import type { DatasetAlert } from "@aab/datasets/folder";
import { judgedGradesOf, type LoadedJudge } from "@aab/experiments/score";
import { meanSelfScore } from "@aab/metrics";
import { fieldDefinitions } from "@aab/prompts";
import { markedName } from "@aab/reporting";
import { formatField, surveyNamed } from "@aab/surveys";
import { evidenceDetails } from "./alert-evidence.ts";
import { judgedText, rationaleOf } from "./alert-rationale.ts";
import { ALERTS_IN_A_FILE, type AlertDetail, type BrowserIndex, type Prediction } from "./browser-data.ts";
import type { Collection } from "./model.ts";
import type { Site } from "./site/site.ts";

function whereaboutsOf(oid: string | undefined, alert: DatasetAlert | undefined): AlertDetail["whereabouts"] {
  const { ra, dec, mjd } = alert ?? {};
  const values = {
    Object: oid,
    RA: ra === undefined ? undefined : `${ra.toFixed(6)}°`,
    Dec: dec === undefined ? undefined : `${dec.toFixed(6)}°`,
    MJD: mjd?.toFixed(5),
  };
  return Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** Writes the data and images of one dataset's alert browser. */
export function addBrowserFiles(site: Site, collection: Collection, judges: readonly LoadedJudge[]): void {
  const { slug, runs, dataset } = collection;
  const survey = surveyNamed(runs[0].score.dataset.survey);
  const planned = new Map(runs.flatMap(({ run }) => run.plan.map((entry) => [entry.id, entry])));
  const ids = [...planned.keys()].sort();
  const namesOf = (id: string) => planned.get(id) ?? { oid: id, candid: null };
  const places = new Map(ids.map((id, place) => [id, place]));
  const alerts = new Map(dataset?.alerts.map((alert) => [alert.id, alert]));
  const isReal = !runs[0].score.dataset.simulated;

  const index: BrowserIndex = {
    definitions: fieldDefinitions(survey),
    alerts: ids.map((id) => ({
      id,
      oid: survey.shownId(namesOf(id)),
      image: Boolean(alerts.get(id)?.montage),
    })),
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
          ...new Set(record.claims?.flatMap(({ field, verdict }) => (verdict === "wrong" ? field : []))),
        ];
      }),
    })),
  };
  site.addData(`${slug}/index`, () => index);

  const byAlert = runs.map(({ run }) => Map.groupBy(run.records, ({ id }) => id));
  const evidenceOf = evidenceDetails(collection);
  const detailOf = (id: string): AlertDetail => {
    const [alert, names] = [alerts.get(id), namesOf(id)];
    const { conversationIn, ...pictures } = evidenceOf(alert);
    return {
      ...pictures,
      fields: alert ? survey.fields.map((field) => [field.name, formatField(alert.metadata, field)]) : [],
      whereabouts: whereaboutsOf(survey.shownId(names) === names.oid ? undefined : names.oid, alert),
      page: isReal ? (survey.brokerPages(names, () => alert && dataset?.details(alert))[0] ?? null) : null,
      replies: runs.flatMap(({ run }, place) =>
        (byAlert[place]?.get(id) ?? []).flatMap((record) => {
          const { parsed, steps = [] } = run.replyTo(record) ?? {};
          const reply = steps.at(-1);
          if (!reply || !parsed) return [];

          return {
            run: place,
            repeat: record.repeat,
            rationale: rationaleOf(run, record, parsed.answer),
            judged: judgedGradesOf(judges, run, record).map(judgedText),
            problem: parsed.problem,
            text: reply.text,
            reasoning: reply.reasoning,
            conversation: conversationIn(place, id, steps),
          };
        }),
      ),
    };
  };
  for (let file = 0; file * ALERTS_IN_A_FILE < ids.length; file++) {
    const inFile = ids.slice(file * ALERTS_IN_A_FILE, (file + 1) * ALERTS_IN_A_FILE);
    site.addList(`${slug}/details-${file}`, inFile, detailOf);
  }
  for (const [place, id] of ids.entries()) {
    const montage = alerts.get(id)?.montage;
    if (dataset && montage) site.add(`${slug}/${place}.png`, () => [dataset.read(montage)]);
  }
}
