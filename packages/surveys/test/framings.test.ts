import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { hasRealData, realData, Scratch, serve } from "@aab/testkit";
import {
  asJson,
  confluentMessage,
  container,
  encodeLong,
  packet,
  schemaOf,
  tarOf,
} from "@aab/testkit/packets";
import { parquetWriteBuffer } from "hyparquet-writer";
import { afterAll, describe, expect, it } from "vitest";
import { alertFromPacket } from "../src/index.ts";
import { packetsIn, packetsInFile, schemasAt } from "../src/packets/index.ts";
import { parquetOf } from "./parquet.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const inChunks = (content, size) => {
  const bytes = Buffer.from(content);
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
};
const read = (content, options) => Array.fromAsync(packetsIn(inChunks(content, 777), "file", options));
const readFile = (path, options) => Array.fromAsync(packetsInFile(path, options));
const problemsIn = (found) => found.flatMap(({ problem }) => problem ?? []);

const packets = [packet(1), packet(2)];
const expected = asJson(packets.map(alertFromPacket));
const [one, two] = packets.map((record) => container([record]));
const messages = packets.map((record) => confluentMessage(42, record));

function folderWith(name, content) {
  return schemasAt(join(scratch.file(name, content), ".."));
}

/** Avro's own JSON form: each union's value under its branch's name, and bytes as Latin-1. */
function avroJson({ candidate, prv_candidates, objectId, ...cutouts }) {
  const wrapped = Object.entries(cutouts).map(([key, { stampData }]) => [
    key,
    { "ztf.alert.cutout": { stampData: stampData.toString("latin1") } },
  ]);
  return asJson({
    objectId,
    candidate: { ...candidate, magpsf: { float: candidate.magpsf } },
    ...Object.fromEntries(wrapped),
  });
}

describe("the same alerts come from", () => {
  const lines = packets.map((record) => asJson(record)).join("\n");
  it.each([
    ...["null", "deflate", "snappy", "zstandard"].map((codec) => [
      `Avro with ${codec}`,
      () => container(packets, { codec }),
    ]),
    ["gzipped Avro", () => gzipSync(container(packets))],
    [
      "a tar",
      () =>
        tarOf([
          ["1.avro", one],
          ["MD5SUMS", "x"],
          ["notes.json", "{}"],
          ["./._1.avro", "x"],
          ["d/2.avro.gz", gzipSync(two)],
        ]),
    ],
    [
      "a gzipped tar without end blocks",
      async () =>
        gzipSync(
          (
            await tarOf([
              ["1.avro", one],
              ["2.avro", two],
            ])
          ).subarray(0, -1024),
        ),
    ],
    ["Confluent's messages, end to end", () => Buffer.concat(messages)],
    [
      "Confluent's messages as kcat saves them",
      () => Buffer.concat(messages.flatMap((message) => [message, Buffer.from("\n")])),
    ],
    ["a JSON list", () => asJson(packets)],
    ["indented JSON with a BOM and CRLF", () => `\uFEFF${asJson(packets, 2).replaceAll("\n", "\r\n")}`],
    ["JSON Lines", () => lines],
    ["JSON Lines with a BOM, CRLF and blank lines", () => `\uFEFF${lines.replace("\n", "\r\n\r\n")}\r\n`],
    ["JSON Lines with carriage returns alone", () => lines.replace("\n", "\r")],
    ["JSON Lines in UTF-16", () => Buffer.from(`\uFEFF${lines}`, "utf16le")],
    ["indented JSON objects, end to end", () => packets.map((record) => asJson(record, 2)).join("\n")],
    ["JSON with Python's NaN", () => lines.replaceAll('"fwhm":null', '"fwhm":NaN')],
    [
      "MongoDB's JSON",
      () =>
        lines
          .replace(/"stampData":("[^"]+")/g, '"stampData":{"$$binary":{"base64":$1,"subType":"00"}}')
          .replace(/"candid":(\d+)/g, '"candid":{"$$numberLong":"$1"}'),
    ],
    ["Avro's JSON form", () => packets.map(avroJson).join("\n")],
  ])("%s", async (_, make) => {
    const found = await read(await make(), { schemas: folderWith("42.avsc", JSON.stringify(schemaOf())) });
    expect(asJson(found.map(({ alert, problem }) => problem ?? alert))).toBe(expected);
  });

  it("Parquet, in several row groups", async () => {
    const records = [1, 2, 3].map((number) => packet(number));
    const file = parquetOf(records);
    const sorted = (alerts) => JSON.parse(asJson(alerts));
    for (const found of [await readFile(scratch.file("a.parquet", file)), await read(gzipSync(file))])
      expect(sorted(found.map(({ alert }) => alert))).toEqual(sorted(records.map(alertFromPacket)));
    expect(problemsIn(await read(file.subarray(0, -20)))).toEqual([
      expect.stringContaining("Parquet file that is cut off"),
    ]);
  });

  it("a schema with illegal defaults, or a field named twice", async () => {
    const illegal = JSON.parse(
      JSON.stringify(schemaOf()).replaceAll('["float","null"]', '["float","null"],"default":null'),
    );
    const twice = JSON.parse(JSON.stringify(schemaOf()).replace('"name":"fwhm"', '"name":"xpos"'));
    for (const declared of [illegal, twice])
      expect(asJson((await read(container(packets, { declared }))).map(({ alert }) => alert))).toBe(expected);
  });
});

describe("a schema registry", () => {
  it("is asked once for each number, and a number that it lacks is named", async () => {
    const asked = [];
    const registry = await serve(({ url, headers }) => {
      if (headers.authorization !== `Basic ${btoa("me:p@ss")}`) return { status: 401, body: {} };
      asked.push(url.pathname);
      return url.pathname.endsWith("/42")
        ? { body: { schema: JSON.stringify(schemaOf()) } }
        : { status: 404, body: {} };
    });
    const schemas = schemasAt(`${registry.origin.replace("//", "//me:p%40ss@")}/registry/`);
    const found = await read(Buffer.concat([...messages, confluentMessage(7, packet(3))]), { schemas });
    await registry.close();
    expect(found.map(({ alert, problem }) => alert?.oid ?? problem)).toEqual([
      "ZTF99test1",
      "ZTF99test2",
      expect.stringMatching(/needs schema 7, which the registry did not give.*404/),
    ]);
    expect(asked).toEqual(["/registry/schemas/ids/42", "/registry/schemas/ids/7"]);
  });
});

describe("a refusal names its true cause:", () => {
  const header = container([]);
  const flipped = container([packet(2)], { codec: "snappy" });
  flipped[flipped.length - 18] ^= 1;
  it.each([
    ["cut off", two.subarray(0, -100)],
    ["cut off", two.subarray(0, 50)],
    ["holds no alert", header],
    ["empty", ""],
    ["wrong checksum", flipped],
    ["limit of 64 MiB", Buffer.concat([header, encodeLong(1), encodeLong(2 ** 30), Buffer.alloc(40)])],
    ["damaged", container([encodeLong(2 ** 31)], { schema: { type: "array", items: "null" } })],
    [
      "its schema is malformed",
      Buffer.from(two.toString("latin1").replace(/"type"(?=:\s*"long")/, '"typo"'), "latin1"),
    ],
    // After gzip's ten-byte header, a stored block whose two lengths disagree.
    ["cut off or damaged", Buffer.concat([gzipSync(two).subarray(0, 10), Buffer.alloc(40)])],
    ['codec "bzip2"', container([packet(2)], { codec: "bzip2" })],
    ["wire format, and needs schema 42", messages[0]],
    ["not a ZTF or Rubin alert", '{"message": "not found"}', "no-alert"],
    ["a broker's summary", '{"objectId": "ZTF99test1"}', "no-cutouts"],
    [
      "has no cutouts",
      asJson({ ...packet(1), cutoutScience: null, cutoutTemplate: null, cutoutDifference: null }),
      "no-cutouts",
    ],
    ["has no science cutout", asJson({ ...packet(1), cutoutScience: null }), "bad-cutouts"],
    ["not valid JSON", asJson(packet(1), 2).slice(0, -9)],
    ["limit of 200 levels", "[".repeat(100_000)],
    ["saved as a float", asJson(packet(1, { candidate: { candid: 2.66347070011501e21 } }))],
    ["a bare Avro record", messages[0].subarray(5)],
    ["flattened", Buffer.from(parquetWriteBuffer({ columnData: [{ name: "candidate.jd", data: [1.5] }] }))],
    ["a web page", "<!DOCTYPE html><title>502</title>"],
    ["Git LFS pointer", "version https://git-lfs.github.com/spec/v1\n"],
    ["a zip archive, not a packet in Avro, Parquet or JSON; unpack it first", "PK\u0003\u0004 a.avro"],
  ])("%s", async (cause, content, kind) => {
    expect(await read(content)).toEqual([{ where: "file", problem: expect.stringContaining(cause), kind }]);
  });

  it("a message that is cut off", async () => {
    const schemas = folderWith("42.json", JSON.stringify({ schema: JSON.stringify(schemaOf()) }));
    expect(problemsIn(await read(messages[0].subarray(0, -9), { schemas }))).toEqual([
      expect.stringContaining("cut off"),
    ]);
  });

  it("a bad line of JSON, and the lines after it are kept", async () => {
    const found = await read([asJson(packet(1)), "{oops}", asJson(packet(2))].join("\n"));
    expect(found.map(({ where, alert }) => alert?.oid ?? where)).toEqual([
      "ZTF99test1",
      "file record 2",
      "ZTF99test2",
    ]);
  });

  it("a tarball that is cut, and the packets before the cut are kept", async () => {
    const members = Array.from({ length: 400 }, (_, index) => [
      `${index}.avro`,
      container([packet(index + 1)]),
    ]);
    const whole = gzipSync(await tarOf(members), { level: 1 });
    const found = await read(whole.subarray(0, whole.length * 0.9));
    expect(found.length).toBeGreaterThan(100);
    expect(problemsIn(found)).toEqual([expect.stringContaining("cut off")]);
  });

  it("a plain tar that may have been cut between two members", async () => {
    const found = await read((await tarOf([["1.avro", one]])).subarray(0, -1024));
    expect(found.map(({ alert, problem }) => alert?.oid ?? problem)).toEqual([
      "ZTF99test1",
      expect.stringContaining("no end blocks"),
    ]);
  });

  it("a large member that is no packet, and the members after it are kept", async () => {
    const found = await Array.fromAsync(
      packetsIn(
        [
          await tarOf([
            ["big.avro", Buffer.alloc(2 ** 22)],
            ["2.avro", two],
          ]),
        ],
        "n",
      ),
    );
    expect(found.map(({ alert, where }) => alert?.oid ?? where)).toEqual(["n member big.avro", "ZTF99test2"]);
  });
});

describe.skipIf(!hasRealData)("real files", () => {
  const schemas = hasRealData ? schemasAt(realData("lsst/schemas")) : undefined;

  it.each([
    ["field/no-end-blocks.tar.gz", 30],
    ["field/fink-ztf.parquet", 72],
    ["lsst/framings/fink_transfer_v10_0.parquet", 1],
    ["lsst/framings/confluent_701_25409136044802067.avro", 1],
    ["rubin/v9_0_fink_169298433314652171.avro", 1],
  ])("%s has %i alerts", async (path, count) => {
    const found = await readFile(realData(path), { schemas });
    expect([found.length, problemsIn(found)]).toEqual([count, []]);
  });

  it.each([
    ["field/winter.avro", 'another survey ("WINTER'],
    ["lsst/framings/confluent_synthetic_v11_1.avro", "has no cutouts"],
    ["lsst/framings/fink_transfer_v10_0_7alerts.avro", "a schema and no rows"],
    ["catalogues/gcvs.parquet", "no cutouts"],
  ])("%s is refused: %s", async (path, cause) => {
    expect(problemsIn(await readFile(realData(path), { schemas }))).toEqual([expect.stringContaining(cause)]);
  });

  it("give one Rubin alert in a container and on the wire", async () => {
    const [[stored], [sent]] = await Promise.all(
      ["packets/", "framings/confluent_built_"].map((start) =>
        readFile(realData(`lsst/${start}v10_0_169813006395375696.avro`), { schemas }),
      ),
    );
    expect(sent.alert.candid).toBe("169813006395375696");
    expect(asJson(sent.alert)).toBe(asJson(stored.alert));
  });
});
