// Every command that has no benchmark of its own, on a small set and on ten times the official one.
import { join } from "node:path";
import { answerText, CLASS_NAMES, gradesText, readLines, type Scratch, startModelServer } from "@aab/testkit";
import { timer } from "./measure.ts";

const SIZES = process.env.AAB_PERF_SIZES?.split(",").map(Number) ?? [50, 15_000];
const EVIDENCE = "A round residual lies near a galaxy. ".repeat(50);

interface Row {
  oid: string;
  label: string;
}

async function onDatasets(scratch: Scratch, set: string, count: number): Promise<Row[]> {
  const [time, out] = [timer(scratch), () => `--out ${scratch.path()}`];
  await time("dataset simulate", `dataset simulate --count ${count} --seed 7 --out ${set}`);
  await time("dataset show", `dataset show ${set}`);
  await time("dataset sample, a half", `dataset sample ${set} --count ${count / 2} ${out()}`);
  await time("dataset render", `dataset render ${set} --stretch zscale ${out()}`);
  await time("dataset export", `dataset export ${set} ${out()}`);
  await time("train", `train ${set} ${out()}`);
  return readLines(join(set, "alerts.jsonl")) as unknown as Row[];
}

async function onRuns(scratch: Scratch, set: string, rows: readonly Row[]): Promise<void> {
  const [time, out] = [timer(scratch), () => `--out ${scratch.path()}`];
  let asked = 0;
  const answer = () =>
    answerText(CLASS_NAMES[asked++ % 5] ?? "SN", {
      evidence: `${asked}. ${EVIDENCE}`,
      scores: [asked % 6, 4, 4],
    });
  const server = await startModelServer({
    reply({ model }) {
      server.requests.length = server.traffic.length = 0;
      return model === "judge" ? gradesText(3) : answer();
    },
  });
  const address = `--base-url ${server.baseUrl("compatible")}`;
  const [run, runs] = [scratch.path(), scratch.path()];
  await time("run", `run --dataset ${set} --model compatible/m ${address} --out ${run}`);
  await time("second-pass", `second-pass ${run} ${address} ${out()}`);
  await time("judge", `judge ${run} --model compatible/judge ${address} ${out()}`);
  await server.close();
  await time("bench, with the rules and no audit", `bench --dataset ${set} --no-audit --runs ${runs}`);

  const theirs = rows.map(({ oid, label }) =>
    JSON.stringify({ oid, target_class: label, model: "other", raw_text: answer() }),
  );
  const other = scratch.path();
  await time(
    "import",
    `import ${scratch.file("theirs.jsonl", theirs.join("\n"))} --dataset ${set} --out ${other}`,
  );
  await time("score", `score ${run}`);
  await time("compare", `compare ${run} ${other}`);
  const bundle = scratch.path();
  for (const [command, to] of Object.entries({ report: scratch.path(), export: scratch.path(), bundle }))
    await time(`${command}, of two runs`, `${command} ${run} ${other} --out ${to}`, "350 MB");
  await time("verify", `verify ${bundle}`);
  await time("review export, a tenth", `review export --dataset ${set} --count ${rows.length / 10} ${out()}`);
  const answers = rows.map(({ oid }, at) => `rater ${at % 3},${oid},${CLASS_NAMES[at % 4]}`);
  const table = scratch.file("answers.csv", ["rater,object,answer", ...answers].join("\n"));
  await time("review score", `review score ${table} --run ${run} --synthetic`);
}

async function onLists(scratch: Scratch, set: string, rows: readonly Row[]): Promise<void> {
  const [time, night] = [timer(scratch), scratch.path()];
  await time("triage, from the dataset", `triage ${set} --out ${night}`);
  await time("shortlist, at a site", `shortlist ${night} --out ${night} --site palomar --night 2026-12-31`);
  await time("why", `why ${night} ${rows[0]?.oid}`);
  await time("targets", `targets ${night} --format keck`);
}

export default async function commands(scratch: Scratch): Promise<void> {
  for (const command of ["--help", "models", "published"]) await timer(scratch)(command, command);
  for (const count of SIZES) {
    console.log(`${count} simulated alerts, all different`);
    const set = scratch.path();
    const rows = await onDatasets(scratch, set, count);
    await onRuns(scratch, set, rows);
    await onLists(scratch, set, rows);
  }
}
