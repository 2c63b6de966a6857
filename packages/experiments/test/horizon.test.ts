import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importDataset } from "@aab/datasets";
import { surveyNamed } from "@aab/surveys";
import { answerText } from "@aab/testkit";
import { asJson, packet } from "@aab/testkit/packets";
import { describe, expect, it } from "vitest";
import { compareRuns, evidenceFindings } from "../src/compare/index.ts";
import { execute, firstPass, loadRun, packetSource, planFirstPass, scoreRun } from "../src/index.ts";
import { preview } from "../src/run/index.ts";
import { extendPlan } from "../src/run/plan.ts";
import { loadRunWithReplies } from "../src/score/index.ts";
import { secondPassStudy } from "../src/second-pass/study.ts";
import { tidyRows } from "../src/share/tidy.ts";
import { run, scratch, scripted, settingsOf, dataset as simulated } from "./setup.ts";

const context = ["lightcurve"];
const doubting = () => answerText("SN", { scores: [2, 2, 2] });
const studyOf = (dataset, horizon) =>
  firstPass({ dataset, settings: settingsOf("model"), toolVersion: "0", context, horizon });

async function packets() {
  const sent = [1, 2, 3].map((number) => packet(number));
  const labels = scratch.file(
    "labels.csv",
    `oid,label\n${sent.map(({ objectId }) => `${objectId},SN\n`).join("")}`,
  );
  return (await importDataset({ path: scratch.file("a.json", asJson(sent)), labels, out: scratch.path() }))
    .dataset;
}

/** Curves with a point on each of `days`. The broker does not know the first `unknown` alerts. */
function freeze({ dir, alerts }, frozenAt, days, unknown = 0) {
  const pointAt = (mjd) => ({ mjd, band: "g", kind: "detection", flux: 9, error: 1 });
  const lines = alerts.map(({ id, mjd }, at) =>
    JSON.stringify({ id, lightCurve: at < unknown ? [] : days.map((day) => pointAt(mjd + day)) }),
  );
  const sources = [{ kind: "lightcurve", name: "A broker", file: "curves.jsonl", from: "here", frozenAt }];
  mkdirSync(join(dir, "evidence"), { recursive: true });
  writeFileSync(join(dir, "evidence/curves.jsonl"), lines.join("\n"));
  writeFileSync(join(dir, "evidence/sources.json"), JSON.stringify({ formatVersion: 1, sources }));
}
const daysAfter = ({ alerts }, days) => new Date((alerts[0].mjd + days - 40_587) * 86_400_000).toJSON();

/** A run that was asked before such runs were refused. */
async function storedRun(dataset, horizon) {
  const study = studyOf(dataset, horizon);
  const extend = (planned) => extendPlan(planned, dataset, { limit: 2 }, study.description.variant);
  return (await execute({ ...study, extend }, { ...scripted(doubting), out: scratch.path() })).dir;
}

describe("a new run", () => {
  const expectRefused = async (dataset, horizon, message) => {
    const { prompts, connect } = scripted(doubting);
    await expect(preview(studyOf(dataset, horizon), { out: scratch.path() })).rejects.toThrow(message);
    const out = scratch.path();
    await expect(execute(studyOf(dataset, horizon), { connect, out })).rejects.toThrow(message);
    expect([prompts, existsSync(out)]).toEqual([[], false]);
  };

  it("is refused on packets alone, and told how to enrich", async () =>
    expectRefused(await packets(), 60, /3 of 3 alerts.*aab dataset enrich .* `lightCurves`/));

  it("is refused on simulated alerts", () => expectRefused(simulated, 1, /Simulated curves end/));

  it("is refused beyond the day of freezing, and not before it, though the sources have faded", async () => {
    const dataset = await packets();
    freeze(dataset, daysAfter(dataset, 30.5), [3]);
    await expectRefused(dataset, 60, /ends 30\.\d days after.*delete .*curves\.jsonl/);
    const { score } = await run(undefined, { dataset, context, horizon: 30 });
    expect([score.name, score.flags.shortOfHorizon]).toEqual(["test/model [light curve, +30 d]", 0]);
  });

  it("is refused if one alert falls short", async () => {
    const dataset = await packets();
    freeze(dataset, daysAfter(dataset, 99), [3], 1);
    await expectRefused(dataset, 60, new RegExp(`1 of 3 alerts.*no curve for ${dataset.alerts[0].id}`));
  });

  it("is refused on a night's packets", async () => {
    const night = { survey: surveyNamed("ztf"), dir: scratch.path(), simulated: false, alerts: [] };
    await expect(
      planFirstPass({ model: "baseline/rules", context, horizon: 5 }, packetSource(night)),
    ).rejects.toThrow('cannot apply "horizon"');
  });
});

describe("a stored run whose curves end sooner", () => {
  const NAME = "test/model [light curve, +60 d] (horizon not reached)";

  it("resumes, and is marked in its score, its rows and its second pass", async () => {
    const dataset = await packets();
    const out = await storedRun(dataset, 60);
    const { prompts, score } = await run(doubting, { dataset, context, horizon: 60, out });
    expect([prompts.length, score.name, score.flags.shortOfHorizon]).toEqual([1, NAME, 3]);
    expect(tidyRows(loadRunWithReplies(out), dataset).next().value).toMatchObject({
      run: NAME,
      protocol: "light curve; +60 d; horizon not reached",
    });
    const { study } = secondPassStudy({ run: out, toolVersion: "0" });
    const second = await execute(study, { ...scripted(doubting), out: scratch.path() });
    expect(scoreRun(loadRun(second.dir)).name).toBe(`${NAME} [second pass]`);
  });

  it("is not taken to have waited", async () => {
    const dataset = await packets();
    const waited = loadRun(await storedRun(dataset, 60));
    const [plain, early] = await Promise.all(
      [{}, { context }].map((more) => run(undefined, { dataset, ...more })),
    );
    const { waits, gains } = evidenceFindings([plain.loaded, early.loaded, waited]);
    expect([waits, compareRuns(waited, early.loaded).answer]).toEqual([[], null]);
    expect(gains.at(-1).evidence).toBe("light curve, +60 d (horizon not reached)");
  });

  it("stays marked once its dataset is enriched, or gone", async () => {
    const dataset = await packets();
    const dir = await storedRun(dataset, 60);
    freeze(dataset, daysAfter(dataset, 99), [3, 40]);
    expect(loadRun(dir).info.name).toBe(NAME);
    rmSync(dataset.dir, { recursive: true });
    expect(loadRun(dir).info.name).toBe(NAME);
  });

  it("stays marked once its curves are frozen again, unless that shows it to have missed nothing", async () => {
    const dataset = await packets();
    freeze(dataset, daysAfter(dataset, 4), [3]);
    const dir = await storedRun(dataset, 60);
    const shortWith = (days) => {
      freeze(dataset, "2999-01-01T00:00:00.000Z", days);
      return loadRun(dir).flags.shortOfHorizon;
    };
    expect([loadRun(dir).flags.shortOfHorizon, shortWith([3, 40]), shortWith([3])]).toEqual([2, 2, 0]);
  });
});
