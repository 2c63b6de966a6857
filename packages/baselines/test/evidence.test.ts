import { ALERT_CLASSES } from "@aab/core";
import { fluxOfMagnitude, ZTF } from "@aab/surveys";
import { expect, it } from "vitest";
import { auditSchema } from "../src/audit/format.ts";
import { audit } from "../src/index.ts";

const T = 60000;
const seen = (day, magnitude, band = "g", sign = 1) => ({
  mjd: T + day,
  band,
  kind: "detection",
  flux: sign * fluxOfMagnitude(magnitude),
  error: 10,
});

const metadata = Object.fromEntries(ZTF.fields.map(({ name }) => [name, null]));
const alerts = Array.from({ length: 50 }, (_, at) => ({
  id: `o${at}`,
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
