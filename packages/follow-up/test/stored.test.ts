import { join } from "node:path";
import { Scratch, SIMULATED_SET } from "@aab/testkit";
import { releasedNightsIn } from "@aab/testkit/nights";
import { shortlist } from "@aab/triage";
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
