import { readFileSync } from "node:fs";
import { ALERT_CLASSES } from "@aab/core";
import { seededRandom } from "@aab/metrics";
import { RUBIN, ZTF } from "@aab/surveys";
import { Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { firstStageFor } from "../src/first-stage.ts";
import { byNight } from "../src/train/held-out.ts";
import { saveClassifier, train } from "../src/train/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const random = seededRandom(3);
const noise = () => (random.next() >>> 0) / 2 ** 32;

/** Alerts of SN and AGN in turn, with no pixels. */
function setOf(name, count, alertFor = () => ({}), survey = ZTF) {
  const alerts = Array.from({ length: count }, (_, at) => {
    const {
      oid = `${name}${at}`,
      label = ALERT_CLASSES[at % 2],
      mjd = 60000.3 + (at % 7),
      ...fields
    } = alertFor(at % 2, at);
    const metadata = { fwhm: noise(), ...fields };
    return { id: `${oid}_${at}`, oid, candid: String(at), label, mjd, metadata, montage: null };
  });
  return { info: { name, simulated: false }, survey, alerts, details: () => undefined };
}
const telling = (kind) => ({ magpsf: 17 + 2 * kind + noise() });
const plain = setOf("plain", 40, telling);
const { classifier, training } = train([plain]);
const accuracy = (set, split) => train([set]).training.datasets[0][split].classifier;

it("learns what tells the classes apart, and keeps only hashes of the objects", () => {
  const path = scratch.path();
  saveClassifier(path, classifier);
  const stage = firstStageFor("ztf", { classifier: path });
  const { probabilities, reasons } = stage.classify({ metadata: { magpsf: 17.4, fwhm: 0.5 } }, null);
  expect(training.datasets[0].byObject.classifier).toMatchObject({ k: 40, n: 40 });
  expect([probabilities.SN > 0.9, probabilities.VS, reasons("SN")]).toEqual([true, 0, ["magnitude 17.4"]]);
  expect(["plain3", "plain40"].map(stage.wasTrainedOn)).toEqual([true, false]);
  expect(readFileSync(path, "utf8")).not.toContain("plain3");
  expect(() => firstStageFor("ztf", { classifier: path, classMix: { SN: 1, VS: 1 } })).toThrow(
    /no such alert/,
  );
});

it("gains nothing from an object's other alerts, and counts objects in its intervals", () => {
  const marks = Array.from({ length: 40 }, noise);
  const repeated = setOf("one", 200, (_, at) => ({ oid: `o${at % 40}`, fwhm: marks[at % 40] }));
  const { value, ci95 } = accuracy(repeated, "byObject");
  expect(value).toBeLessThan(0.7);
  expect(ci95[1] - ci95[0]).toBeGreaterThan(0.25);
});

it("shows by night what held-out objects hide", () => {
  // Each night has one class, and a seeing of its own.
  const nightly = setOf("nights", 100, (_, at) => ({ mjd: 60000.3 + (at % 10), fwhm: at % 10 }));
  const [{ byObject, byNight }] = train([nightly]).training.datasets;
  expect(byObject.classifier.value).toBeGreaterThan(0.9);
  expect(byNight.classifier.value).toBeLessThan(0.4);
});

it("keeps a night whole, and gives no figure for a single one", () => {
  const [first, second, third] = byNight([1, 1, 2].map((night) => ({ night, simulated: false })));
  expect([first === second, first === third]).toEqual([true, false]);
  // Rubin's night runs through 0 h UTC.
  const oneNight = setOf("rubin", 20, (_, at) => ({ mjd: 61000.97 + at / 100 }), RUBIN);
  expect(train([oneNight]).training.datasets[0].byNight).toBeNull();
});

it("cannot learn a class from a field's absence", () => {
  const sparse = setOf("sparse", 120, (kind) => ({ classtar: kind ? null : noise() }));
  expect(accuracy(sparse, "byObject").value).toBeLessThan(0.65);
});

it("counts an alert once, names conflicts, and does not depend on the datasets' order", () => {
  const [disputed, ...same] = plain.alerts.slice(0, 5);
  const rare = setOf("rare", 3, () => ({ label: "VS" })).alerts;
  const other = {
    ...plain,
    info: { name: "other", simulated: false },
    alerts: [{ ...disputed, label: "AGN" }, ...same, ...rare],
  };
  const [one, two] = [train([plain, other]), train([other, plain])];
  expect(one).toEqual(two);
  expect(one.training).toMatchObject({
    alerts: 39,
    leftOut: { repeated: 4, rare: [{ label: "VS", objects: 3 }] },
  });
  expect(one.training.leftOut.conflicts).toEqual([
    {
      oid: "plain0",
      labels: [
        { label: "AGN", dataset: "other" },
        { label: "SN", dataset: "plain" },
      ],
    },
  ]);
  expect(train([plain], { seed: 2 }).training.hash).not.toBe(training.hash);
});

it("refuses too few labels, and two surveys", () => {
  expect(() => train([setOf("few", 19)])).toThrow(/at least 10 .* 10 SN, 9 AGN/);
  expect(() => train([setOf("none", 30, () => ({ label: null }))])).toThrow(/there are none/);
  expect(() => train([plain, setOf("south", 30, telling, RUBIN)])).toThrow(/a classifier for each survey/);
});

it("replaces only a classifier, and only when asked", () => {
  const [notes, path] = [scratch.file("notes.json", "{}"), scratch.path()];
  expect(() => saveClassifier(notes, classifier, true)).toThrow(/no classifier/);
  saveClassifier(path, classifier);
  expect(() => saveClassifier(path, { ...classifier, seed: 9 })).toThrow(/`replace`/);
  saveClassifier(path, { ...classifier, seed: 9 }, true);
  expect([readFileSync(notes, "utf8"), JSON.parse(readFileSync(path, "utf8")).seed]).toEqual(["{}", 9]);
});
