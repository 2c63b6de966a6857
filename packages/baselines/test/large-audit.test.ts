import { ALERT_CLASSES } from "@aab/core";
import { seededRandom } from "@aab/metrics";
import { ZTF } from "@aab/surveys";
import { expect, it } from "vitest";
import { mostDrawsFor, rowsToMeasure } from "../src/audit/large-sets.ts";
import { designOf, growTree } from "../src/audit/tree.ts";
import { audit } from "../src/index.ts";

it("counts a row as often as it is given", () => {
  const design = designOf([{ x: 1 }, { x: 1 }, { x: 3 }], [0, 1, 2]);
  const rows = Uint32Array.from([0, 0, ...Array(20).fill(1), 2]);
  expect(growTree(design, rows, { maxDepth: 3 })).toEqual({
    column: 0,
    threshold: 2,
    atMost: { predicted: 1, size: 22, right: 20 },
    over: { predicted: 2, size: 1, right: 1 },
  });
});

it("bounds nothing up to 5,000 alerts, and draws no random number for it", () => {
  const random = seededRandom(1);
  expect([mostDrawsFor(5000), rowsToMeasure(5000, random).size]).toEqual([Infinity, 5000]);
  expect(random.next()).toBe(seededRandom(1).next());
  expect([mostDrawsFor(5001), rowsToMeasure(5001, random).size]).toEqual([4000, 5000]);
});

it("says what it bounded on a larger set, and still classifies every alert", () => {
  const blank = Object.fromEntries(ZTF.fields.map(({ name }) => [name, null]));
  const alerts = Array.from({ length: 5001 }, (_, index) => ({
    oid: `ZTF18x${index}`,
    label: ALERT_CLASSES[index % 2],
    metadata: { ...blank, magpsf: 15 + (index % 2) },
  }));
  const info = { name: "set", simulated: false, inputsHash: "i", labelsHash: "l" };
  const { shortcuts, findings } = audit({ info, alerts, montage: () => null });
  expect(shortcuts.metadata).toMatchObject({ k: 5001, n: 5001 });
  expect(findings.join()).toContain("each tree of a forest grew on at most 4000 drawn at random.");
});
