import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRulesProvider } from "@aab/baselines";
import { RULES_VERSION } from "@aab/baselines/version";
import { importDataset } from "@aab/datasets";
import { sha256 } from "@aab/files";
import { seededRandom } from "@aab/metrics";
import { simulateDataset } from "@aab/simulate";
import { answerText, hasRealData, realData } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { compareRuns, leaderboards } from "../src/compare/index.ts";
import { firstPass, importRun, loadRun } from "../src/index.ts";
import { narrow } from "../src/score/index.ts";
import { bundleRuns, exportReplies } from "../src/share/index.ts";
import {
  askSecondPass,
  askServer,
  run,
  SPECS,
  scratch,
  settingsOf,
  startServer,
  dataset as ztf,
} from "./setup.ts";

const simulate = (count, seed) => simulateDataset({ survey: "rubin", count, seed, out: scratch.path() });
const [rubin, examples] = [await simulate(10, 1), await simulate(5, 2)];

describe("what is withheld", () => {
  /** The same three detections, with all that must not be shown drawn afresh. */
  async function withSecrets(seed) {
    const random = seededRandom(seed);
    const [secrets, oids] = [[], []];
    const secret = (digits) => {
      secrets.push(Array.from({ length: digits }, () => 1 + ((random.next() >>> 0) % 9)).join(""));
      return secrets.at(-1);
    };
    const path = scratch.dir();
    for (const [index, { candid, stamps }] of rubin.alerts.slice(0, 3).entries()) {
      const id = secret(17);
      oids.push(id);
      const isAsteroid = (seed + index) % 2 === 0;
      const cutout = (name) => rubin.read(stamps[name]).toString("base64");
      const packet = {
        diaSourceId: candid,
        diaSource: {
          midpointMjdTai: 61400.1 + index,
          band: "z",
          psfFlux: 5000,
          psfFluxErr: 250,
          reliability: Number(`0.${secret(12)}`),
          [isAsteroid ? "ssObjectId" : "diaObjectId"]: id,
        },
        ...(isAsteroid
          ? {
              ssSource: { ssObjectId: id, designation: secret(12) },
              mpc_orbits: { e: Number(`0.${secret(12)}`) },
            }
          : { diaObject: { diaObjectId: id } }),
        cutoutScience: cutout("science"),
        cutoutTemplate: cutout("reference"),
        cutoutDifference: cutout("difference"),
      };
      writeFileSync(join(path, `${index}.json`), JSON.stringify(packet));
    }
    const labels = scratch.file("l.csv", `oid,label\n${oids.map((oid) => `${oid},SN\n`).join("")}`);
    const { dataset } = await importDataset({ path, labels, out: scratch.path() });
    expect(dataset.alerts.map(({ oid }) => oid).sort()).toEqual(oids.sort());
    return { dataset, secrets };
  }

  const VARIANTS = [
    {},
    { blind: true, confidence: true },
    { without: "image", structured: true },
    { without: "metadata" },
    { shots: 1, shotsFrom: examples.dir },
    { prompt: scratch.file("p.txt", "=== user message ===\n{{oid}} {{fields}}") },
  ];
  const APIS = Object.keys(SPECS);

  it.each(VARIANTS.map((variant, index) => [index, variant]))(
    "reaches no request, and changing it changes no byte (variant %i)",
    async (index, variant) => {
      const api = APIS[index % APIS.length];
      const sent = [];
      for (const seed of [2 * index, 2 * index + 1]) {
        const [{ dataset, secrets }, server] = [await withSecrets(seed), await startServer()];
        const { dir } = await askServer(server, { api, on: dataset, ...variant });
        await askSecondPass(server, dir, { api, count: "all", shotsFrom: variant.shotsFrom });
        const bodies = server.requests.map(({ incoming }) => incoming.body.toString()).sort();
        expect(bodies).toHaveLength(6);
        for (const word of [
          ...secrets,
          ...examples.alerts.map(({ oid }) => oid),
          "ObjectId",
          "reliability",
          "orbit",
        ])
          expect(bodies.join()).not.toContain(word);
        sent.push(bodies);
      }
      expect(sent[0]).toEqual(sent[1]);
    },
  );

  it.skipIf(!hasRealData)("is in no prompt of the real alerts", async () => {
    const { dataset } = await importDataset({ path: realData("lsst/packets"), out: scratch.path() });
    const { prompts } = await run(undefined, { dataset });
    const texts = prompts.map(({ user }) => user.at(-1).text);
    expect(texts.map((text) => /^Alert ID: (\d+)/.exec(text)[1]).sort()).toEqual(
      dataset.alerts.map(({ candid }) => candid).sort(),
    );
    const asteroids = dataset.alerts.filter(({ oid }) => oid.startsWith("2"));
    expect(asteroids.length).toBeGreaterThan(40);
    for (const { oid } of asteroids) expect(texts.join()).not.toContain(oid);
  });
});

/** Restates Part A from the prompt's own text. */
function restating(_id, { user }) {
  const field = (name) => new RegExp(`- ${name}: (.+)`).exec(user.at(-1).text)[1];
  const partA = {
    filter_band: field("band"),
    subtraction_sign: field("psfFlux") > 0 ? "positive" : "negative",
    magpsf: field("magpsf"),
    sigmapsf: field("sigmapsf"),
    ndethist: field("ndethist"),
  };
  return JSON.stringify({ ...JSON.parse(answerText("SN")), "Part A": partA });
}

const [onRubin, onZtf] = [await run(restating, { dataset: rubin }), await run(undefined, { limit: 5 })];

it("scores five fields of Part A, in every band", () => {
  expect(rubin.alerts.some(({ metadata }) => "uzy".includes(metadata.band))).toBe(true);
  const { exact, fields } = onRubin.score.grounding;
  expect([exact.k, exact.n, fields.ncovhist.n]).toEqual([10, 10, 0]);
});

it("cannot change Rubin's rules without their version", async () => {
  const [dataset, rules, answers] = [await simulate(50, 1), createRulesProvider(), []];
  for (const without of [undefined, "image", "metadata"]) {
    const study = firstPass({ dataset, without, settings: settingsOf("rules"), toolVersion: "0" });
    for (const alert of dataset.alerts)
      await study.solve(dataset.view(alert), async (prompt) =>
        answers.push(await rules.complete(prompt, new AbortController().signal)),
      );
  }
  expect([RULES_VERSION, answers.length, sha256(JSON.stringify(answers)).slice(0, 16)]).toEqual([
    1,
    150,
    "e24e9a889b0ab090",
  ]);
});

it("never ranks the surveys together", () => {
  expect(leaderboards([onRubin.loaded, onZtf.loaded])).toHaveLength(2);
  expect(() => compareRuns(onRubin.loaded, onZtf.loaded)).toThrow("different surveys");
});

it("takes a subset by the IDs that were shown", () => {
  const [{ id, candid }] = rubin.alerts;
  expect(narrow([onRubin.loaded], { alerts: scratch.file("ids.txt", `${candid}\n`) })[0].plan).toMatchObject([
    { id },
  ]);
});

it("refuses examples of another survey, and takes a note by the ID that is shown", () => {
  const study = (dataset, from, notes) =>
    firstPass({ dataset, settings: settingsOf("m"), toolVersion: "0", shots: { perClass: 1, from, notes } });
  expect(() => study(rubin, ztf)).toThrow("ZTF alerts, which cannot be examples for Rubin's");
  expect(() => study(ztf, rubin)).toThrow("Rubin alerts, which cannot be examples for ZTF's");
  const [{ id, candid, label }] = examples.alerts;
  expect(study(rubin, examples, new Map([[candid, "Look."]])).description.examples).toContainEqual({
    id,
    label,
    note: "Look.",
  });
});

it("imports replies that name an alert by the ID that was shown", async () => {
  const [{ id, oid, candid }] = rubin.alerts;
  const importRows = (...ids) => {
    const lines = ids.map((name) => `${JSON.stringify({ oid: name, raw_text: name + answerText("SN") })}\n`);
    return importRun({
      file: scratch.file("r.jsonl", lines.join("")),
      dataset: rubin,
      out: scratch.path(),
      toolVersion: "0",
    });
  };
  expect(loadRun((await importRows(candid)).dir).plan).toMatchObject([{ id, truth: { ncovhist: null } }]);
  await expect(importRows(candid, oid)).rejects.toThrow("two different replies");
});

describe("an export", () => {
  const rowsIn = (path) => {
    const [header, ...lines] = readFileSync(path, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
    expect(lines.every(({ length }) => length === header.length)).toBe(true);
    return lines.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
  };

  it("of both surveys has each one's fields under their own names, and positions", () => {
    const out = scratch.path("r.csv");
    exportReplies([onZtf.dir, onRubin.dir], out);
    const rows = rowsIn(out);
    const [{ id, candid, ra, dec, mjd, metadata }] = rubin.alerts;
    expect(rows.find((row) => row.id === id)).toMatchObject({
      ...{ survey: "rubin", candid, ra: String(ra), dec: String(dec), mjd: String(mjd), fid: "" },
      ...{ band: metadata.band, magpsf: String(metadata.magpsf), restated_filter_band: metadata.band },
    });
    expect(rows[0]).toMatchObject({
      survey: "ztf",
      band: "",
      fid: String(ztf.alert(rows[0].id).metadata.fid),
    });
  });

  it("replaces one of any survey, but none with an edited cell", () => {
    const out = scratch.path("r.csv");
    for (const dirs of [[onRubin.dir], [onRubin.dir, onZtf.dir], [onZtf.dir]]) exportReplies(dirs, out);
    const edited = readFileSync(out, "utf8").replace(",SN,", ",AGN,");
    writeFileSync(out, edited);
    expect(() => exportReplies([onZtf.dir], out)).toThrow("has been changed");
    expect(readFileSync(out, "utf8")).toBe(edited);
  });

  it("replaces one of fewer runs that has no receipt, unless it was edited", () => {
    const first = scratch.path("first.csv");
    exportReplies([onZtf.dir], first);
    const text = readFileSync(first, "utf8");
    const exportOver = (old: string) => exportReplies([onRubin.dir, onZtf.dir], scratch.file("old.csv", old));
    expect(exportOver(text).rows).toBeGreaterThan(text.trim().split("\n").length - 1);
    for (const edited of [text.replace(",SN,", ",AGN,"), text.replace(/[^\n]*\n$/, "")])
      expect(() => exportOver(edited)).toThrow("exists");
  });
});

it("bundles a dataset with its light curves", () => {
  const out = scratch.path();
  bundleRuns([onRubin.dir], out, [], () => {});
  expect(readFileSync(join(out, "datasets/out/details.jsonl"))).toEqual(
    readFileSync(join(rubin.dir, "details.jsonl")),
  );
});
