import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ALERT_CLASSES } from "@aab/core";
import { panelsOf } from "@aab/imaging";
import { surveyNamed } from "@aab/surveys";
import { packetsInFile } from "@aab/surveys/packets";
import { hasRealData, realData, workspaceRoot } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { currentReasons, firstStageFor } from "../src/index.ts";
import { likeliest } from "../src/probabilities.ts";

const FIXTURE = join(workspaceRoot, "fixtures/format-1-nights");
const STAGES = { ztf: firstStageFor("ztf"), rubin: firstStageFor("rubin") };
/** What a target measures for itself. */
const MEASURED =
  /first detection|\d detections|times at|\bdays?\b|\d years|rising|fading|now |g − r|″ from|(?<!asteroid \d\.\d)″ away/;

async function classified(patterns, stages = STAGES) {
  const all = [];
  for (const file of globSync(patterns))
    for await (const { alert } of packetsInFile(file)) {
      const { survey, stamps } = alert;
      all.push({
        ...alert,
        ...stages[survey].classify(alert, panelsOf(stamps, stamps, surveyNamed(survey).layout)),
      });
    }
  return all;
}

function expectCurrent(all) {
  expect(all.length).toBeGreaterThan(5);
  for (const reasons of all.flatMap((one) => ALERT_CLASSES.map((name) => one.reasons(name)))) {
    expect(reasons.join("; ")).not.toMatch(MEASURED);
    expect(currentReasons(reasons)).toEqual(reasons);
  }
}

describe("reasons quote nothing that a target measures, and need no migration", () => {
  it.each([undefined, join(FIXTURE, "rubin-classifier.json")])(
    "with Rubin's classifier %#",
    async (classifier) => {
      const stages = { ...STAGES, rubin: firstStageFor("rubin", { classifier }) };
      expectCurrent(await classified(join(FIXTURE, "packets/*"), stages));
    },
  );

  it.skipIf(!hasRealData)("on real alerts", async () => {
    expectCurrent(await classified([realData("ztf/packets/*"), realData("lsst/packets/*")]));
  });
});

describe("released reasons", () => {
  it("come to what today's first stage says of the same alerts", async () => {
    const { shortlist } = JSON.parse(readFileSync(join(FIXTURE, "merged/shortlist.json"), "utf8"));
    const today = await classified(join(FIXTURE, "packets/*"));
    expect(shortlist.flatMap(({ reasons }) => reasons).join()).toMatch(MEASURED);
    for (const { candid, reasons } of shortlist)
      expect(currentReasons(reasons)).toEqual(today.find((one) => one.candid === candid).reasons("SN"));
  });

  it.each([
    [["against: 1,204 detections over 5.8 years"], ["against: its record of detections"]],
    [["a smooth change of 0.4 mag, rising 0.11 mag a day"], ["a smooth light curve"]],
    [["900 nJy in the reference, now fainter"], ["900 nJy in the reference, fainter than the reference"]],
    [
      ["it has been detected 4 times at this position", "its detections span 3.0 days"],
      ["it has stayed in one place"],
    ],
    [["the reference's -200 nJy is within the noise"], ["the reference has only -200 nJy at this position"]],
    [["against: a known asteroid 1.0″ away"], ["against: a known asteroid 1.0″ away"]],
  ])("%j become %j", (stored, current) => {
    expect(currentReasons(stored)).toEqual(current);
  });
});

describe("Rubin's rules weigh the packet's own errors", () => {
  const NEW = { psfFlux: 5000, sigmapsf: 0.1, scienceFlux: 5000, ndethist: 3, deltajd: 400 };

  it.each([
    [30, 20, "SN", "the reference's 30 ± 20 nJy is within the noise"],
    [700, 280, "SN", "the reference's 700 ± 280 nJy is within the noise"],
    [300, 14, "SN", "the reference has only 300 ± 14 nJy at this position"],
    [-200, 20, "SN", "the reference has a hole of -200 ± 20 nJy"],
    [-4000, 20, "bogus", "the reference has a hole of -4000 ± 20 nJy, which makes most of the change"],
    [-200, undefined, "SN", "the reference has only -200 nJy at this position"],
  ])("a template of %i ± %s nJy", (templateFlux, templateFluxErr, predicted, reason) => {
    const alert = {
      metadata: { ...NEW, templateFlux },
      details: { fields: { templateFluxErr }, lightCurve: [] },
    };
    const { probabilities, reasons } = STAGES.rubin.classify(alert, null);
    expect(likeliest(probabilities)).toBe(predicted);
    expect(reasons(predicted)).toEqual(
      predicted === "SN" ? [reason, "it has stayed in one place"] : [reason],
    );
  });

  it.skipIf(!hasRealData)("and do not call a source a galaxy under a change too faint to tell", async () => {
    const [doubtful] = await classified(realData("lsst/packets/*170112052965671004*"));
    expect(doubtful.reasons("SN")).toEqual([
      expect.any(String),
      expect.stringContaining("too faint to tell"),
    ]);
  });
});
