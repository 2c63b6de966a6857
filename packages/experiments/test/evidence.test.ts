import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ALERT_CLASSES } from "@aab/core";
import { importDataset, openDataset } from "@aab/datasets";
import { enrichDataset } from "@aab/datasets/enrich";
import { randomBelow, seededRandom } from "@aab/metrics";
import { answerText, hasRealData, readLines, realData, workspaceRoot } from "@aab/testkit";
import { asJson, packet } from "@aab/testkit/packets";
import { describe, expect, it } from "vitest";
import { compareRuns, evidenceFindings } from "../src/compare/index.ts";
import { conversationsOf, firstPass, preview } from "../src/run/index.ts";
import { loadRuns, loadRunWithReplies } from "../src/score/index.ts";
import { askSecondPass, askServer, run, SPECS, scratch, settingsOf, startServer } from "./setup.ts";

const JD = 2460000.5;
const epoch = (days, magpsf) => ({
  jd: JD + days,
  fid: 1,
  isdiffpos: "t",
  magpsf,
  sigmapsf: 0.1,
  diffmaglim: 20.5,
});

/** Four alerts. The seed decides their labels, and all that no model may see at a horizon of 5 days. */
async function datasetOf(seed) {
  const random = seededRandom(seed);
  const draw = (below) => randomBelow(random, below);
  const packets = [1, 2, 3, 4].map((number) => {
    const later = Array.from({ length: draw(60) }, () =>
      epoch(5.001 + draw(4000) / 10, draw(3) ? 10 + draw(100) / 10 : null),
    );
    const hidden = {
      rb: draw(100) / 100,
      drb: draw(100) / 100,
      ssdistnr: draw(2) ? draw(9) : -999,
      jdendhist: JD + draw(900),
    };
    return packet(number, {
      candidate: { distpsnr1: 0.4, sgscore1: 0.9, srmag1: 18.25, distpsnr2: 12, ...hidden },
      prv_candidates: [
        epoch(-9, null),
        epoch(-3, 20),
        epoch(2, 18.75),
        epoch(4, null),
        ...later,
        epoch(500, null),
      ],
    });
  });
  const labels = packets.map(({ objectId }) => `${objectId},${seed === 0 ? "SN" : ALERT_CLASSES[draw(5)]}\n`);
  const { dataset } = await importDataset({
    path: scratch.file("a.json", asJson(packets)),
    labels: scratch.file("labels.csv", `oid,label\n${labels.join("")}`),
    out: scratch.path(),
  });
  return dataset;
}
const on = await datasetOf(0);
const withoutCurves = openDataset(join(workspaceRoot, "fixtures/format-1/dataset"));

const CALLS = [
  [{ name: "light_curve" }, { name: "nearby_sources", arguments: { radius_arcsec: 5 } }],
  [
    { name: "light_curve", arguments: { from_days: 0, to_days: 999 } },
    { name: "look_at_stamp", arguments: { stamp: "difference", zoom: 3 } },
  ],
];
const usingTools = ({ turns, tools }) => (tools.length > 0 && CALLS[turns.length]) || answerText("SN");
const bodiesOf = ({ requests }) => requests.map(({ body }) => JSON.stringify(body)).sort();

describe.each(Object.keys(SPECS))("through %s", (api) => {
  it("no label, later point, real/bogus score or asteroid match changes a byte sent, tool results included", async () => {
    const sentFor = async (seed) => {
      const server = await startServer({ reply: usingTools });
      const options = { api, context: ["lightcurve", "catalogues"], tools: true, horizon: 5, concurrency: 1 };
      const { score } = await askServer(server, { on: await datasetOf(seed), ...options });
      expect([score.outcomes.ok, server.requests.length]).toEqual([4, 12]);
      return [score.identity, ...bodiesOf(server)];
    };
    const first = await sentFor(1);
    for (const seed of [2, 3]) expect(await sentFor(seed)).toEqual(first);
  });

  it("a kill at any moment buys no turn twice, and the resumed run sends what it would have", async () => {
    const out = scratch.path();
    const killed = [];
    const server = await startServer({ reply: usingTools });
    server.options.intercept = () => {
      killed.push(scratch.path());
      cpSync(out, killed.at(-1), { recursive: true, filter: (path) => !path.endsWith(".lock") });
    };
    const options = { api, on, tools: true, limit: 2, concurrency: 2 };
    await askServer(server, { ...options, out });
    server.options.intercept = undefined;
    expect(killed).toHaveLength(6);
    for (const dir of killed) {
      const stored = readLines(join(dir, "replies.jsonl")).length;
      server.requests.length = 0;
      const { score } = await askServer(server, { ...options, out: dir });
      expect([stored + server.requests.length, score.outcomes.ok]).toEqual([6, 2]);
      expect(readLines(join(dir, "replies.jsonl"))).toHaveLength(6);
    }
  });

  if (api === "compatible") return;
  it("a batch advances every alert by one turn", async () => {
    const server = await startServer({ reply: usingTools });
    const { score, dir } = await askServer(server, { api, on, tools: true, batch: true });
    expect([score.outcomes.ok, server.requests.length, score.tools.byTool.light_curve.calls]).toEqual([
      4, 12, 8,
    ]);
    expect(readLines(join(dir, "replies.jsonl")).filter(({ batchKey }) => batchKey)).toHaveLength(11);
  });
});

describe("context", () => {
  const textFor = async (options) =>
    (await run(undefined, { dataset: on, limit: 1, ...options })).prompts[0].user;

  it("puts the plot after the montage, and the table and matches before the alert's text", async () => {
    const parts = await textFor({ context: ["catalogues", "lightcurve"] });
    expect(parts.map(({ type }) => type)).toEqual(["image", "image", "text"]);
    expect(parts[2].text.split("\n\nObject ID")[0]).toBe(
      [
        "Light curve: 2 detections, 0 forced measurements and 1 limit, in g, r.",
        "days | band | kind | flux (µJy) | magnitude",
        "-9 | g | limit | within ±22.9 | >20.50",
        "-3 | g | detection | +36.3 ±3.3 | 20.00",
        "0 | r | detection | +57.5 | 19.50",
        "",
        "Catalogue matches, nearest first:",
        "- Pan-STARRS1, 0.40 arcsec away: star_score 0.9, r 18.25",
        "- Pan-STARRS1, 12.00 arcsec away",
      ].join("\n"),
    );
  });

  it("shows later points within the horizon, but no limit that only a still later alert would publish", async () => {
    const { text } = (await textFor({ context: ["lightcurve"], horizon: 5, without: "image" }))[0];
    expect(text).toContain("+2 | g | detection");
    expect(text).not.toContain("+4 | g");
  });

  it("marks a run that lets in a leak, and ranks it apart", async () => {
    const [plain, leaky] = await Promise.all(
      [[], ["real-bogus"]].map((allow) => run(undefined, { dataset: on, context: ["catalogues"], allow })),
    );
    expect(leaky.prompts[0].user.at(-1).text).toMatch(/rb [\d.]+, drb/);
    expect([plain.score.name, leaky.score.name]).toEqual([
      "test/model [catalogues]",
      "test/model [catalogues, leaks real-bogus]",
    ]);
    expect(leaky.score.cohort).not.toBe(plain.score.cohort);
  });

  it("is given again in a second pass", async () => {
    const server = await startServer({ reply: () => answerText("SN", { scores: [2, 2, 2] }) });
    const { dir } = await askServer(server, { on, context: ["lightcurve"] });
    const { score } = await askSecondPass(server, dir);
    expect(score.outcomes.ok).toBe(4);
    expect(server.requests.at(-1).text).toMatch(/^Light curve: 2 detections.*Your first answer/s);
  });

  it.each([
    ["has no light curves", { dataset: withoutCurves, context: ["lightcurve"] }],
    ["need `context` or `tools`", { horizon: 3 }],
    ["needs `tools`", { maxTurns: 3 }],
    ["cannot go with `tools`", { tools: true, structured: true }],
  ])("is refused where it %s", (message, options) => {
    expect(() =>
      firstPass({ dataset: on, settings: settingsOf("model"), toolVersion: "0", ...options }),
    ).toThrow(message);
  });
});

describe("tools", () => {
  it("answer a bad call with an error that the model can read", async () => {
    const bad = [
      { name: "simbad" },
      { name: "light_curve", arguments: '{"band": ' },
      { name: "light_curve", arguments: { band: "y" } },
      { name: "look_at_stamp", arguments: { stamp: "science", zoom: 1e9 } },
      { name: "nearby_sources", arguments: "[5]" },
      { name: "light_curve", arguments: { band: null } },
      { name: "light_curve" },
    ];
    const server = await startServer({ reply: ({ turns }) => (turns.length === 0 ? bad : answerText("SN")) });
    const { score } = await askServer(server, { on, tools: true, limit: 1 });
    expect(server.requests[1].turns[0].texts).toEqual(
      [
        /no tool "simbad"/,
        /not valid JSON/,
        /band: .*"g"/,
        /zoom: Too big/,
        /must be a JSON object/,
        /^Light curve/,
        /at most 6 calls/,
      ].map((text) => expect.stringMatching(text)),
    );
    expect([score.outcomes.ok, score.tools.unknown.calls]).toEqual([1, 1]);
  });

  it("count it against a model that runs out of turns, after a warning", async () => {
    const server = await startServer({ reply: () => CALLS[0] });
    const { score } = await askServer(server, { on, tools: true, maxTurns: 3, limit: 1 });
    expect(server.requests.map(({ turns }) => /next reply is your last/.test(turns.at(-1)?.texts))).toEqual([
      false,
      false,
      true,
    ]);
    expect(score).toMatchObject({
      complete: true,
      outcomes: { truncated: 1 },
      all: { accuracy: { k: 0, n: 1 } },
    });
    expect(score.flags).toMatchObject({ silent: 0, contextCut: 0, blank: 0 });
  });

  it("are begun only if the ceiling lets them end, and a higher one goes on from there", async () => {
    const server = await startServer({ reply: usingTools });
    const prices = { [SPECS.openai]: { input: 0, output: 1000 } };
    const options = { on, tools: true, maxTokens: 600, prices, out: scratch.path() };
    const stopped = await askServer(server, { ...options, maxCost: 2.7 });
    expect([server.requests.length, stopped.score.spending.knownUsd, stopped.score.complete]).toEqual([
      3,
      1.5,
      false,
    ]);
    const { score } = await askServer(server, { ...options, maxCost: 7 });
    expect([server.requests.length, score.usage.costUsd.total]).toEqual([12, 6]);
  });

  it("are estimated for all their turns", async () => {
    const [plain, withTools] = await Promise.all(
      [false, true].map((tools) =>
        preview(firstPass({ dataset: on, settings: settingsOf("model"), toolVersion: "0", tools }), {
          out: scratch.path(),
          price: { input: 0, output: 1e6 },
        }),
      ),
    );
    expect([withTools.estimatedUsd / plain.estimatedUsd, withTools.mostUsd / plain.mostUsd]).toEqual([3, 6]);
  });

  it("are refused at the start by a provider that has none", async () => {
    const out = scratch.path();
    await expect(run(undefined, { dataset: on, tools: true, out })).rejects.toThrow("cannot call tools");
    expect(existsSync(out)).toBe(false);
  });

  it.each([false, true])("that were not offered leave the alert pending (batch: %s)", async (batch) => {
    const server = await startServer({ reply: ({ index }) => (index === 0 ? answerText("SN") : CALLS[0]) });
    const { score } = await askServer(server, { on, limit: 2, batch, policy: { retries: 0 } });
    expect(score.outcomes).toMatchObject({ ok: 1, pending: 1 });
  });

  it("can be replayed for a reader, as the model saw them", async () => {
    const server = await startServer({ reply: usingTools });
    const copy = await datasetOf(0);
    const loaded = loadRunWithReplies((await askServer(server, { on: copy, tools: true, limit: 1 })).dir);
    const [{ id }] = loaded.records;
    const replay = () => conversationsOf(loaded, copy)(id, loaded.replyTo({ id, repeat: 0 }).steps);
    const textsOf = ({ calls }) => calls.map(({ result }) => result.find(({ type }) => type === "text").text);
    expect(replay().turns.map(textsOf)).toEqual(server.requests[2].turns.map(({ texts }) => texts));
    rmSync(join(copy.dir, "details.jsonl"));
    expect(replay()).toMatchObject({ isWhole: false, turns: [{ calls: [{ result: null }, {}] }, {}] });
  });
});

it("pairs each run with the same model's that had no evidence, and lines up horizons", async () => {
  const cost = (text, costUsd) => ({ text: answerText(text), costUsd });
  const reply = (oid, { user }) => {
    const { text } = user.at(-1);
    return cost(
      text.includes("+2 | g") || (text.includes("Light curve") && oid?.endsWith("1")) ? "SN" : "VS",
      text.includes("Light") ? 3 : 1,
    );
  };
  const context = ["lightcurve"];
  const conditions = [
    {},
    { context, horizon: 5 },
    { context },
    { context, blind: true },
    { settings: settingsOf("other") },
  ];
  const [plain, waited, early, blind, other] = (
    await Promise.all(conditions.map((more) => run(reply, { dataset: on, ...more })))
  ).map(({ loaded }) => loaded);
  const { gains, waits, unpaired } = evidenceFindings([other, waited, blind, plain, early]);
  expect(
    gains.map(({ evidence, plain: base, gain }) => [
      evidence,
      base === plain,
      gain.delta,
      gain.extraCostUsd,
      gain.costPerGainUsd,
    ]),
  ).toEqual([
    ["light curve", true, 0.25, 2, 8],
    ["light curve, +5 d", true, 1, 2, 2],
  ]);
  expect(
    waits.flatMap((series) =>
      series.waits.map(({ days, accuracy, gain }) => [days, accuracy.k, gain?.delta]),
    ),
  ).toEqual([
    [0, 1, undefined],
    [5, 4, 0.75],
  ]);
  expect(unpaired).toEqual([blind]);
  expect(compareRuns(plain, waited).answer).toContain(
    "with light curve, +5 d, accuracy changes by +100.0 points",
  );
  expect(compareRuns(early, waited).answer).toContain(
    "with 5 days in place of 0, accuracy changes by +75.0 points",
  );
});

describe("when a dataset is enriched", () => {
  const context = ["lightcurve"];
  const at = (dataset) => dataset.alerts.map(({ ra, dec }, place) => `${ra},${dec},${17 + place}\n`).join("");
  function freezeOldPoint(dataset) {
    const frozenAt = new Date();
    const line = ({ id }) =>
      JSON.stringify({ id, lightCurve: [{ mjd: 59000, band: "g", kind: "detection", flux: 9, error: 1 }] });
    const source = { kind: "lightcurve", name: "A broker", file: "curves.jsonl", from: "here", frozenAt };
    mkdirSync(join(dataset.dir, "evidence"));
    writeFileSync(join(dataset.dir, "evidence/curves.jsonl"), dataset.alerts.map(line).join("\n"));
    writeFileSync(
      join(dataset.dir, "evidence/sources.json"),
      JSON.stringify({ formatVersion: 1, sources: [source] }),
    );
  }

  it("between two horizons, its gain is not taken for one from waiting", async () => {
    const dataset = await datasetOf(0);
    const before = (await run(undefined, { dataset, context })).loaded;
    freezeOldPoint(dataset);
    const waited = (await run(undefined, { dataset, context, horizon: 5 })).loaded;
    expect(evidenceFindings([before, waited])).toMatchObject({ waits: [], outdated: [{ dir: before.dir }] });
    expect(compareRuns(waited, before)).toMatchObject({
      answer: null,
      remarks: expect.arrayContaining([expect.stringContaining("evidence changed")]),
    });
    const after = (await run(undefined, { dataset, context })).loaded;
    expect(evidenceFindings([before, waited, after]).waits[0].runs.map(({ dir }) => dir)).toEqual([
      after.dir,
      waited.dir,
    ]);
  });

  it("under an unfinished run, the same command does not buy it again", async () => {
    const dataset = await datasetOf(0);
    const options = { dataset, context, out: undefined, runsDir: scratch.dir(), policy: { retries: 0 } };
    const failing = (oid) => (oid.endsWith("3") ? Promise.reject(new Error("No.")) : answerText("SN"));
    const { dir } = await run(failing, options);
    freezeOldPoint(dataset);
    await expect(run(undefined, options)).rejects.toThrow("would be bought again");
    await expect(run(undefined, { ...options, out: dir })).rejects.toThrow(
      /another state of the dataset's evidence|bought again/,
    );
  });

  it("with a catalogue that later gives the labels, the run is marked as leaking", async () => {
    const dataset = await datasetOf(0);
    const table = scratch.file("q.csv", `ra,dec,Gmag\n${at(dataset)}`);
    await enrichDataset(dataset, { catalogues: [table], released: new Date("2000-01-01") });
    const { loaded } = await run(undefined, { dataset, context: ["catalogues"] });
    const [{ info }] = await loadRuns([loaded.dir], { labels: `AGN=${table}` });
    expect([loaded.info.name, info.name]).toEqual([
      "test/model [catalogues]",
      "test/model [catalogues, leaks label-sources]",
    ]);
  });

  it("with a catalogue that is younger than its alerts, the score says so", async () => {
    const dataset = await datasetOf(0);
    await enrichDataset(dataset, {
      catalogues: [scratch.file("q.csv", `ra,dec,Gmag\n${at(dataset)}`)],
      released: new Date("2026-01-01"),
    });
    expect((await run(undefined, { dataset, context: ["catalogues"] })).score.catalogues).toMatchObject([
      { tooLateFor: 4 },
    ]);
  });

  it.skipIf(!hasRealData)(
    "on the official manifest, a model is told that its curve is timed from the first detection",
    async () => {
      const { dataset } = await importDataset({
        path: realData("benchmark/manifest_benchmark_final.csv"),
        out: scratch.path(),
      });
      freezeOldPoint(dataset);
      const dated = dataset.alerts.filter(({ mjd }) => mjd !== undefined);
      expect(dated.map(({ oid, mjd, metadata }) => [oid, Math.round(metadata.firstmjd - mjd)])).toEqual([
        ["ZTF20abhdhaa", 778],
      ]);
      const { prompts, score } = await run(undefined, {
        dataset,
        context,
        without: "image",
        horizon: 30,
        limit: 1,
      });
      expect(prompts[0].system).toContain("first detection, and stops 30 days after it");
      expect([score.name, score.dataset.official]).toEqual([
        "test/model [no image, light curve, +30 d, from first detection]",
        true,
      ]);
    },
  );
});
