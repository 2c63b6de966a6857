import { globSync } from "node:fs";
import { hasRealData, realData } from "@aab/testkit";
import { expect, it } from "vitest";
import { surveyNamed } from "../src/index.ts";
import { glancesInFile } from "../src/packets/index.ts";

/** Each mark and reading among some signs, by its path, as a test of whether an alert has it. */
function testsIn(sign, path) {
  if (sign === null) return [];
  if (typeof sign === "function") return [[path, sign]];
  if ("of" in sign) return [[path, (alert) => Number.isFinite(sign.of(alert))]];
  return Object.entries(sign).flatMap(([key, inner]) => testsIn(inner, `${path}.${key}`));
}

it.skipIf(!hasRealData).each([
  ["ztf", ["ztf/packets/*"]],
  ["rubin", ["lsst/packets/*", "field/glint.avro"]],
])("every sign that %s states is in some real packet, so none is misspelt", async (name, patterns) => {
  let unseen = testsIn(surveyNamed(name).signs, "signs");
  expect(unseen.length).toBeGreaterThan(4);
  for (const file of globSync(patterns.map((pattern) => realData(pattern))))
    for await (const { alert } of glancesInFile(file)) unseen = unseen.filter(([, isIn]) => !isIn(alert));
  expect(unseen.map(([path]) => path)).toEqual([]);
});
