import { ALERT_CLASSES } from "@aab/core";
import { seededRandom } from "@aab/metrics";
import { ZTF } from "@aab/surveys";
import { expect, it } from "vitest";
import { foldsByObject } from "../src/audit/cross-validation.ts";
import { audit } from "../src/index.ts";

const random = seededRandom(7);
const noise = () => (random.next() >>> 0) / 2 ** 32;
const blank = Object.fromEntries(ZTF.fields.map(({ name }) => [name, null]));

function auditOf(count, alertFor, options) {
  const alerts = Array.from({ length: count }, (_, index) => {
    const {
      oid = `ZTF18x${index}`,
      label = ALERT_CLASSES[index % 5],
      ...fields
    } = alertFor(index % 5, index);
    return {
      id: `alert${index}`,
      oid,
      label,
      metadata: { ...blank, fwhm: noise(), firstmjd: 60000 + 300 * noise(), ...fields },
    };
  });
  return audit(
    {
      info: { name: "set", simulated: false, inputsHash: "i", labelsHash: "l" },
      alerts,
      montage: () => null,
    },
    options,
  );
}

it("finds a field that gives the label away, and says so in words and rules", () => {
  const result = auditOf(200, (kind) => ({ magpsf: 15 + kind + noise() / 2 }));
  expect([result.shortcuts.metadata.value, result.shortcuts.pixels, result.chance]).toEqual([1, null, 0.2]);
  expect(result.shortcuts.dates.value).toBeLessThan(0.3);
  expect(result.rules[0]).toEqual({
    when: expect.stringMatching(/^magpsf ≤ 15\.\d$/),
    label: "SN",
    alerts: 40,
    right: 40,
  });
  expect(result.findings.join(" ")).toMatch(/fields give the label away.*dates do not.*not on equal terms/);
});

it("names a class that comes from few nights and has its own IDs", () => {
  const result = auditOf(200, (kind, index) =>
    kind === 3 ? { oid: `ZTF26x${index}`, firstmjd: 61000.3 + (index % 2), sgmag1: -999 } : {},
  );
  expect(result.findings).toEqual(
    expect.arrayContaining([
      "All 40 asteroid alerts come from 2 nights.",
      "40 of 40 asteroid IDs begin ZTF26, against 0 of the other 160.",
    ]),
  );
  expect(result.missing).toContainEqual({ field: "sgmag1", absent: 160, unmeasured: 40 });
});

it("cannot learn an object's label from its other alerts", () => {
  const fields = Array.from({ length: 60 }, noise);
  const result = auditOf(300, (_, index) => ({
    oid: `ZTF18x${index % 60}`,
    fwhm: fields[index % 60],
    firstmjd: 60000,
  }));
  expect(result.shortcuts.metadata.value).toBeLessThan(0.4);
  expect(result.duplicates).toEqual({ objects: 240, fields: 240, montages: 0 });
});

it("keeps each alert's held-out predictions, unless the labels were shuffled", () => {
  const alertFor = (kind, index) => ({ magpsf: 15 + (index === 7 ? 0 : kind), fwhm: 2 });
  const { predictions, shortcuts } = auditOf(100, alertFor);
  expect(predictions.filter(({ label, metadata }) => label !== metadata)).toMatchObject([
    { id: "alert7", label: "VS", metadata: "SN" },
  ]);
  expect(predictions.filter(({ label, dates }) => label === dates)).toHaveLength(shortcuts.dates.k);
  expect(auditOf(100, alertFor, { shuffleLabels: true })).not.toHaveProperty("predictions");
});

it("counts an object as one case in its intervals", () => {
  const ofObject = (kind, index) => ({ oid: `ZTF18x${index % 60}`, fwhm: index % 60 < 10 ? 0 : kind });
  const { n, value, se } = auditOf(300, ofObject).shortcuts.metadata;
  expect([n, value > 0.5 && value < 1]).toEqual([300, true]);
  expect(se).toBeGreaterThan(2 * Math.sqrt((value * (1 - value)) / n));
});

it("deals each class evenly into the folds", () => {
  const rows = Array.from({ length: 50 }, (_, index) => ({
    oid: `o${index}`,
    label: ALERT_CLASSES[index % 5],
  }));
  const cells = Map.groupBy(
    foldsByObject(rows, seededRandom(1)),
    (fold, index) => `${fold} ${rows[index].label}`,
  );
  expect([...cells.values()].map(({ length }) => length)).toEqual(Array(25).fill(2));
});

it("refuses a set too small to split", () => expect(() => auditOf(9, () => ({}))).toThrow("at least 10"));
