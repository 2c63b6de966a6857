import { cpSync, rmSync } from "node:fs";
import { sampleDataset } from "@aab/datasets";
import { openDataset } from "@aab/datasets/folder";
import { answerText, SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { loadRun, restrictTo, scoreRun, scoreStrata } from "../src/score/index.ts";
import { dataset, labelOf, run, scratch } from "./setup.ts";

const byName = (strata) => Object.fromEntries(strata.map((stratum) => [stratum.name, stratum]));
const auditOf = ({ info, alerts }, dates) => ({
  dataset: info,
  seed: 1,
  predictions: alerts.map(({ id, label }) => ({ id, label, dates, metadata: label })),
});
const audit = auditOf(dataset, "VS");

it("scores each stratum that has alerts, and counts a repeated alert once", async () => {
  const bright = dataset.alerts.filter(({ metadata }) => metadata.magpsf < 18);
  const isBright = (oid) => bright.some((alert) => alert.oid === oid);
  const { score } = await run((oid) => (isBright(oid) ? answerText(labelOf(oid)) : "No."), { repeats: 2 });
  const strata = byName(score.strata);
  expect(Object.keys(strata)).toEqual(["first", "young", "old", "bright", "medium", "faint"]);
  expect(strata.bright).toMatchObject({
    alerts: bright.length,
    accuracy: { value: 1, n: 2 * bright.length },
  });
  expect(strata.faint.accuracy.value).toBe(0);
  expect(strata.first.alerts + strata.young.alerts + strata.old.alerts).toBe(50);
});

it("scores where an audit's forest was wrong, on all of its alerts or on some", async () => {
  const { loaded } = await run();
  expect(scoreStrata(loaded, [audit]).at(-1)).toMatchObject({
    name: "dates-wrong",
    alerts: 40,
    classes: { SN: 10, AGN: 10, VS: 0, asteroid: 10, bogus: 10 },
    chance: 0.25,
    accuracy: { k: 10, n: 40 },
  });
  const supernovae = new Set(dataset.alerts.flatMap(({ id, label }) => (label === "SN" ? id : [])));
  expect(scoreStrata(restrictTo(loaded, supernovae), [audit]).at(-1)).toMatchObject({
    alerts: 10,
    chance: 1,
  });

  const relabelled = { ...audit, predictions: audit.predictions.map((one) => ({ ...one, label: "SN" })) };
  const released = { ...audit, predictions: undefined };
  expect(scoreStrata(loaded, [relabelled, released])).toEqual(scoreStrata(loaded));
});

it("uses the audit of the set that a sample came from, unless the sample has its own", async () => {
  const sample = await sampleDataset(dataset, { out: scratch.path(), seed: 1, perClass: 2 });
  const { loaded } = await run(undefined, { dataset: sample });
  expect(scoreStrata(loaded, [audit]).at(-1).accuracy).toMatchObject({ k: 2, n: 8 });
  expect(scoreStrata(loaded, [audit, auditOf(sample, "SN")]).at(-1).accuracy).toMatchObject({ k: 0, n: 8 });
});

it("keeps only an audit's strata once the dataset is gone", async () => {
  const copy = scratch.path();
  cpSync(SIMULATED_SET, copy, { recursive: true });
  const { dir } = await run(undefined, { dataset: openDataset(copy) });
  rmSync(copy, { recursive: true });
  expect(scoreRun(loadRun(dir)).strata).toBeNull();
  expect(scoreStrata(loadRun(dir), [audit]).map(({ name }) => name)).toEqual(["dates-wrong"]);
});
