import { readFileSync } from "node:fs";
import { ALERT_CLASSES } from "@aab/core";
import { sha256 } from "@aab/files";
import { folderContents, hasRealData, realData, Scratch, startBrokerServer } from "@aab/testkit";
import { container, packet } from "@aab/testkit/packets";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { importDataset, openDataset } from "../src/index.ts";
import { alerceDataset, readObjectList } from "../src/remote/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

let serial = 0;
function detection(oid, mjd, { candidate, ...more } = {}) {
  const record = packet(++serial, {
    objectId: oid,
    candidate: { jd: mjd + 2400000.5, ...candidate },
    ...more,
  });
  return { candid: String(record.candidate.candid), mjd, packet: container([record], { codec: "snappy" }) };
}
function object(oid, name, night, probability = 0.9, changes = {}) {
  return {
    oid,
    verdicts: [{ class: name, probability }],
    detections: [detection(oid, night + 0.25, changes), detection(oid, night + 40.25)],
  };
}
/** Two objects of each class on each of three nights, and very probable asteroids on a night of their own. */
const sky = () => [
  ...[60000, 60001, 60002].flatMap((night) =>
    ALERT_CLASSES.flatMap((name) =>
      [0, 1].map((copy) => object(`${name}${night}-${copy}`, name, night, 0.9 - copy / 20)),
    ),
  ),
  ...[0, 1, 2].map((copy) => object(`lonely${copy}`, "asteroid", 60005, 1)),
];

async function brokerOf(objects) {
  const server = await startBrokerServer(objects);
  onTestFinished(server.close);
  const build = (options) =>
    alerceDataset({
      out: scratch.path(),
      apiUrl: server.origin,
      avroUrl: server.origin,
      waitStepMs: 1,
      attempts: 3,
      since: 60000,
      until: 60010,
      perClass: 3,
      ...options,
    });
  return { server, build };
}
const oidsOf = ({ dataset }) => dataset.alerts.map(({ oid }) => oid);

describe("the default recipe", () => {
  it("takes each class's most probable first detections from the same nights, politely", async () => {
    const { server, build } = await brokerOf(sky());
    const { dataset } = await build();
    for (const name of ALERT_CLASSES) {
      const members = dataset.alerts.filter(({ label }) => label === name);
      expect(members.map(({ oid, metadata }) => [oid, metadata.firstmjd, metadata.deltajd])).toEqual(
        [60000, 60001, 60002].map((night) => [`${name}${night}-0`, night + 0.25, 0]),
      );
    }
    expect(server.mostAtOnce).toBeLessThanOrEqual(4);
  });

  it.each(["matched", "paper"])("keeps each label's probability, in the %s recipe", async (recipe) => {
    const objects = sky();
    const { dataset } = await (await brokerOf(objects)).build({ recipe, perClass: 4 });
    const listed = new Map(objects.map(({ oid, verdicts }) => [oid, verdicts[0].probability]));
    expect(dataset.alerts.map(({ probability }) => probability)).toEqual(
      dataset.alerts.map(({ oid }) => listed.get(oid)),
    );
  });

  it("keeps to --since and --until", async () => {
    const { dataset } = await (await brokerOf(sky())).build({ since: 60001, until: 60001, perClass: 2 });
    expect(new Set(dataset.alerts.map(({ metadata }) => metadata.firstmjd))).toEqual(new Set([60001.25]));
  });

  const best = (changes, name = "AGN") => object("best", name, 60000, 0.99, changes);
  it.each([
    [
      "first detection has no stamps",
      { ...best(), detections: [{ candid: "5", mjd: 60000.1 }, detection("best", 60000.2)] },
    ],
    [
      "lists an earlier detection",
      best({ prv_candidates: [{ jd: 2459990.5, fid: 1, isdiffpos: "t", magpsf: 20 }] }),
    ],
    [
      "versions of the classifier disagree",
      {
        ...best(),
        verdicts: [
          { class: "AGN", probability: 0.99 },
          { class: "VS", probability: 0.6 },
        ],
      },
    ],
    ["but it faded", best({ candidate: { isdiffpos: "f" } }, "SN")],
    ["but it faded", best({ candidate: { isdiffpos: "0" } }, "SN")],
    ["the broker sent the packet", best({ objectId: "another" })],
    ["no science cutout", best({ cutoutScience: null })],
    ["not a FITS file", best({ cutoutScience: { stampData: Buffer.from("{}") } })],
    ["not an Avro packet", best(), { body: { message: "sorry" } }],
    ["answered 404", best(), { status: 404, body: {} }],
    ["answered 502", best(), { status: 502, body: "<html>Bad Gateway</html>" }],
  ])("takes the next object when: %s", async (problem, flawed, response) => {
    const { server, build } = await brokerOf([flawed, ...sky()]);
    server.intercept = ({ searchParams }) => (searchParams.get("oid") === "best" ? response : undefined);
    const result = await build();
    expect(result.skipped).toEqual([{ where: "best", problem: expect.stringContaining(problem) }]);
    expect(oidsOf(result)).toHaveLength(15);
    expect(oidsOf(result)).not.toContain("best");
  });

  it("gives the same dataset when every route answers 502 once", async () => {
    const { server, build } = await brokerOf(sky());
    const clean = await build();
    const failed = new Set();
    server.intercept = ({ href }) =>
      failed.size < failed.add(href).size ? { status: 502, body: "<html>" } : undefined;
    expect(folderContents((await build()).dataset.dir)).toEqual(folderContents(clean.dataset.dir));
  });

  it("stops when the broker is down, and resumes without fetching a packet twice", async () => {
    const { server, build } = await brokerOf(sky());
    const clean = await build();
    const [out, served] = [scratch.path(), []];
    let down = true;
    server.intercept = ({ pathname, href }) => {
      if (down && served.length >= 7) return { status: 502, body: "" };
      if (pathname === "/get_avro") served.push(href);
    };
    await expect(build({ out })).rejects.toThrow("again");
    expect(() => openDataset(out)).toThrow("unfinished");
    down = false;
    await build({ out });
    expect(folderContents(out)).toEqual(folderContents(clean.dataset.dir));
    expect(served.slice(7)).not.toContain(served[0]);
  });

  it("says how many there are when there are too few", async () => {
    await expect((await brokerOf(sky())).build({ perClass: 7 })).rejects.toThrow(
      /only 6 usable alerts for each class.*`perClass`/,
    );
  });
});

it("the paper's recipe ignores dates, tries later packets, and dates from the whole history", async () => {
  const late = {
    ...object("late", "VS", 60000, 0.99),
    detections: [{ candid: "5", mjd: 59000.1 }, detection("late", 60000.1)],
  };
  const torn = {
    ...object("torn", "AGN", 60000, 0.99),
    verdicts: [
      { class: "AGN", probability: 0.99 },
      { class: "bogus", probability: 0.99 },
    ],
  };
  const result = await (await brokerOf([late, torn, ...sky()])).build({
    recipe: "paper",
    since: undefined,
    until: undefined,
  });
  expect(oidsOf(result)).toEqual(expect.arrayContaining(["lonely0", "lonely1", "lonely2", "torn"]));
  expect(oidsOf(result)).toHaveLength(15);
  expect(result.dataset.alerts.find(({ oid }) => oid === "late").metadata).toMatchObject({
    firstmjd: 59000.1,
    deltajd: 1000,
  });
});

describe("by object ID", () => {
  it.each([
    "ZTF18abc\nZTF19xyz\nZTF18abc\n",
    "# mine\r\nztf18ABC, ZTF19xyz # odd",
    "note,oid\nhm,ZTF18abc\n,ZTF19xyz",
  ])("reads the list %j", async (text) => {
    expect(await readObjectList(scratch.file("ids.txt", text))).toEqual(["ZTF18abc", "ZTF19xyz"]);
  });

  it.each(["matched", "paper"])(
    "keeps the probability of a label beyond doubt, in the %s recipe",
    async (recipe) => {
      const withVerdicts = (oid, ...verdicts) => ({
        ...object(oid, "SN", 60000),
        verdicts: verdicts.map(([name, probability]) => ({ class: name, probability })),
      });
      const { build } = await brokerOf([
        withVerdicts("agreed", ["AGN", 0.6], ["AGN", 0.7]),
        withVerdicts("torn", ["AGN", 0.6], ["VS", 0.7]),
      ]);
      const { dataset } = await build({ oids: ["agreed", "torn"], recipe });
      expect(dataset.alerts.map(({ probability }) => probability)).toEqual([0.7, undefined]);
    },
  );

  it("names what is not an ID", async () =>
    await expect(readObjectList(scratch.file("ids.txt", "ZTF18abc\n../x"))).rejects.toThrow('"../x"'));

  it.skipIf(!hasRealData)("gives real packets the montages and labels that importing them does", async () => {
    const { dataset: local } = await importDataset({
      path: realData("ztf/packets"),
      labels: realData("ztf/labels.csv"),
      out: scratch.path(),
    });
    const objects = local.alerts.map(({ id, oid, candid, label, metadata }) => ({
      oid,
      verdicts: label ? [{ class: label, probability: 0.9 }] : [],
      detections: [
        { candid, mjd: metadata.firstmjd, packet: readFileSync(realData("ztf/packets", `${id}.avro`)) },
      ],
    }));
    const { build } = await brokerOf(objects);
    const oids = [...objects.map(({ oid }) => oid), "ZTF00absent"];
    expect((await build({ oids, recipe: "paper" })).dataset.alerts.map(({ label }) => label)).toEqual(
      local.alerts.map(({ label }) => label),
    );

    const { dataset, skipped } = await build({ oids });
    const detectionsOf = (alert) =>
      local.details(alert).lightCurve.filter(({ kind }) => kind === "detection");
    const firsts = local.alerts.filter((alert) => detectionsOf(alert).length === 1);
    expect(dataset.alerts.map((alert) => [alert.metadata, sha256(dataset.montage(alert))])).toEqual(
      firsts.map((alert) => [
        { ...alert.metadata, firstmjd: alert.mjd, deltajd: 0 },
        sha256(local.montage(alert)),
      ]),
    );
    expect(skipped).toHaveLength(oids.length - firsts.length);
  });
});
