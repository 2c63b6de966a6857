import { writeFileSync } from "node:fs";
import { RUBIN, ZTF } from "@aab/surveys";
import { Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { strataOf } from "../src/folder/strata.ts";
import { importDataset, openDataset, sampleDataset } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const namesOf = (dataset, id) => strataOf(dataset).flatMap(({ name, ids }) => (ids.has(id) ? name : []));
const placed = (metadata, more = {}, survey = ZTF) =>
  namesOf({ survey, alerts: [{ id: "one", metadata, ...more }] }, "one");
const fileOf = (text) => {
  const path = `${scratch.path()}.csv`;
  writeFileSync(path, text);
  return path;
};

it.each([
  [60000, "first"],
  [60000.0005, "young"],
  [60010, "young"],
  [60010.1, "old"],
  [59999, "age-unknown"],
])("takes the age at MJD %d from the alert's own time, whatever deltajd says", (mjd, age) =>
  expect(placed({ firstmjd: 60000, deltajd: 500 }, { mjd })[0]).toBe(age),
);

it("knows an age without the alert's time only if it is the only detection", () => {
  const ages = [{ deltajd: 0 }, { deltajd: 500, ndethist: 1 }, { deltajd: 500 }, { deltajd: 3 }, {}].map(
    (fields) => placed({ firstmjd: 60000, ...fields })[0],
  );
  expect(ages).toEqual(["first", "first", "age-unknown", "age-unknown", "age-unknown"]);
  expect(placed({ firstmjd: -999 }, { mjd: 60000 })[0]).toBe("age-unknown");
});

it("measures brightness from each survey's depth, and takes no sentinel for a magnitude", () => {
  const of = (survey, ...magnitudes) => magnitudes.map((magpsf) => placed({ magpsf }, {}, survey)[1]);
  expect(of(ZTF, 17.9, 18, 19.5)).toEqual(["bright", "medium", "faint"]);
  expect(of(RUBIN, 21.4, 21.5, 23)).toEqual(["bright", "medium", "faint"]);
  expect(of(ZTF, null, -999)).toEqual(["brightness-unknown", "brightness-unknown"]);
});

it("reads the age of the authors' alerts from their rounded candids, and gives them no mjd", async () => {
  const path = fileOf(
    "oid,firstmjd,deltajd,candid_used\nA,59048.41979169985,414,1.29441979171501e+18\nB,58704.4746,2325,1.02118416631501e+18\nC,58704.4746,2325,1.02E+18\n",
  );
  const { dataset } = await importDataset({ path, out: scratch.path() });
  expect(dataset.alerts.map(({ id, mjd }) => [namesOf(dataset, id)[0], mjd])).toEqual([
    ["first", undefined],
    ["old", undefined],
    ["age-unknown", undefined],
  ]);
});

const whole = openDataset(SIMULATED_SET);
const sample = (options, from = whole) => sampleDataset(from, { out: scratch.path(), seed: 1, ...options });
const idsOf = (alerts) => alerts.map(({ id }) => id).sort();

it("takes any stratum of a list and every list, and records them", async () => {
  const strata = [["young", "old"], ["bright"]];
  const drawn = await sample({ strata });
  const wanted = whole.alerts.filter(({ metadata }) => metadata.deltajd > 0 && metadata.magpsf < 18);
  expect(idsOf(drawn.alerts)).toEqual(idsOf(wanted));
  expect(drawn.info.source).toMatchObject({ kind: "sample", strata });
});

it("draws by class from the classes that the strata have", async () => {
  const labels = (await sample({ strata: [["old"]], perClass: 1 })).alerts.map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(["AGN", "VS"]));
  expect(labels).not.toContain("asteroid");
});

it("takes alerts that a list names by any of their IDs", async () => {
  const [a, b, c] = whole.alerts;
  const alerts = fileOf(`# mine\n${a.id}\n${b.oid.toLowerCase()}\n${c.candid}\n${a.oid}\n`);
  const drawn = await sample({ alerts });
  expect(idsOf(drawn.alerts)).toEqual(idsOf([a, b, c]));
  expect(alerts.endsWith(`/${drawn.info.source.list}`)).toBe(true);
  expect((await sample({ alerts, count: 2 })).alerts).toHaveLength(2);
  expect(idsOf((await sample({ alerts: fileOf(`candid\n${c.candid}\n`) })).alerts)).toEqual([c.id]);
});

/** Its dates' forest calls everything a supernova, and its fields' forest is never wrong. */
const audit = {
  dataset: whole.info,
  seed: 3,
  predictions: whole.alerts.map(({ id, label }) => ({ id, label, dates: "SN", metadata: label })),
};
const strata = [["dates-wrong"]];

it("takes the alerts that an audit's forest got wrong, also from a sample of the audited set", async () => {
  const hard = await sample({ strata, audit }, await sample({ perClass: 1 }));
  expect(hard.alerts.map(({ label }) => label).sort()).toEqual(["AGN", "VS", "asteroid", "bogus"]);
  expect(hard.info.source.audit).toEqual({
    name: whole.info.name,
    inputsHash: whole.info.inputsHash,
    seed: 3,
  });
});

it.each([
  [{ strata: [["dim"]] }, 'no stratum "dim". Choose from first,'],
  [{ strata: [["first"], ["old"]] }, "is in first and also old"],
  [{ strata: [["fields-wrong"]], audit }, "No alert"],
  [{ strata, audit, exclude: [whole] }, "is excluded"],
  [{ strata }, "Only an audit"],
  [{ audit, count: 1 }, "used only for the strata"],
  [{ strata, audit: { ...audit, predictions: undefined } }, "has no predictions"],
  [{ strata, audit: { ...audit, dataset: { name: "other", inputsHash: "x" } } }, "other alerts or labels"],
  [
    { strata, audit: { ...audit, predictions: audit.predictions.map((one) => ({ ...one, label: "VS" })) } },
    "other alerts or labels",
  ],
  [{ alerts: fileOf("ZTF18nothere\n") }, "lacks 1 ID of"],
  [{}, "Say how many"],
])("refuses a draw that it cannot make: %#", (options, message) =>
  expect(sample(options)).rejects.toThrow(message),
);
