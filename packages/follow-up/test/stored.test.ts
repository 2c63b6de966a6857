import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Scratch, SIMULATED_SET } from "@aab/testkit";
import { releasedNightsIn } from "@aab/testkit/nights";
import { shortlist, triage } from "@aab/triage";
import { afterAll, expect, it } from "vitest";
import { openTargets } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);
const stored = (name) => join(SIMULATED_SET, "../format-1-triage", name);

it("stored choices open", async () => {
  const { targets } = await openTargets(stored("night"), { scanned: [stored("choices.csv")] });
  expect(targets).toMatchObject([{ simulated: true, choice: { label: "SN", note: "Still rising" } }]);
});

it("the choices open, with their notes", async () => {
  const path = releasedNightsIn(scratch);
  const { targets } = await openTargets(path("merged"), { scanned: [path("choices.csv")] });
  expect(targets).toMatchObject([
    { choice: { label: "SN", note: 'Rising, and "blue"\nAsk for a spectrum' } },
  ]);
});

it("a saved target that scanning has taken off the list is still whole", async () => {
  const out = releasedNightsIn(scratch)("merged");
  const [a, b, c] = (await shortlist({ dirs: [out], out })).shortlist;
  const scanned = [
    scratch.file("choices.csv", `oid,decision\n${a.oid},saved\n${b.oid},rejected\n${c.oid},saved\n`),
  ];
  await shortlist({ dirs: [out], out, scanned });
  const { targets } = await openTargets(out, { scanned });
  expect(targets.map(({ listed }) => listed)).toEqual(
    [a, c].map((target) => ({
      ...target,
      rank: null,
      standing: expect.stringMatching(/^scanned/),
      ranks: {},
      standings: {},
    })),
  );
});

it("a saved target beyond the end of a merged list is whole, through a link to its folder", async () => {
  const [worker, out, link] = [scratch.path(), scratch.path(), join(scratch.dir(), "elsewhere", "latest")];
  const [, { oid, lightCurve }] = (await triage({ sources: ["simulated"], out: worker, top: 2 })).shortlist;
  await shortlist({ dirs: [worker], out, top: 1 });
  mkdirSync(dirname(link));
  symlinkSync(out, link);
  const scanned = [scratch.file("choices.csv", `oid,decision\n${oid},saved\n`)];
  expect(await openTargets(link, { scanned })).toMatchObject({
    targets: [{ oid, listed: { rank: null, lightCurve } }],
    unplaced: [],
  });
});
