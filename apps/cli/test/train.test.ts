import { readFileSync } from "node:fs";
import { SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

it("trains a classifier, prints its held-out figures, and keeps it from a second training", async () => {
  const { aab, json, path } = workspace({});
  const { stdout } = await aab("train", SIMULATED_SET, SIMULATED_SET, "--out", "models/first.json");
  expect(stdout).toMatch(/trained on 50 simulated alerts.*50 alerts that another dataset also has/s);
  expect(stdout).toMatch(/object +50 +[\d.]+% \([\d.]+–[\d.]+\)/);

  const first = readFileSync(path("models/first.json"), "utf8");
  const again = ["train", SIMULATED_SET, "--out", "models/first.json"];
  expectCleanFailure(await aab(again), /holds a classifier already.*--replace/);
  expect(await json(again, "--replace")).toMatchObject({ alerts: 50, datasets: [{ byNight: null }] });
  expect(readFileSync(path("models/first.json"), "utf8")).toBe(first);
});

it("calls a classifier's run trained, and never a set of rules", async () => {
  const { aab, json } = workspace({});
  await json("train", SIMULATED_SET, "--prompt-only", "--out", "shown.json");
  await json("dataset", "simulate", "--count", "5", "--seed", "77", "--out", "other");
  const { stdout } = await aab("run", "--dataset", "other", "--model", "classifier/shown.json");
  expect(stdout).toContain("trained on the labels of other objects");
  expect(stdout).not.toContain("fixed rules");
});
