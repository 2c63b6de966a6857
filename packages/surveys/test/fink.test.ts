import { brokerMatchSchema } from "@aab/core";
import { hasRealData, realData, Scratch } from "@aab/testkit";
import { asJson, container, packet, rubinPacket, schemaOf } from "@aab/testkit/packets";
import { afterAll, describe, expect, it } from "vitest";
import { alertFromPacket } from "../src/index.ts";
import { glancesInMessage, messagesInFile, packetsInFile } from "../src/packets/index.ts";
import { parquetOf } from "./parquet.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const matchesOf = (record) =>
  alertFromPacket(record).brokerMatches?.map(({ broker, mjd, ...match }) => match);
const alertsIn = async (path) => (await Array.fromAsync(packetsInFile(path))).map(({ alert }) => alert);

describe("Fink's cross-matches", () => {
  it("are read from ZTF's packets, and change nothing else in the alert", () => {
    const columns = { tns: "SN Ia", cdsxmatch: "(SIMBAD) Galaxy", gcvs: "NA", x4lac: "4FGL J0001.2+4741 " };
    const guesses = { finkclass: "SN candidate", snn_sn_vs_all: 0.99, gaiaClass: "AGN" };
    const { brokerMatches, ...rest } = alertFromPacket(packet(1, { ...columns, ...guesses }));
    const from = { broker: "Fink", mjd: 60000 };
    expect(brokerMatches).toStrictEqual([
      { ...from, catalogue: "TNS", type: "SN Ia" },
      { ...from, catalogue: "SIMBAD", type: "Galaxy" },
      { ...from, catalogue: "GCVS", type: "NA" },
      { ...from, catalogue: "4LAC", name: "4FGL J0001.2+4741" },
    ]);
    expect(brokerMatchSchema.array().parse(JSON.parse(JSON.stringify(brokerMatches)))).toEqual(brokerMatches);
    expect(rest).toStrictEqual(alertFromPacket(packet(1)));
  });

  it("are read from Rubin's, with a name and a redshift, but no photometric one", () => {
    const xm = {
      tns_fullname: "AT 2025abc",
      tns_type: null,
      tns_redshift: 0.25,
      vsx_Type: "UG",
      legacydr8_zphot: 2,
    };
    const { brokerMatches, ...rest } = alertFromPacket(rubinPacket(1, { xm }));
    expect(rest).toStrictEqual(alertFromPacket(rubinPacket(1)));
    expect(matchesOf(rubinPacket(1, { xm, tns_type_recomputed: "Unknown" }))).toStrictEqual([
      { catalogue: "TNS", name: "AT 2025abc", redshift: 0.25 },
      { catalogue: "VSX", type: "UG" },
    ]);
  });

  it("take the type that TNS gave at the export over the one that it gave on the night", () => {
    expect(matchesOf(packet(1, { tns: "SN Ia", tnsclass: "(TNS) SLSN-I" }))[0].type).toBe("SLSN-I");
    expect(matchesOf(packet(1, { tns: "SN Ia", tnsclass: "Unknown" }))[0].type).toBe("SN Ia");
  });

  const nothings = ["", " ", "Unknown", "nan", "NaN", "None", "Fail", "Fail 504", "(TNS) nan", null];
  const malformed = [
    Number.NaN,
    7,
    7n,
    true,
    ["SN"],
    { a: 1 },
    "x".repeat(500),
    "(NED) G",
    "Kilonova candidate",
  ];
  it.each([...nothings, ...malformed].map((value) => [value]))("are absent for %s", (value) => {
    const flat = { tns: value, tnsclass: value, cdsxmatch: value, vsx: value, x3hsp: value, xm: value };
    expect(alertFromPacket(packet(1, flat))).not.toHaveProperty("brokerMatches");
    const xm = { tns_fullname: value, tns_type: value, tns_redshift: value, simbad_otype: value };
    expect(alertFromPacket(rubinPacket(1, { xm }))).not.toHaveProperty("brokerMatches");
  });

  it("come from Avro, from JSON and from a stream's messages", async () => {
    const plain = schemaOf();
    const schema = { ...plain, fields: [...plain.fields, { name: "tns", type: ["null", "string"] }] };
    const record = packet(1, { tns: "TDE" });
    for (const content of [container([record], { schema }), asJson(record)]) {
      const path = scratch.file("alerts", content);
      const [{ alert: message }] = await Array.fromAsync(messagesInFile(path));
      const [{ alert: glance }] = await glancesInMessage(message, "topic");
      for (const alert of [...(await alertsIn(path)), glance.open()])
        expect(alert.brokerMatches).toMatchObject([{ type: "TDE" }]);
    }
  });

  it("come from Parquet, where damage to their column costs no alert", async () => {
    const types = ["SN Ia", null, "Kilonova"];
    const file = parquetOf(
      types.map((tns, at) => packet(at + 1, { tns })),
      ["tns"],
    );
    const typesIn = async () =>
      (await alertsIn(scratch.file("a.parquet", file))).map((alert) => alert.brokerMatches?.[0].type ?? null);
    expect(await typesIn()).toEqual(types);
    const at = file.indexOf("Kilonova");
    file.fill(0xff, at - 20, at + 8);
    expect(await typesIn()).toEqual(["SN Ia", null, null]);
  });

  it.skipIf(!hasRealData)("are in its real exports", async () => {
    const night = await alertsIn(realData("nights/five-nights.parquet"));
    const types = night.flatMap(({ brokerMatches }) =>
      brokerMatches.map((one) => `${one.catalogue} ${one.type}`),
    );
    const counts = [...Map.groupBy(types, String)].map(([type, { length }]) => [type, length]);
    expect(Object.fromEntries(counts)).toEqual({
      "TNS SLSN-I": 40,
      "TNS SLSN-II": 15,
      "SIMBAD Supernova": 9,
      "SIMBAD Galaxy": 8,
    });
    const [rubin] = await alertsIn(realData("lsst/framings/fink_transfer_v10_0.parquet"));
    expect(rubin.brokerMatches).toMatchObject([{ catalogue: "SIMBAD", type: "AGN" }]);
  });
});
