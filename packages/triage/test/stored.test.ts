import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { shortlist, triage } from "../src/index.ts";
import { openTargets } from "../src/take-away/index.ts";
import { decisionsIn, fileOf, PACKETS, scratch } from "./night.ts";

const stored = (name) => join(SIMULATED_SET, "../format-1-triage", name);

it("a stored night gives the same list, fates and paid opinions", async () => {
  const out = scratch.path();
  cpSync(stored("night"), out, { recursive: true });
  const { shortlist: targets, funnel, model } = JSON.parse(readFileSync(join(out, "shortlist.json"), "utf8"));
  expect(targets[0].opinion.class).toBe("SN");
  expect(await shortlist({ dirs: [out], out, top: 2 })).toMatchObject({ shortlist: targets, funnel, model });
  expect(decisionsIn(out)).toEqual(decisionsIn(stored("night")));
});

it("stored choices open", async () => {
  const { targets } = await openTargets(stored("night"), { scanned: [stored("choices.csv")] });
  expect(targets).toMatchObject([{ simulated: true, choice: { label: "SN", note: "Still rising" } }]);
});

it("a stored classifier screens a night", async () => {
  const [sources, classifier] = [[fileOf(PACKETS.slice(0, 30))], stored("classifier.json")];
  const result = await triage({ sources, out: scratch.path(), classifier });
  expect([result.complete, result.firstStage[0]]).toEqual([true, expect.stringMatching(/simulated/i)]);
});
