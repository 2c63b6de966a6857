import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerText, hasRealData, readLines, realData, SIMULATED_SET } from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import { expectCleanFailure, relabelled, runArgs, scratch, startServer, workspace } from "./setup.ts";

const alerts = readLines(join(SIMULATED_SET, "alerts.jsonl"));
const labelOf = (oid) => alerts.find((alert) => alert.oid === oid).label;
const wrongFor = (oid) => (labelOf(oid) === "SN" ? "VS" : "SN");
const examples = scratch.path("examples");
beforeAll(() => workspace().json("dataset", "simulate", "--count", "10", "--seed", "2", "--out", examples));

it("aab second-pass prints the paper's figures, and aab bench can follow its runs with one", async () => {
  const server = await startServer({
    reply: ({ oid, text }) => answerText(text.includes("Your first answer") ? labelOf(oid) : "SN"),
  });
  const { aab, json } = workspace();
  const sending = ["--base-url", server.baseUrl("openai")];
  const { runs } = await json("bench", "--model", "openai/gpt-5.4", "--control", "--no-audit", sending);
  const { dir } = runs.find(({ secondPass }) => !secondPass);
  const { stdout, stderr } = await aab("second-pass", dir, sending);
  expect(stdout).toMatch(/first pass +20\.00%[\s\S]*this pass +100\.00%[\s\S]*Damage.* 0\.00%/);
  expect([runs.length, server.requests.length, stderr]).toEqual([
    3,
    120,
    expect.stringContaining("nothing to ask"),
  ]);
});

it("aab second-pass prints what aab score does, though the labels have changed since the first pass", async () => {
  const server = await startServer({ reply: ({ oid }) => answerText(labelOf(oid), { scores: [1, 1, 1] }) });
  const { json, path } = workspace();
  cpSync(SIMULATED_SET, path("set"), { recursive: true });
  await json(runArgs(server, { dataset: "set" }), "--limit", "5");
  cpSync(relabelled(), path("set"), { recursive: true });
  const printed = await json("second-pass", "run", "--base-url", server.baseUrl("openai"), "--out", "again");
  const { all, flags } = await json("score", "again");
  expect([printed.all, printed.flags]).toEqual([all, flags]);
  expect([all.accuracy.k, flags.relabelled]).toEqual([0, 5]);
});

it("aab run prints what aab score does, though the labels change while it runs", async () => {
  const { json, path } = workspace();
  const other = relabelled();
  cpSync(SIMULATED_SET, path("set"), { recursive: true });
  const server = await startServer({
    reply({ oid }) {
      cpSync(other, path("set"), { recursive: true });
      return answerText(labelOf(oid));
    },
  });
  const { all, flags } = await json(runArgs(server, { dataset: "set" }), "--limit", "1");
  expect(await json("score", "run")).toMatchObject({ all, flags });
  expect([all.accuracy.k, flags.relabelled]).toEqual([0, 1]);
});

describe("variants", () => {
  async function ask(flags, reply) {
    const server = await startServer({ reply });
    const { json, path } = workspace();
    const score = await json(runArgs(server, { api: "anthropic" }), "--limit", "10", flags);
    return { score, path, requests: server.requests, ...server.requests[0] };
  }

  it("--blind sends and describes no ID or date", async () => {
    const { score, system, text } = await ask(["--blind"]);
    expect(system + text).not.toMatch(/SIM|Object ID|firstmjd|deltajd/);
    expect([text.match(/^- /gm).length, score.name, score.grounding.exact.n]).toEqual([
      17,
      "paper/opus-4.7-think [blind]",
      10,
    ]);
  });

  it("--prompt is a protocol of its own, so it answers no question about the image", async () => {
    const own = await ask(["--prompt", scratch.file("system.txt", "Classify it.")]);
    const [plain, blank] = [await ask([]), await ask(["--without", "image"])];
    expect(own.score.name).toBe("paper/opus-4.7-think [own prompt]");
    expect(own.score.cohort).not.toBe(plain.score.cohort);
    const answerFor = async ({ path }) =>
      (await workspace().json("compare", path("run"), blank.path("run"))).answer;
    expect([await answerFor(own), await answerFor(plain)]).toEqual([
      null,
      expect.stringContaining("Does the image help?"),
    ]);
    expect((await workspace().json("compare", plain.path("run"), blank.path("run"))).remarks).toContain(
      "The model was asked at two hosts, so a difference may be the server's.",
    );
  });

  it("--without image sends and describes none", async () => {
    const { system, parts } = await ask(["--without", "image"]);
    expect([parts.length, /panel|# The image/i.test(system)]).toEqual([1, false]);
  });

  it("--without metadata sends, describes and scores none", async () => {
    const { score, system, text, parts } = await ask(["--without", "metadata"]);
    expect(system + text).not.toMatch(/SIM|Object ID|magpsf|Part A|metadata/i);
    expect([parts.length, score.grounding.exact.n]).toEqual([2, 0]);
  });

  it("--confidence is calibrated beside the self-scores", async () => {
    const { score, system } = await ask(["--confidence"], ({ oid }) =>
      answerText("SN", { pCorrect: labelOf(oid) === "SN" ? 0.9 : 0.1 }),
    );
    expect([
      system.includes("P_correct"),
      score.confidenceCalibration.auroc,
      score.calibration.auroc,
    ]).toEqual([true, 1, 0.5]);
  });

  it("--shots shows labelled examples with their notes, cached, before the alert", async () => {
    const { oid } = readLines(join(examples, "alerts.jsonl"))[3];
    const notes = scratch.file("notes.csv", `oid,note\n${oid},"Mind {{ this }}, <oid> $&"`);
    const { score, parts, path, incoming } = await ask([
      "--shots",
      "1",
      "--shots-from",
      examples,
      "--shot-notes",
      notes,
    ]);
    const classes = parts.flatMap(({ text }) => /Its class is ([\w ]+)/.exec(text)?.[1] ?? []);
    expect([parts.length, classes.sort(), score.name]).toEqual([
      12,
      ["AGN", "asteroid", "bogus", "supernova", "variable star"],
      "paper/opus-4.7-think [1-shot]",
    ]);
    expect(parts.find(({ text }) => text?.includes(oid)).text).toContain("Note: Mind {{ this }}, <oid> $&");
    expect(JSON.parse(incoming.body).messages[0].content.findIndex((part) => part.cache_control)).toBe(9);
    expect(JSON.parse(readFileSync(path("run/run.json"))).examples).toHaveLength(5);
  });

  it("--repeats gives a majority vote and agreement, and a higher one buys only the rest", async () => {
    const asked = new Map();
    const server = await startServer({
      reply: ({ oid }) =>
        answerText(asked.set(oid, (asked.get(oid) ?? 0) + 1).get(oid) === 1 ? wrongFor(oid) : labelOf(oid)),
    });
    const { json } = workspace();
    await json(runArgs(server), "--limit", "10");
    const score = await json(runArgs(server), "--limit", "10", "--repeats", "3");
    expect(score).toMatchObject({
      received: 20,
      alerts: 10,
      all: { accuracy: { k: 20, n: 30 } },
      repeats: { majority: { k: 10, n: 10 }, calibration: { auroc: 1 } },
    });
  });

  it.each([
    [["--blind", "--prompt", join(SIMULATED_SET, "dataset.json")], /cannot go with --prompt/],
    [["--shots", "1", "--shots-from", SIMULATED_SET], /0 SN alerts of objects that are not under test/],
    [["--shots", "1"], /--shots-from/],
  ])("refuses %j", async (flags, message) => {
    expectCleanFailure(
      await workspace().aab("run", "--dataset", SIMULATED_SET, "--model", "baseline/rules", flags),
      message,
    );
  });

  it("aab compare says whether a model uses the image, and the two are not ranked together", async () => {
    const server = await startServer({
      reply: ({ oid, parts }) => answerText(parts.length === 2 ? labelOf(oid) : "SN"),
    });
    const { json } = workspace();
    const [full, blank] = [
      await json(runArgs(server, { out: "full" })),
      await json(runArgs(server, { out: "blank" }), "--without", "image"),
    ];
    expect((await json("compare", "blank", "full")).answer).toMatch(
      /the image help\? Yes.*\+80\.0 points \(95% interval \+\d+/,
    );
    expect(blank.cohort).not.toBe(full.cohort);
  });
});

describe("aab audit", () => {
  it("measures the pixels where there are images, and overwrites no other file", async () => {
    const { aab, json, path } = workspace();
    const { shortcuts, chance } = await json("audit", SIMULATED_SET, "--out", "audit.json");
    expect(shortcuts.pixels.ci95[0]).toBeGreaterThan(chance);
    writeFileSync(path("mine.json"), "{}");
    expectCleanFailure(await aab("audit", SIMULATED_SET, "--out", "mine.json"), /not an earlier audit/);
  });

  it.skipIf(!hasRealData)(
    "finds the official set's shortcuts, and none once its labels are shuffled",
    async () => {
      const { json } = workspace();
      await json("dataset", "import", realData("benchmark/manifest_benchmark_final.csv"), "--out", "set");
      const [real, shuffled] = [await json("audit", "set"), await json("audit", "set", "--shuffle-labels")];
      expect(real.shortcuts.metadata.value).toBeGreaterThanOrEqual(0.95);
      expect(real.shortcuts.dates.value).toBeGreaterThanOrEqual(0.72);
      expect(real.findings).toContain("All 300 asteroid alerts come from 3 nights.");
      for (const name of ["metadata", "dates"])
        expect(Math.abs(shuffled.shortcuts[name].value - 0.2)).toBeLessThan(0.04);
    },
  );
});

it.skipIf(!hasRealData)(
  "aab review score gives α = 0.856 for the astronomers' real grades, even given twice",
  async () => {
    const file = realData("human/expert-grades-h.csv");
    const { grades } = await workspace().json("review", "score", file, file);
    expect([grades.alpha.toFixed(3), grades.raters, grades.models.length]).toEqual(["0.856", 5, 13]);
  },
);
