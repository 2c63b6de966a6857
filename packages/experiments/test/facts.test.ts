import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRulesProvider } from "@aab/baselines";
import { RATIONALE_FIELDS } from "@aab/core";
import { importDataset } from "@aab/datasets";
import { openDataset } from "@aab/datasets/folder";
import { randomBelow, seededRandom } from "@aab/metrics";
import { checkFacts } from "@aab/parser";
import { simulateDataset } from "@aab/simulate";
import { formatField, surveyNamed } from "@aab/surveys";
import { answerText, hasRealData, REAL_RUNS, realData } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { importRun } from "../src/index.ts";
import { factFieldsOf } from "../src/score/fact-fields.ts";
import { claimsOf, loadRun, loadRunWithReplies, restrictTo, scoreRun } from "../src/score/index.ts";
import { exportReplies, tidyRows } from "../src/share/index.ts";
import { askServer, dataset, run, scratch, startServer } from "./setup.ts";
import { TRUE_SENTENCES } from "./true-sentences.ts";

const saying = (evidence) => () => answerText("SN", { evidence });
const count = dataset.alerts.length;
const tally = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { k, n }]) => [name, [k, n]]));

/** It quotes fwhm as it is, and one detection too many. */
function misquoting(oid) {
  const { fwhm, ndethist } = dataset.alerts.find((alert) => alert.oid === oid).metadata;
  return answerText("SN", { evidence: `fwhm=${fwhm.toFixed(1)} and ndethist=${ndethist + 1}.` });
}

describe("a stored run", () => {
  it("has the same claims in its score, its subsets, its export and its replies", async () => {
    const { dir, score, loaded } = await run(misquoting);
    expect(score.facts).toMatchObject({ against: "dataset", wrongClaims: { k: count, n: 2 * count } });
    expect(scoreRun(restrictTo(loaded, new Set([loaded.plan[0].id]))).facts.wrongClaims.n).toBe(2);
    const read = loadRunWithReplies(dir);
    expect(tidyRows(read, dataset).next().value).toMatchObject({
      claims_checked: 2,
      claims_wrong: 1,
      claims_unshown: 0,
    });
    expect(claimsOf(read, read.records[0])).toMatchObject({
      key_evidence: [
        { field: "fwhm", verdict: "right", start: 5 },
        { field: "ndethist", verdict: "wrong" },
      ],
      alternative_analysis: [],
    });
  });

  it("is checked against Part A once its dataset is edited or gone, and in full where it is named", async () => {
    const copy = scratch.path();
    cpSync(dataset.dir, copy, { recursive: true });
    const { dir } = await run(misquoting, { dataset: openDataset(copy) });
    const alerts = `${copy}/alerts.jsonl`;
    writeFileSync(alerts, readFileSync(alerts, "utf8").replaceAll('"ndethist":', "$&1"));
    expect(scoreRun(loadRun(dir)).facts.against).toBe("part A");
    rmSync(copy, { recursive: true });
    const { facts } = scoreRun(loadRun(dir));
    expect([facts.against, tally(facts)]).toEqual(["part A", { ndethist: [count, count] }]);
    expect(scoreRun(loadRunWithReplies(dir, { datasets: [dataset] })).facts.wrongClaims.n).toBe(2 * count);
  });

  it("exports no count of wrong claims where none was checked", async () => {
    const { dir } = await run();
    const out = scratch.path();
    exportReplies([dir], out);
    const [, row] = readFileSync(out, "utf8").split("\n");
    expect(row).toMatch(/,0,,0$/);
  });

  const template =
    "Go.\n=== user message ===\n{{fid}} {{isdiffpos}} {{magpsf}} {{sigmapsf}} {{ndethist}} {{ncovhist}} {{deltajd}}\n";
  it.each([
    ["nothing hidden", {}, ["deltajd", "fwhm", "magpsf"], 0],
    ["blind", { blind: true }, ["fwhm", "magpsf"], 1],
    ["no metadata", { without: "metadata" }, [], 3],
    ["a template", { prompt: scratch.file("prompt.txt", template) }, ["deltajd", "magpsf"], 1],
    ["tools", { tools: true }, ["deltajd", "fwhm"], 0],
  ])("with %s is checked against what it was shown", async (_, variant, checked, unshown) => {
    const server = await startServer({ reply: saying("deltajd=99999, fwhm=99 and magpsf=11.") });
    const { facts } = (await askServer(server, { ...variant, limit: 1 })).score;
    expect([Object.keys(facts.fields), facts.unshown]).toEqual([checked, unshown]);
  });
});

it("reads Rubin's fields in Rubin's units, and takes a flux's magnitude for no claim", async () => {
  const rubin = await simulateDataset({ survey: "rubin", count: 1, seed: 1, out: scratch.path() });
  const { scienceFlux, psfFlux } = rubin.alerts[0].metadata;
  const text = `psfFlux is ${psfFlux.toFixed(0)} nJy, or psfFlux = 1 µJy. The seeing is 9″, with a FWHM of 9 pixels. It has 99 visits. The host is at magnitude ${(31.4 - 2.5 * Math.log10(Math.abs(scienceFlux))).toFixed(1)}.`;
  const { score } = await run(saying(text), { dataset: rubin });
  expect(tally(score.facts)).toEqual({ psfFlux: [0, 1], seeing: [1, 1] });
});

describe.each(Object.entries(TRUE_SENTENCES))(
  "a true sentence: %s",
  (_, { survey, shown, evidence, sentences }) => {
    const setting = { fields: factFieldsOf(surveyNamed(survey)), noMeasurement: -999, evidence };
    const accused = (text) =>
      checkFacts(text, (field) => shown[field]?.toString(), setting).filter(
        ({ verdict }) => verdict === "wrong",
      );
    it.each(sentences)("%s", (text) => {
      expect(accused(text)).toEqual([]);
      expect(accused(`${text} But ndethist=77.`)).toHaveLength(1);
    });
  },
);

it.each([
  ["ztf", "The value of ndethist is 30."],
  ["ztf", "The low reported sgscore1 is 0.2."],
  ["ztf", "An asteroid is ruled out by ndethist=30."],
  ["ztf", "It is set apart from the host by distpsnr1=4."],
  ["ztf", "The host is faint, and the candidate has a FWHM of 8 px."],
  ["ztf", "The field had 700 visits."],
  ["rubin", "The psfFlux is 0."],
])("a false sentence about %s is still accused: %s", (survey, text) => {
  const { shown } = TRUE_SENTENCES[survey];
  const claims = checkFacts(text, (field) => shown[field]?.toString(), {
    fields: factFieldsOf(surveyNamed(survey)),
  });
  expect(claims).toMatchObject([{ verdict: "wrong" }]);
});

describe.skipIf(!hasRealData)("on real data", () => {
  it.each(["ztf", "lsst"])(
    "the rules baseline misquotes nothing of the packets in %s",
    { timeout: 120_000 },
    async (folder) => {
      const { dataset } = await importDataset({ path: realData(folder, "packets"), out: scratch.path() });
      const { score } = await run(undefined, { dataset, connect: async () => createRulesProvider() });
      expect(score.facts.wrongClaims.k).toBe(0);
      expect(score.facts.wrongClaims.n).toBeGreaterThan(2 * dataset.alerts.length);
    },
  );

  /** Each number that is some field's value to the digits given, found with none of the checker's patterns. */
  function* placesToPlant(text, values) {
    for (const { 0: digits, index } of text.matchAll(/(?<![\w.])\d+(\.\d+)?/g)) {
      const decimals = digits.split(".")[1]?.length ?? 0;
      if (values.some((value) => Math.abs(value).toFixed(decimals) === digits))
        yield { digits, index, decimals };
    }
  }

  /** Off by a share of the value, and by at least 2 in the last digit. */
  function changed({ digits, decimals }, share, isDown) {
    const change = Math.max(2 * 10 ** -decimals, Number(digits) * share);
    return (Number(digits) + (isDown && change < Number(digits) ? -change : change)).toFixed(decimals);
  }

  function isFound({ factChecker }, id, text, { index, digits }, planted) {
    const rationale = { key_evidence: text.slice(0, index) + planted + text.slice(index + digits.length) };
    return factChecker
      .claims(id, { rationale })
      .key_evidence.some(({ start, end, verdict }) => verdict === "wrong" && start <= index && index < end);
  }

  it("the authors' replies have one accusation, and most planted errors are found", async () => {
    const path = realData("benchmark", "manifest_benchmark_final.csv");
    const { dataset } = await importDataset({ path, out: scratch.path() });
    const random = seededRandom(1);
    const [figures, accused] = [{}, []];
    for (const name of REAL_RUNS) {
      const file = realData("answers", `${name}.jsonl`);
      const { dir } = await importRun({
        file,
        dataset,
        protocol: "authors",
        out: scratch.path(),
        toolVersion: "0",
      });
      const read = loadRunWithReplies(dir);
      const counts = { claims: scoreRun(read).facts.wrongClaims.n, planted: 0, large: 0, small: 0 };
      for (const record of read.records) {
        const { metadata } = dataset.alert(record.id);
        const values = dataset.survey.fields.map((field) => Number(formatField(metadata, field)));
        accused.push(
          ...(record.claims ?? []).flatMap(({ field, verdict }) =>
            verdict === "right" ? [] : `${name} ${field}`,
          ),
        );
        for (const part of RATIONALE_FIELDS) {
          const text = read.replyTo(record).parsed.answer?.rationale[part] ?? "";
          for (const place of placesToPlant(text, values)) {
            const [share, isDown] = [(20 + randomBelow(random, 31)) / 100, randomBelow(random, 2) === 0];
            counts.planted++;
            if (isFound(read, record.id, text, place, changed(place, share, isDown))) counts.large++;
            if (isFound(read, record.id, text, place, changed(place, 0, isDown))) counts.small++;
          }
        }
      }
      figures[name] = counts;
    }
    // docs/benchmark/facts.md quotes these.
    expect(accused).toEqual(["gemini25_flash_none sgscore1"]);
    expect(figures).toEqual({
      gpt54_high: { claims: 190, planted: 191, large: 186, small: 175 },
      opus47_think: { claims: 297, planted: 336, large: 278, small: 256 },
      gemini25_flash_none: { claims: 298, planted: 323, large: 294, small: 285 },
    });
  }, 60_000);
});
