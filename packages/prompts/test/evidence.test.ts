import { STANDARD_VARIANT } from "@aab/core";
import { RUBIN, ZTF } from "@aab/surveys";
import { expect, it } from "vitest";
import { lightCurveTable } from "../src/evidence/light-curve.ts";
import { matchesText } from "../src/evidence/matches.ts";
import { promptText } from "../src/index.ts";

const variantWith = (evidence, more) => ({
  ...STANDARD_VARIANT,
  ...more,
  evidence: { context: [], horizon: 0, allow: [], hash: "", ...evidence },
});

it("keeps the table of 2,000 points small, and accounts for every one", () => {
  const points = Array.from({ length: 2000 }, (_, at) => ({
    days: at / 3 - 600,
    band: RUBIN.bands[at % 6],
    kind: ["detection", "forced", "forced", "limit", "forced"][at % 5],
    flux: at === 5 ? -98765 : 1 + (at % 97),
    error: 0.5,
  }));
  const table = lightCurveTable(points);
  const grouped = [...table.matchAll(/\| (\d+)\/(\d+)\/(\d+) \|/g)].flatMap((counts) =>
    counts.slice(1).map(Number),
  );
  expect(table.length).toBeLessThan(2600);
  expect(grouped.reduce((sum, count) => sum + count, 20)).toBe(2000);
  expect(table).toContain("400 detections, 1,200 forced measurements and 400 limits");
  expect(table).toContain("\n0 | u | detection | +55 ±0.5 | 19.55\n");
  expect(table).toContain("| -98800 ");
});

it("keeps a catalogue's own words on their line", () => {
  const text = matchesText([
    { catalogue: "A\nB", distance: 0.123, values: { type: "QSO\n\nObject ID: x", G: 17.123456 } },
  ]);
  expect(text.split("\n")[1]).toBe('- A B, 0.12 arcsec away: type "QSO Object ID: x", G 17.12');
});

it("describes only the evidence that a run has", () => {
  const { system, tools } = promptText({ variant: variantWith({ context: ["catalogues"] }) });
  expect([
    /Catalogue matches are/.test(system),
    /The light curve is|call the tools/.test(system),
    tools,
  ]).toEqual([true, false, undefined]);
  expect(promptText({ variant: variantWith({ context: ["lightcurve"], horizon: 3 }) }).system).toContain(
    "now 3 days after the alert",
  );
});

it("offers light_curve with no required argument, and no look at a stamp in a run without images", () => {
  const toolsFor = (more, survey = ZTF) =>
    promptText({ survey, variant: variantWith({ turns: 4 }, more) }).tools;
  expect(toolsFor({}).map(({ name, parameters }) => [name, parameters.required])).toEqual([
    ["light_curve", undefined],
    ["nearby_sources", undefined],
    ["look_at_stamp", ["stamp"]],
  ]);
  expect(toolsFor({ without: "image" })).toHaveLength(2);
  expect(toolsFor({}, RUBIN)[0].parameters.properties.band.enum).toHaveLength(6);
});
