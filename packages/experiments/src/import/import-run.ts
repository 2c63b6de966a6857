import { parse } from "node:path";
import {
  AUTHORS_PROTOCOL,
  OUR_PROTOCOL,
  PREDICTIONS_API,
  protocolIn,
  STANDARD_VARIANT,
  someOf,
  UNKNOWN_PROTOCOL,
  variantMarks,
} from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { sha256 } from "@aab/files";
import { existingRun, type PlanEntry, type RunDescription, RunWriter } from "@aab/runner";
import { classNamed } from "@aab/tables";
import { describeDataset } from "../run/dataset-source.ts";
import { folderOf } from "../run/execute.ts";
import { planEntry } from "../run/plan.ts";
import { type GivenAnswer, type Maker, NO_DECODING } from "./answer.ts";
import { firstAnswersBehind } from "./first-answers.ts";
import { type Matched, matched } from "./match.ts";
import { studyBehind } from "./our-requests.ts";
import { readAnswers } from "./read-answers.ts";
import { modelNamed } from "./rows.ts";

export interface ImportRunOptions {
  /** A table, a JSON file, a log of Inspect AI or a folder; or several that hold one run's answers. */
  file: string | readonly string[];
  dataset: Dataset;
  /** `authors` for the paper's own prompt, or any name. Runs that share one are ranked together. */
  protocol?: string | undefined;
  out?: string | undefined;
  /** Where the run's folder goes, without `out`. */
  runs?: string | undefined;
  name?: string | undefined;
  /** The folder of the first pass, when the file is a second pass of it. */
  secondPassOf?: string | undefined;
  /** The dataset of an export's examples, with which to check a log's requests. */
  shotsFrom?: Dataset | undefined;
  toolVersion: string;
}

export interface ImportRunResult {
  dir: string;
  protocol: string;
  /** Why a log's requests were not taken for ours. */
  notOurs: string | null;
  tornLine: number | null;
  /** Objects whose class in the file is not the dataset's, which is the one scored. */
  otherLabels: string[];
}

function declared(text: string): string {
  const words = text.normalize().trim().replace(/\s+/g, " ");
  const folded = words.toLowerCase();
  if (["", OUR_PROTOCOL, "aab", "standard"].includes(folded))
    throw new Error(
      "Our own protocol is recognised from the requests in a log, and cannot be declared. Give `protocol` another name, or leave it out.",
    );
  if (/^author['’]?s?['’]?$/.test(folded)) return AUTHORS_PROTOCOL;
  return folded === UNKNOWN_PROTOCOL ? folded : words;
}

function makerOf(answers: readonly GivenAnswer[], [path = ""]: readonly string[], files: string): Maker {
  const answered = answers.filter(({ reply }) => reply);
  if (answered.length === 0) throw new Error(`${files} holds no reply.`);
  const makers = answered.flatMap(({ maker }) => maker ?? []);
  const [stated, other] = new Map(makers.map((maker) => [JSON.stringify(maker), maker])).values();
  if (stated && other) {
    const [a, b] = [stated, other].map(
      ({ model, decoding, host }) =>
        `${model.id} (reasoning ${decoding.reasoning}, cap ${decoding.maxTokens}, temperature ${decoding.temperature}${host ? `, at ${host}` : ""})`,
    );
    throw new Error(`${files} mixes ${a} with ${b}. Import each apart.`);
  }
  const maker = stated ?? { model: modelNamed(parse(path).name), decoding: NO_DECODING, host: null };
  const isTable = answered.every(({ isPrediction }) => isPrediction);
  return isTable ? { ...maker, model: { ...maker.model, api: PREDICTIONS_API } } : maker;
}

function nameOf({ model, decoding }: Maker, marks: readonly string[]): string {
  const reasoning = decoding.reasoning === null ? "" : `reasoning ${decoding.reasoning}, `;
  return `${model.id} (${reasoning}imported)${marks.length > 0 ? ` [${marks.join(", ")}]` : ""}`;
}

async function write(
  dir: string,
  description: RunDescription,
  plan: PlanEntry[],
  answers: readonly Matched[],
) {
  const writer = await RunWriter.open(dir, description, () => plan);
  try {
    for (const { alert, repeat, reply, latencyMs = null, receivedAt = null } of answers) {
      if (reply) writer.log.append({ id: alert.id, repeat, ...reply, latencyMs, receivedAt });
      if (writer.fault !== null) throw new Error(writer.fault);
    }
  } finally {
    await writer.close();
  }
}

/** Makes a run folder of anyone's answers, over the alerts that they name. */
export async function importRun(options: ImportRunOptions): Promise<ImportRunResult> {
  const { dataset, out, runs, name, secondPassOf, toolVersion } = options;
  const paths = [options.file].flat();
  const [files, said] = [
    someOf(paths, 2),
    options.protocol === undefined ? undefined : declared(options.protocol),
  ];
  const given = await readAnswers(paths);
  const maker = makerOf(given.answers, paths, files);
  if (given.answers.some(({ first }) => first) && secondPassOf === undefined) {
    throw new Error(
      `${files} is a second pass: its rows refer to first answers. Import the first pass, and name that run with \`secondPassOf\`.`,
    );
  }
  const answers = matched(given.answers, dataset);
  const first = secondPassOf === undefined ? null : firstAnswersBehind(secondPassOf, files, maker, answers);
  const found = !first && answers.some(({ sent }) => sent) ? await studyBehind(answers, options) : null;
  const ours = typeof found === "string" ? undefined : found?.description;

  const variant = ours?.variant ?? { ...STANDARD_VARIANT, pass: first ? "second" : "first" };
  // What an alert lacks of the others' repeats is pending, so that leaving rows out cannot raise a score.
  const repeats = answers.reduce((most, { repeat }) => Math.max(most, repeat + 1), 1);
  const plan = [...Map.groupBy(answers, ({ alert }) => alert)].map(([alert, own]) => ({
    ...planEntry(alert, dataset.survey, repeats, variant.without),
    ...(own.every(({ isPrediction }) => isPrediction) && { truth: null }),
    ...(first && { first: first.firsts.get(alert.id) }),
  }));
  const content = answers.map(({ alert, repeat, reply }) => [
    alert.id,
    reply?.text ?? null,
    ...(repeat ? [repeat] : []),
  ]);
  const marks = variantMarks(variant);
  const description: RunDescription = {
    ...(ours && { examples: ours.examples ?? [], ...(ours.catalogues && { catalogues: ours.catalogues }) }),
    name: name ?? (first ? `${first.run.info.name} [second pass]` : nameOf(maker, marks)),
    origin: "import",
    ...maker,
    variant,
    prompt: ours?.prompt ?? null,
    sourceHash: sha256(
      JSON.stringify(first ? [content, first.run.info.identity, [...first.firsts]] : content),
    ),
    ...describeDataset(dataset),
    parent: first && { path: first.run.dir, identity: first.run.info.identity },
    toolVersion,
  };
  const dir = folderOf({ description }, { out, runsDir: runs });
  // A run keeps its protocol until another is declared.
  const stored = existingRun(dir, description);
  const earlier = (stored ?? (first?.run.info.origin === "import" ? first.run : null))?.info;
  const kept = earlier && protocolIn(earlier) !== OUR_PROTOCOL ? protocolIn(earlier) : UNKNOWN_PROTOCOL;
  const protocol = ours ? OUR_PROTOCOL : (said ?? kept);
  const keptName = name === undefined && stored && { name: stored.info.name };
  await write(
    dir,
    { ...description, ...keptName, ...(protocol !== AUTHORS_PROTOCOL && { protocol }) },
    plan,
    answers,
  );
  const labelledOtherwise = answers.filter(({ alert, label }) => label && classNamed(label) !== alert.label);
  return {
    dir,
    protocol,
    notOurs: typeof found === "string" ? found : null,
    tornLine: given.tornLine,
    otherLabels: [...new Set(labelledOtherwise.map(({ alert }) => alert.oid))],
  };
}
