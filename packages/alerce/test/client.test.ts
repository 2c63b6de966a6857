import { readFileSync } from "node:fs";
import { Downloader } from "@aab/download";
import { hasRealData, realData, startBrokerServer } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { AlerceClient, mostProbable, pagedLikeThePaper } from "../src/index.ts";

async function connect(objects, options) {
  const server = await startBrokerServer(objects);
  const downloader = new Downloader({ waitStepMs: 1 });
  onTestFinished(() => downloader.close().then(server.close));
  return {
    server,
    client: new AlerceClient(downloader, { apiUrl: server.origin, avroUrl: server.origin, ...options }),
  };
}

const object = (number, ...verdicts) => ({
  oid: `ZTF${number}`,
  verdicts: verdicts.map(([name, probability]) => ({ class: name, probability })),
  detections: [{ candid: "1", mjd: 60000.3 }],
});
const query = { class: "asteroid", minProbability: 0.8 };
const oidsOf = async (listing) => (await Array.fromAsync(listing)).map(({ oid }) => oid);

it("lists every one of many tied objects once, where paging loses some", async () => {
  const { client } = await connect(
    Array.from({ length: 1200 }, (_, number) => object(number, ["asteroid", 1])),
  );
  const oids = await oidsOf(mostProbable(client, query, 100));
  expect([oids.length, new Set(oids).size]).toEqual([1200, 1200]);
  expect((await oidsOf(pagedLikeThePaper(client, query))).length).toBeLessThan(1200);
});

it("orders by probability, and ties the same way whatever the broker's order", async () => {
  const tied = Array.from({ length: 12 }, (_, number) => object(number, ["asteroid", 0.9]));
  const { client } = await connect([
    ...tied,
    object("top", ["asteroid", 0.99], ["asteroid", 0.85]),
    object("low", ["asteroid", 0.5]),
  ]);
  const [first, second] = [
    await oidsOf(mostProbable(client, query, 5)),
    await oidsOf(mostProbable(client, query, 100)),
  ];
  expect([first[0], first.length]).toEqual(["ZTFtop", 13]);
  expect(second).toEqual(first);
});

it("gives each version's class, or one version's", async () => {
  const objects = [object(1, ["SN", 0.9], ["AGN", 0.9], ["SN", 0.8])];
  expect(await (await connect(objects)).client.stampClasses("ZTF1")).toEqual(["SN", "AGN"]);
  expect(await (await connect(objects, { classifierVersion: "v1" })).client.stampClasses("ZTF1")).toEqual([
    "AGN",
  ]);
});

it("refuses JSON in place of a packet", async () => {
  const { client, server } = await connect([]);
  server.intercept = () => ({ body: "null" });
  await expect(client.packet("ZTF1", "1")).rejects.toThrow("not an Avro packet");
});

it.skipIf(!hasRealData)("reads the broker's recorded replies", async () => {
  const { client, server } = await connect([]);
  server.intercept = ({ pathname }) => ({
    body: readFileSync(realData("alerce-http", `ztf_v1${pathname.replaceAll("/", "_")}.json`)),
  });
  expect((await client.object("ZTF18abcgqmz")).firstmjd).toBeCloseTo(58288.37787);
  expect((await client.detections("ZTF18abcgqmz")).map(({ candid }) => candid)).toEqual([
    "534377870115010099",
    "593191350115010084",
  ]);
});
