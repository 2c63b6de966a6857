import { ALERT_CLASSES } from "@aab/core";
import { fluxOfMagnitude, ZTF } from "@aab/surveys";
import { expect, it } from "vitest";
import { auditSchema } from "../src/audit/format.ts";
import { audit, lightCurveFeatures } from "../src/index.ts";

const T = 60000;
const seen = (day, magnitude, band = "g", sign = 1) => ({
  mjd: T + day,
  band,
  kind: "detection",
  flux: sign * fluxOfMagnitude(magnitude),
  error: 10,
});
const limit = (day, magnitude) => ({
  mjd: T + day,
  band: "g",
  kind: "limit",
  limit: fluxOfMagnitude(magnitude),
});
const close = (value) => expect.closeTo(value, 3);

it("measures a light curve", () => {
  // In g, 10, 100 and 10 µJy.
  const lightCurve = [
    limit(-9, 20),
    limit(-7, 22.4),
    seen(-5, 21.4),
    seen(0, 18.9),
    seen(0.1, 19.4, "r"),
    limit(2, 20),
    seen(10, 21.4, "g", -1),
  ];
  expect(lightCurveFeatures({ lightCurve, alertMjd: T })).toEqual({
    detections: 4,
    nonDetections: 3,
    nights: 3,
    spanDays: 15,
    daysAfterAlert: 10,
    negativeShare: 0.25,
    signChanges: 1,
    peakMagnitude: close(18.9),
    riseDays: 5,
    amplitude: close(2.5),
    riseRate: close(0.5),
    fadeRate: close(0.25),
    roughness: close(10100 / (20600 / 9)),
    scatter: close(Math.sqrt(20600 / 9) / 10),
    colour: close(-0.5),
    daysSinceLimit: 2,
    magnitudesAboveLimit: close(1),
    detectedShare: 0.8,
  });
});

it.each([
  [[]],
  [[limit(-1, 20)]],
  [[seen(0, 19)]],
  [
    [
      { ...seen(-1, 19), kind: "forced", error: null },
      ...[0, 1, 2].map((day) => ({ ...seen(day, 19), error: null })),
    ],
  ],
])("gives a number or null for every feature of a bare curve: %#", (lightCurve) => {
  const values = Object.values(lightCurveFeatures({ lightCurve, alertMjd: T }));
  expect(values.filter((value) => value === null || Number.isFinite(value))).toHaveLength(18);
});

const metadata = Object.fromEntries(ZTF.fields.map(({ name }) => [name, null]));
const alerts = Array.from({ length: 50 }, (_, at) => ({
  oid: `o${at}`,
  label: ALERT_CLASSES[at % 5],
  kind: at % 5,
  metadata,
}));
const plain = {
  info: { name: "set", simulated: false, inputsHash: "i", labelsHash: "l" },
  alerts,
  montage: () => null,
};
/** The classes differ only after the alert, and in their types. */
const withEvidence = (gap) => ({
  ...plain,
  evidence: ({ horizon, allow }) => ({
    gap: () => gap,
    of: ({ kind, label }) => ({
      alertMjd: T,
      lightCurve: [seen(0, 19), ...(horizon > 0 ? [seen(1, 15 + kind)] : [])],
      matches: [{ catalogue: "C", distance: 1, values: allow.includes("types") ? { type: label } : {} }],
    }),
  }),
});

it("audits each kind of evidence as a run on the same terms would see it", () => {
  const [before, byDefault, opened] = [
    audit(plain),
    audit(withEvidence()),
    audit(withEvidence(), { horizon: 3, allow: ["types"] }),
  ];
  const figures = ({ shortcuts }) => [shortcuts.lightCurve?.value, shortcuts.catalogues?.value];
  expect([before, byDefault, opened].map(figures)).toEqual([
    [undefined, undefined],
    [0.2, 0.2],
    [1, 1],
  ]);
  expect(opened.shortcuts).toMatchObject(before.shortcuts);
  expect(auditSchema.parse(opened)).toEqual(opened);
  expect([before.evidence, opened.evidence]).toEqual([
    undefined,
    { horizon: 3, allow: ["types"], lightCurves: 50, matched: 50 },
  ]);
  expect(byDefault.findings.join()).toMatch(/curves up to the alert do not give.*open to a run do not give/);
  expect(opened.findings.join()).toMatch(
    /up to 3 days after the alert give the label away.*allowed \(types\), give/,
  );
});

it("audits the rest where some alerts were never looked up", () => {
  const { shortcuts, findings } = audit(withEvidence("Some lack it."));
  expect([shortcuts.lightCurve, findings]).toEqual([
    undefined,
    expect.arrayContaining(["The evidence was not audited. Some lack it."]),
  ]);
});
