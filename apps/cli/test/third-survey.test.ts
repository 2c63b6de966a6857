import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerText, FAKE_KEYS, readLines } from "@aab/testkit";
import { stampFile } from "@aab/testkit/packets";
import { beforeAll, expect, it } from "vitest";
import { bodiesOf, expectCleanFailure, runArgs, startServer, workspace } from "./setup.ts";

const NODE_ARGS = [
  "--conditions=aab-workspace",
  "--no-warnings",
  join(import.meta.dirname, "third-survey.ts"),
];
const { aab, json, path, cwd } = workspace(
  FAKE_KEYS,
  (args, options) =>
    new Promise((resolve) =>
      execFile(process.execPath, [...NODE_ARGS, ...args], options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    ),
);

const SIGHTINGS = [{ mag: 18.5 }, { mag: 17.5, daysSeen: 4 }, { p: 0.1 }, { mag: 21 }, { daysSeen: 90 }];

beforeAll(async () => {
  const packets = SIGHTINGS.map((own, at) => ({
    source: `OWL${at}`,
    serial: String(100 + at),
    sighting: { filter: "z", mag: 18.5, daysSeen: 2, p: 0.9, ra: 150 + at, dec: 30, mjd: 61000, ...own },
    images: [1, 2, 3].map((seed) => stampFile(seed + at).toString("base64")),
  }));
  writeFileSync(path("owl.json"), JSON.stringify(packets));
  writeFileSync(path("labels.csv"), "oid,label\nOWL0,SN\nOWL1,SN\nOWL2,bogus\nOWL3,SN\nOWL4,AGN\n");
  await json("dataset", "import", "owl.json", "--labels", "labels.csv", "--survey", "owl", "--out", "owl");
});

it("is run with its own prompt, and scored on its own fields", async () => {
  const answer = JSON.parse(answerText("SN"));
  answer["Part A"] = { filter_band: "z", magpsf: 18.5 };
  answer["Part B"].key_evidence = "The owl brightness is 18.5.";
  const server = await startServer({ reply: () => JSON.stringify(answer) });
  await json(runArgs(server, { dataset: "owl" }));

  const [body] = bodiesOf(server);
  expect(body).toContain("one alert from Owl, a survey that watches from the Canaries and raises");
  expect(body).toContain("- mag: the magnitude of the change.\\n- daysSeen: the days since");
  expect(body).toContain("- filter: z\\n- mag: ");
  expect(body).not.toMatch(/ZTF|Rubin|ndethist/);

  const score = await json("score", "run");
  expect(score.all.accuracy).toMatchObject({ value: 0.6, n: 5 });
  expect(score.grounding.fields).toMatchObject({
    filter_band: { value: 1 },
    magpsf: { value: 0.6 },
    ndethist: { n: 0 },
  });
  expect(score.facts.fields).toMatchObject({ mag: { value: 0.4, n: 5 } });

  await json("report", "run", "--out", "report");
  expect(readFileSync(path("report/index.html"), "utf8")).toContain("Owl alert");
});

it("is cut by what it gives, and says which cuts do not apply", async () => {
  writeFileSync(path("cuts.json"), JSON.stringify({ cuts: { faint: true, old: true } }));
  const list = await json(
    "triage",
    "owl.json",
    "--cuts",
    "cuts.json",
    "--night",
    "2026-01-20",
    "--out",
    "night",
  );
  const cut = readLines(path("night/decisions.jsonl")).filter(({ stage }) => stage === "cut");
  expect(cut.map(({ oid, reason }) => [oid, reason])).toEqual([
    ["OWL2", "real-bogus: p 0.1"],
    ["OWL3", "faint: magnitude 21"],
    ["OWL4", "old: began 90 days before"],
  ]);
  expect(list.idleCuts).toEqual([
    "Not applied to Owl's alerts, which lack what the cut reads: negative, asteroid, star, old-gaia-source.",
  ]);
  expect(list.firstStage).toEqual([expect.stringMatching(/^Owl: No classifier/)]);
  expect(list.shortlist).toMatchObject([
    { oid: "OWL1", survey: "owl", band: "z", magnitude: 17.5, age: 4 },
    { oid: "OWL0", magnitude: 18.5, age: 2 },
  ]);
  expect(list.observing.site).toMatchObject({ latitude: 28.3, longitude: -16.5 });
  const printed = await aab("shortlist", "night", "--out", "night");
  for (const text of [printed.stdout, readFileSync(path("night/index.html"), "utf8")])
    expect(text).toMatch(/Not applied to Owl/);
});

it.each([
  ["rules", "run --dataset owl --model baseline/rules --out by-rules"],
  ["classifier features", "train owl --out weights.json"],
  ["simulator", "dataset simulate --survey owl --out simulated"],
  ["broker's light curves", "dataset enrich owl --api-url http://127.0.0.1:9"],
])("has no %s, and says so", async (part, command) => {
  const message = `aab has no ${part} for Owl's alerts, only for those of ZTF and Rubin.`;
  expectCleanFailure(await aab(command.split(" ")), message);
});

it("is named by a release that lacks it", async () => {
  const ended = await workspace().aab("audit", join(cwd, "owl"));
  expectCleanFailure(ended, 'knows no survey called "owl", only ztf and rubin');
});
