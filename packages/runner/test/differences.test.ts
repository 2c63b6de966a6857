import { expect, it } from "vitest";
import { differences, existingRun } from "../src/index.ts";
import { askWith, description, withTurns } from "./setup.ts";

const { variant } = withTurns(3);
const using = (changes) => ({
  ...description,
  variant: { ...variant, evidence: { ...variant.evidence, ...changes } },
});

it.each([
  [using({}), []],
  [using({ hash: "enriched" }), ["evidence"]],
  [using({ hash: "enriched", horizon: 5 }), ["variant"]],
  [{ ...using({}), inputsHash: "other", sourceHash: "other" }, ["inputsHash", "sourceHash"]],
])("names the parts in which two runs differ: %#", (other, parts) => {
  expect(differences(using({}), other)).toEqual(parts);
});

it("puts those parts in words where it refuses a folder", async () => {
  const { dir } = await askWith(() => undefined, { settings: using({}) });
  expect(() => existingRun(dir, { ...using({ hash: "enriched" }), inputsHash: "other" })).toThrow(
    "with another state of the dataset's evidence and dataset.",
  );
});
