// How some runs were made and scored, in words for a paper.
import {
  ALERT_CLASSES,
  AUTHORS_PROTOCOL,
  counted,
  listOf,
  OUR_PROTOCOL,
  UNKNOWN_PROTOCOL,
  variantMarks,
} from "@aab/core";
import type { LoadedRun, RunScore } from "@aab/experiments/score";
import { surveyNamed } from "@aab/surveys";
import { describeLabels } from "./run-summary.ts";

type Scored = { run: LoadedRun; score: RunScore };

const distinct = <Item>(items: readonly Item[]) => [...new Set(items)];
const sentences = (parts: readonly (string | false)[]) => parts.filter(Boolean).join(" ");

export function citationOf(version: string): string {
  return `@misc{chen2026astroalertbench,
  title = {{AstroAlertBench}: Evaluating the Accuracy, Reasoning, and Honesty of Multimodal {LLMs} in Astronomical Classification},
  author = {Chen, Claire and Xiao, Jiabao Sean and Liu, Shuze Daniel and Perez Paolino, Facundo and Handley, Luke and Jegou du Laz, Theophile and Nilsson, Ricky and Zou, Alice and Graham, Matthew and Mahabal, Ashish},
  year = {2026}
}

@misc{aab,
  title = {aab: {AstroAlertBench} in {TypeScript}},
  note = {Version ${version}}
}
`;
}

function aboutAlerts(runs: readonly [Scored, ...Scored[]]): string {
  const alerts = [...new Map(runs.flatMap(({ run }) => run.plan).map((entry) => [entry.id, entry])).values()];
  const { dataset } = runs[0].score;
  const objects = distinct(alerts.map(({ oid }) => oid)).length;
  const classes = [...ALERT_CLASSES, null].flatMap((name) => {
    const count = alerts.filter(({ label }) => label === name).length;
    return count > 0 ? `${count} ${name ?? "without a label"}` : [];
  });
  const kind = `${dataset.simulated ? "simulated " : ""}${surveyNamed(dataset.survey).title} alert`;
  const share = alerts.length < dataset.alerts ? `, out of ${dataset.alerts} in` : ", which are all of";
  return sentences([
    `We used ${counted(alerts.length, kind)} of ${counted(objects, "object")}${share} ${dataset.official ? "the benchmark's official set" : `the dataset "${dataset.name}"`}: ${listOf(classes)}.`,
    alerts.some(({ label }) => label) &&
      `The labels are ${distinct(runs.map(({ score }) => describeLabels(score.dataset))).join(", or ")}.`,
  ]);
}

function modelOf({ run: { info, flags }, score }: Scored): string {
  const { model, decoding, named } = info;
  const served = flags.servedModels.filter((name) => name !== model.id);
  const settings = [
    named && `called "${named.as}"`,
    !score.isModel && "not a language model",
    served.length > 0 && `served as ${served.join(" and ")}`,
    flags.hosts.length > 0 && `at ${flags.hosts.join(" and ")}`,
    decoding.reasoning && `reasoning ${decoding.reasoning}`,
    decoding.temperature !== null && `temperature ${decoding.temperature}`,
    decoding.maxTokens && `at most ${counted(decoding.maxTokens, "output token")}`,
  ].filter(Boolean);
  return `${model.id}${settings.length > 0 ? ` (${settings.join(", ")})` : ""}`;
}

const PROMPTS = new Map([
  [AUTHORS_PROTOCOL, "the authors' prompt, by the importer's word"],
  [UNKNOWN_PROTOCOL, "an unknown protocol"],
]);

function conditionOf({ score }: Scored, most: number): string {
  const { variant, protocol, origin, alerts, repeats, outcomes } = score;
  const marks = variantMarks(variant);
  const ours = marks.length > 0 ? `the variant "${marks.join(", ")}"` : "the standard protocol";
  const more = [
    origin === "import" && "imported",
    alerts < most && `on ${counted(alerts, "alert")}`,
    repeats && `asked up to ${repeats.most} times each`,
    outcomes.pending > 0 && `unfinished, with ${outcomes.pending} pending`,
  ].filter(Boolean);
  const name = protocol === OUR_PROTOCOL ? ours : (PROMPTS.get(protocol) ?? `the protocol "${protocol}"`);
  return `${name}${more.length > 0 ? ` (${more.join(", ")})` : ""}`;
}

function aboutModels(firsts: readonly Scored[]): string {
  const most = distinct(firsts.flatMap(({ run }) => run.plan.map(({ id }) => id))).length;
  const conditions = [...Map.groupBy(firsts, modelOf)].map(([model, runs]) => ({
    model,
    under: listOf(runs.map((run) => conditionOf(run, most))),
  }));
  return sentences(
    [...Map.groupBy(conditions, ({ under }) => under)].map(
      ([under, alike]) => `We evaluated ${listOf(alike.map(({ model }) => model))} under ${under}.`,
    ),
  );
}

function aboutDates(runs: readonly Scored[]): string | false {
  const times = runs
    .flatMap(({ run }) => run.records.flatMap(({ endedAtMs }) => endedAtMs ?? []))
    .sort((a, b) => a - b);
  const [from, to] = [times[0], times.at(-1)].map(
    (time) => time && new Date(time).toISOString().slice(0, 10),
  );
  return Boolean(from) && `Replies were received ${from === to ? `on ${from}` : `from ${from} to ${to}`}.`;
}

/** A paragraph on the runs of one dataset. */
export function methodsOf(
  runs: readonly [Scored, ...Scored[]],
  { judges, hasTests, version }: { judges: readonly string[]; hasTests: boolean; version: string },
): string {
  const { first = [], second = [], control = [] } = Object.groupBy(runs, ({ score }) => score.variant.pass);
  const isOurs = runs.some(({ score }) => score.protocol === OUR_PROTOCOL && !score.variant.ownPrompt);
  const hasLabels = runs.some(({ score }) => score.all.accuracy.n > 0);
  return sentences([
    `Results were scored with aab ${version}, an independent implementation of AstroAlertBench (Chen et al. 2026).`,
    aboutAlerts(runs),
    aboutModels(first.length > 0 ? first : runs),
    isOurs &&
      "In the standard protocol a model sees an alert's science, reference and difference images and its fields. It restates the fields, explains and grades its reasoning, and names one of five classes. The prompt follows the paper's protocol in other words.",
    second.length > 0 &&
      `In ${counted(second.length, "second pass", "second passes")}, a model saw its first answer again${second.every(({ score }) => score.origin === "run") ? " for a sample of the alerts on which its mean self-score was under 4" : ""}.`,
    control.length > 0 &&
      `${counted(control.length, "control")} asked such alerts again without that answer.`,
    judges.length > 0 && `The reasoning was also graded by ${listOf(distinct(judges))}.`,
    aboutDates(runs),
    hasLabels &&
      "Accuracy is the share of all replies that name the labelled class, so an unreadable reply is wrong. Intervals are 95% Wilson intervals, and all replies about one object count as one case.",
    hasTests &&
      "Runs were compared on the same alerts by McNemar's exact test, with the interval of Fay and Lumbard (2021), and Holm's correction within each table.",
  ]);
}
