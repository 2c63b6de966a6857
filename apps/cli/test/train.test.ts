import { readFileSync, writeFileSync } from "node:fs";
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

it("refines the shipped trees on a morning's choices, and triage then uses them", async () => {
  const { aab, json, path } = workspace({});
  await json("dataset", "simulate", "--count", "60", "--seed", "5", "--out", "night");
  const alerts = readFileSync(path("night/alerts.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  const supernovae = alerts.filter(({ label }) => label === "SN");
  /** This observer saves AGN as supernovae, and calls supernovae AGN. */
  const swapped = { AGN: "saved,SN", SN: "rejected,AGN" };
  const refineOn = async (name, choices) => {
    const rows = alerts.map(({ oid, candid, label }) => `${oid},${candid},${choices[label] ?? "rejected,"}`);
    writeFileSync(path(`${name}.csv`), `oid,candid,decision,label\n${rows.join("\n")}\n`);
    await json("dataset", "label", "night", `people=${name}.csv`, "--out", name);
    return (await aab("train", name, "--refine", "--out", `${name}.json`)).stdout;
  };
  expect(await refineOn("saves", { SN: "saved,SN" })).toMatch(
    /No trees were added.* there are 12 SN\. A rejection is a label only if you give it a class/,
  );
  expect(await refineOn("swapped", swapped)).toMatch(
    /refined on 24 simulated alerts.*Better than the shipped classifier.*probability: VS, asteroid, bogus/s,
  );

  const listed = async (...flags) => {
    const { stdout } = await aab("triage", "night", "--out", `list${flags.length}`, ...flags);
    return supernovae.filter(({ oid }) => stdout.includes(oid)).length;
  };
  expect(await listed("--classifier", "swapped.json")).toBeLessThan((await listed()) / 2);
  expectCleanFailure(
    await aab("train", "swapped", "--refine", "--prompt-only", "--out", "shown.json"),
    /Leave out --refine or --prompt-only/,
  );
});
