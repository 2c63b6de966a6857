import { STANDARD_VARIANT } from "@aab/core";
import { RUBIN } from "@aab/surveys";
import { Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import {
  briefing,
  createPrompter,
  fieldDefinitions,
  promptText,
  readPromptFile,
  secondPassText,
} from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const alert = {
  oid: "170112044531449931",
  image: Uint8Array.of(1, 2, 3),
  metadata: {
    band: "y",
    psfFlux: -14212.25,
    firstmjd: 61000.25,
    magpsf: 21.01836,
    sigmapsf: 0.07,
    scienceFlux: 1593749.5,
    templateFlux: 1608229,
    fwhm: null,
    seeing: 1.25,
    extendedness: 0.02,
    psfchi2: 1.05,
    trailLength: 0.9,
    isDipole: "f",
    ndethist: 12,
    deltajd: 30.5,
  },
};
const promptIn = (variant = {}, more = {}) =>
  createPrompter({ survey: RUBIN, variant: { ...STANDARD_VARIANT, ...variant }, ...more }).promptFor(alert);
const wordsOf = ({ system, user }) => `${system}\n${user.at(-1).text}`;
const read = (text) => readPromptFile(scratch.file("p.txt", text), RUBIN);

it("has its own wording, with none of ZTF's", async () => {
  const prompt = promptIn();
  await expect(`${wordsOf(prompt)}\n`).toMatchFileSnapshot("__snapshots__/rubin.txt");
  expect(wordsOf(prompt)).not.toMatch(/ZTF|ncovhist|Pan-STARRS|-999|Object ID/);
  expect(prompt.shown).toMatchObject({ survey: "rubin", metadata: alert.metadata });
});

it("hides in each variant what ZTF's hides", () => {
  expect(wordsOf(promptIn({ blind: true }))).not.toMatch(/firstmjd|deltajd|Alert ID|170112/);
  expect(Object.keys(promptIn({ blind: true }).shown.metadata)).toHaveLength(13);
  expect(wordsOf(promptIn({ without: "metadata" }))).not.toMatch(/Flux|Part A|170112/);
  expect(wordsOf(promptIn({ without: "image" }))).not.toMatch(/panel|north/i);
  expect(promptIn({ confidence: true }).system).toContain('"P_correct"');
});

it("asks for five fields and six bands, in words and in the schema alike", () => {
  const { system, schema } = promptIn({ structured: true });
  const { properties, required } = schema.properties["Part A"];
  expect(required).toEqual(["filter_band", "subtraction_sign", "magpsf", "sigmapsf", "ndethist"]);
  expect(properties.filter_band.anyOf[0].enum.join("")).toBe("ugrizy");
  expect([.../"Part A": \{([^}]+)/.exec(system)[1].matchAll(/"(\w+)":/g)].map(([, key]) => key)).toEqual(
    required,
  );
});

it("shows the alert's ID again in a second pass", () => {
  const text = secondPassText(promptText({ survey: RUBIN }), STANDARD_VARIANT, {}, RUBIN);
  expect(createPrompter({ survey: RUBIN }, text).promptFor(alert, "{}").user[1].text).toMatch(
    /^Alert ID: 170112044531449931\n.*first answer:\n\{\}$/s,
  );
});

it("gives a user's template Rubin's slots, and names a field of another survey as such", () => {
  const own = read("=== user message ===\n{{oid}} {{band}} {{psfFlux}} {{magpsf}} {{sigmapsf}} {{ndethist}}");
  expect(promptIn({}, own).user[1].text).toBe("170112044531449931 y -14212.2 21.0184 0.07 12");
  expect(() => read("=== user message ===\n{{fields}} {{fid}}")).toThrow(
    /ZTF field.*Rubin's.*\{\{psfFlux\}\}/,
  );
  expect(() => read("=== user message ===\n{{band}} {{magpsf}} {{sigmapsf}} {{ndethist}}")).toThrow(
    "lacks {{psfFlux}},",
  );
});

it("tells people what it tells models", () => {
  expect(JSON.stringify(briefing(RUBIN).image)).toMatch(/North is up and east is left.*is dark/);
  const definitions = fieldDefinitions(RUBIN);
  expect(Object.keys(definitions)).toEqual(Object.keys(alert.metadata));
  expect(definitions.band).toBe("The filter; from blue to red they are u, g, r, i, z and y.");
});
