import { type AlertClass, CLASS_STAGES, RATIONALE_FIELDS } from "@aab/core";
import type { ZtfMetadata } from "@aab/surveys";
import { dark, type Light, montageOf, spot, sum } from "@aab/testkit/montages";
import { describe, expect, test } from "vitest";
import { createRulesProvider } from "../src/index.ts";

type Fields = Partial<Record<keyof ZtfMetadata, string | number>>;
interface Answer {
  "Part A": Record<string, unknown>;
  "Part B": Record<string, string | number>;
  "Part C": Record<string, string | number>;
}

const NEW_SOURCE: Fields = {
  fid: 2,
  isdiffpos: "t",
  firstmjd: 60000.2,
  magpsf: 19.25,
  sigmapsf: 0.11,
  fwhm: 2.2,
  classtar: 0.97,
  sgscore1: 0.9,
  distpsnr1: 14,
  chinr: 0.7,
  sharpnr: 0.01,
  ndethist: 1,
  ncovhist: 800,
  sgmag1: 19.7,
  srmag1: 19.5,
  nmtchps: 5,
  deltajd: 0,
};
const ON_STAR: Fields = { distpsnr1: 0.2, sgscore1: 0.99 };
const ON_NUCLEUS: Fields = { distpsnr1: 0.2, sgscore1: 0.01 };

const textOf = (metadata: Fields) => ({ metadata });

async function imageOf(before: Light, change: Light, sign = 1) {
  return { image: await montageOf(before, change, { sign }) };
}

function complete(parts: object[], confidence = false) {
  const shown = Object.assign({ metadata: {}, image: null, confidence }, ...parts);
  return createRulesProvider().complete({ system: "", user: [], shown }, new AbortController().signal);
}

async function ask(parts: object[], confidence?: boolean): Promise<Answer> {
  return JSON.parse((await complete(parts, confidence)).text);
}

function expectRuling(answer: Answer, rule: string, predicted: AlertClass): void {
  expect(answer["Part B"].leading_interpretation_and_support).toContain(`The rule "${rule}"`);
  expect(answer["Part C"]).toEqual(CLASS_STAGES[predicted]);
  expect(JSON.stringify(answer)).not.toMatch(/NaN|Infinity|undefined/);
}

describe("from the fields alone", () => {
  test.each<[string, AlertClass, Fields]>([
    ["passer-by", "asteroid", {}],
    ["passer-by", "asteroid", { distpsnr1: -999, sgscore1: -999, sgmag1: -999, srmag1: -999 }],
    ["passer-by", "asteroid", { distpsnr1: 3 }],
    ["nothing to fade", "bogus", { isdiffpos: "f" }],
    ["nothing to fade", "bogus", { isdiffpos: "0" }],
    ["wrong shape", "bogus", { fwhm: 0.9 }],
    ["wrong shape", "bogus", { fwhm: 9 }],
    ["wrong shape", "bogus", { classtar: 0.05 }],
    ["wrong shape", "bogus", { magpsf: 16, sigmapsf: 0.18 }],
    ["glare", "bogus", { distpsnr1: 5, srmag1: 12 }],
    ["Galactic star", "VS", { ...ON_STAR, sgmag1: 14.2, srmag1: 14 }],
    ["Galactic star", "VS", { ...ON_STAR, sgmag1: -999, srmag1: -999, simag1: 13 }],
    ["Galactic star", "VS", { ...ON_STAR, sgmag1: 20.8 }],
    ["Galactic star", "VS", { ...ON_STAR, nmtchps: 70 }],
    ["quasar", "AGN", ON_STAR],
    ["quasar", "AGN", { ...ON_STAR, sgscore1: 0.5 }],
    ["active nucleus", "AGN", { ...ON_NUCLEUS, isdiffpos: "f" }],
    ["active nucleus", "AGN", { ...ON_NUCLEUS, ndethist: 80 }],
    ["host galaxy", "SN", ON_NUCLEUS],
    ["host galaxy", "SN", { ...ON_NUCLEUS, sgscore1: 0.5, sharpnr: 0.4 }],
    ["host galaxy", "SN", { distpsnr1: 3, sgscore1: 0.01, ndethist: 80 }],
    ["hostless transient", "SN", { ndethist: 6 }],
    ["hostless transient", "SN", { ndethist: 2, deltajd: 3 }],
  ])("%s gives %s for %o", async (rule, predicted, fields) => {
    expectRuling(await ask([textOf({ ...NEW_SOURCE, ...fields })]), rule, predicted);
  });
});

const streak: Light = (x, y) => 6 * Math.exp(-((y - x / 2) ** 2) / 2);
const hotPixel: Light = (x, y) => (x === 0 && y === 0 ? 30 : 0);
const maskedBeside: Light = (x, y) => (x > 2 && x < 20 && Math.abs(y) < 8 ? Number.NaN : spot(10)(x, y));
const galaxy = spot(8, { x: 3, wide: 4, tall: 2 });

describe("from the pixels alone", () => {
  test.each<[string, AlertClass, Light, Light, number?]>([
    ["passer-by", "asteroid", dark, spot(10)],
    ["line", "bogus", dark, streak],
    ["bad pixels", "bogus", dark, maskedBeside],
    ["bad pixels", "bogus", dark, spot(-10), -1],
    ["dipole", "bogus", spot(300, { x: -1 }), sum(spot(40), spot(-40, { x: -2 }))],
    ["wrong shape", "bogus", dark, hotPixel],
    ["wrong shape", "bogus", dark, spot(10, { wide: 4, tall: 0.5 })],
    ["Galactic star", "VS", spot(3000), spot(300)],
    ["quasar", "AGN", spot(12), spot(6)],
    ["host galaxy", "SN", galaxy, spot(10)],
  ])("%s gives %s (%#)", async (rule, predicted, before, change, sign) => {
    expectRuling(await ask([await imageOf(before, change, sign), textOf({})]), rule, predicted);
  });
});

test("the same fields get three classes from three images", async () => {
  const text = textOf(NEW_SOURCE);
  expectRuling(await ask([await imageOf(dark, spot(10)), text]), "passer-by", "asteroid");
  expectRuling(await ask([await imageOf(dark, streak), text]), "line", "bogus");
  expectRuling(await ask([await imageOf(galaxy, spot(10)), text]), "host galaxy", "SN");
});

test("a catalogued galaxy is no host if its light does not reach the candidate", async () => {
  const text = textOf({ ...NEW_SOURCE, distpsnr1: 4.5, sgscore1: 0.01 });
  expectRuling(await ask([text]), "host galaxy", "SN");
  expectRuling(await ask([await imageOf(spot(2, { x: 4.5 }), spot(10)), text]), "passer-by", "asteroid");
});

describe("the reply", () => {
  test("restates Part A, with null for what is absent", async () => {
    const answer = await ask([textOf({ fid: 1, isdiffpos: "0", magpsf: 19.25, sigmapsf: null })]);
    expect(answer["Part A"]).toEqual({
      filter_band: "g",
      subtraction_sign: "negative",
      magpsf: 19.25,
      sigmapsf: null,
      ndethist: null,
      ncovhist: null,
    });
  });

  test("commits to a class when shown nothing", async () => {
    expectRuling(await ask([]), "commonest class", "VS");
  });

  test("is only text, and knows neither the date nor a seventh digit", async () => {
    const plain = await complete([textOf(NEW_SOURCE)]);
    expect(await complete([textOf({ ...NEW_SOURCE, firstmjd: 58300, magpsf: 19.2500001 })])).toEqual(plain);
    expect(Object.keys(plain)).toEqual(["text"]);
  });

  test("scores itself higher, and is surer, with more evidence", async () => {
    const text = textOf({ ...NEW_SOURCE, distpsnr1: 3, sgscore1: 0.01 });
    const prompts = [[textOf({})], [text], [await imageOf(galaxy, spot(10)), text]];
    const answers = await Promise.all(prompts.map((user) => ask(user, true)));
    const series = [
      ...RATIONALE_FIELDS.map((field) =>
        answers.map((answer) => Number(answer["Part B"][`self_score_${field}`])),
      ),
      answers.map((answer) => 5 * Number(answer["Part C"].P_correct)),
    ];
    for (const values of series) {
      expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
      expect(values.every((value) => value >= 0 && value <= 5)).toBe(true);
    }
  });

  test("is a request failure when the montage is unreadable", async () => {
    const user = [{ image: Uint8Array.of(1, 2, 3) }, textOf(NEW_SOURCE)];
    await expect(complete(user)).rejects.toMatchObject({ name: "ProviderError", kind: "request" });
  });
});
