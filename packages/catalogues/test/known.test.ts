import { hasRealData, realData, Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { knownFromBroker } from "../src/brokers.ts";
import { openLookUp } from "../src/index.ts";
import { isSameName } from "../src/names.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

// MJD 60000 is 2023-02-25.
const A = { id: "a", oid: "ZTF23aaaaaaa", candid: "2663470700115015009", ra: 150, dec: 31.5, mjd: 60000 };
const open = (content) => openLookUp([scratch.file("table.csv", content)]);
const rowsIn = async (content, alert = A) => (await (await open(content)).at([alert])).get(alert.id);

const TNS = "name_prefix,name,ra,declination,type,redshift,discoverydate,internal_names\n";
const tns = (type, date = "2023-02-01") => `${TNS}AT,${date.slice(0, 4)}abc,150,31.5,${type},0.03,${date},`;
const bts = (type, peak) =>
  `ZTFID,IAUID,RA,Dec,peakt,type,redshift\n${A.oid},-,10:00:00,+31:30:00,${peak},${type},0.03`;
const simbad = (type, name = "X 1", z = 0.03) =>
  `main_id,ra,dec,otype,rvz_redshift\n${name},150,31.5,${type},${z}`;
const vsx = (type) => `Name,RAJ2000,DEJ2000,Type,Period\nV1,150,31.5,${type},`;
const milliquas = (type) => `NAME,RA,DEC,TYPE,Z\nJ1,150,31.5,${type},1.2`;
const own = (type) => `ra,dec,type,z\n150,31.5,${type},0.03`;

describe("a row", () => {
  it.each([
    ["TNS's supernova", tns("SN Ia"), true, 0.03],
    ["TNS's tidal disruption", tns("TDE"), true, 0.03],
    ["TNS's nova", tns("Nova"), true, 0.03],
    ["TNS's new type", tns("SN Iz"), true, 0.03],
    ["TNS's CV, years on", tns("CV", "2016-01-01"), true],
    ["TNS's AGN, years on", tns("AGN", "2016-01-01"), true, 0.03],
    ["TNS's LBV, years on", tns("LBV", "2016-01-01"), true, 0.03],
    ["TNS's slow supernova, two years on", tns("SLSN-II", "2021-03-01"), true, 0.03],
    ["TNS's report", tns(""), undefined, 0.03],
    ["TNS's spectrum of the host alone", tns("Galaxy"), undefined, 0.03],
    ["TNS's earlier supernova", tns("SN Ia", "2021-03-01")],
    ["TNS's earlier tidal disruption", tns("TDE", "2016-01-01")],
    ["TNS's earlier report", tns("", "2016-01-01")],
    ["TNS's later supernova", tns("SN Ia", "2024-06-01")],
    ["BTS's nova", bts("nova", 2001), true, 0.03],
    ["BTS's untyped object", bts("-", 2001), undefined, 0.03],
    ["BTS's earlier supernova with the same ID", bts("SN II", 600)],
    ["SIMBAD's quasar", simbad("QSO"), true, 0.03],
    ["SIMBAD's hidden nucleus", simbad("Sy2"), undefined, 0.03],
    ["SIMBAD's weak nucleus", simbad("LIN"), undefined, 0.03],
    ["SIMBAD's variable star", simbad("RR*", "X 1", 0.0004), true],
    ["SIMBAD's old nova", simbad("No*", "X 1", ""), true],
    ["SIMBAD's star", simbad("*", "X 1", 0.0004)],
    ["SIMBAD's galaxy", simbad("G"), undefined, 0.03],
    ["SIMBAD's radio source", simbad("Rad", "X 1", "~")],
    ["SIMBAD's candidate", simbad("QSO_Candidate"), undefined, 0.03],
    ["SIMBAD's supernova of this year", simbad("SN*", "SN 2023abc"), true, 0.03],
    ["SIMBAD's report of this year", simbad("SN*", "AT 2023abc"), undefined, 0.03],
    ["SIMBAD's earlier supernova", simbad("SN*", "SN 1999a")],
    ["SIMBAD's undated supernova", simbad("SN*")],
    ["VSX's dwarf nova", vsx("UGSU"), true],
    ["VSX's old nova", vsx("NA"), true],
    ["VSX's constant star", vsx("CST")],
    ["VSX's supernova", vsx("SN Ia")],
    ["Milliquas's quasar", milliquas("QRX"), true, 1.2],
    ["Milliquas's radio candidate", milliquas("qR")],
    ["a user's supernova", own("SN Ia"), true, 0.03],
    ["a user's doubt", own("SN Ia?"), undefined, 0.03],
    ["a user's note", own("interesting"), undefined, 0.03],
    ["a user's host", own("galaxy"), undefined, 0.03],
  ])("classifies, and gives a redshift, or not: %s", async (_, table, ...expected) => {
    const [{ classifies, redshift }] = await rowsIn(table);
    expect([classifies, redshift]).toEqual([expected[0], expected[1]]);
  });

  it.each([
    ["redshift", "0,034", 0.034],
    ["Redshift", "1,234", 1.234],
    ["z", "3.4E-02", 0.034],
    ["z_spec", "0.034", 0.034],
    ["Host Redshift;Redshift", "0.05;0.034", 0.034],
    ["Redshift;Host Redshift", ";0.05", 0.05],
    ...["-", "", "0", "-99", "\u22121", "9.999", "nan", "0.1?"].map((cell) => ["redshift", cell, undefined]),
    ["z", "18.2", undefined],
    ["z (mag)", "5.2", undefined],
    ["z", "5.2\n1;1;17.1\n2;2;18.3", undefined],
    ["z", "0.2\n1;1;99\n2;2;99", 0.2],
    ["x;y;z", "0.1;0.2;0.3", undefined],
    ["z_phot", "0.2", undefined],
  ])("with %s of %j has the redshift %s", async (heading, cell, redshift) => {
    expect((await rowsIn(`ra;dec;${heading}\n150;31,5;${cell}`))[0].redshift).toBe(redshift);
  });

  it("is of the object, though it names another of its alerts", async () => {
    expect(await rowsIn(`oid,candid,label\n${A.oid},2663470700115019999,SN`)).toStrictEqual([
      { catalogue: "table.csv", name: null, type: "SN", arcsec: null, classifies: true },
    ]);
  });

  it("comes once, and before nearer ones that tell less", async () => {
    const stars = Array.from({ length: 9 }, (_, at) => `star ${at},150.00001,31.50001,Star`);
    const rows = await rowsIn(
      ["name,ra,dec,type", ...stars, "q,150,31.5003,QSO", "q,150,31.5003,QSO"].join("\n"),
    );
    expect(rows.map(({ name }) => name)).toEqual(["q", "star 0", "star 1", "star 2", "star 3"]);
  });

  it.each(["10:00.0", "#DIV/0!"])(
    "dated %s goes by the year in its name, and is remarked on",
    async (date) => {
      const rows = ["2016aa", "2023abc"].map((name) => `SN,${name},150,31.5,SN Ia,,${date},`);
      const lookUp = await open(`${TNS}${rows.join("\n")}\nAT,2023abd,150,n/a,,,,`);
      await lookUp.at([A]);
      expect((await lookUp.at([A])).get("a").map(({ name, classifies }) => [name, classifies])).toEqual([
        ["SN 2023abc", true],
        ["SN 2016aa", undefined],
      ]);
      expect(lookUp.remarks()).toEqual([
        expect.stringMatching(/1 row with no usable position.* row 4\./),
        expect.stringMatching(/row 2: the date .* 2 matching rows/),
      ]);
    },
  );
});

describe("a name", () => {
  const table = `${TNS}SN,2023abc,150,31.5,SN Ia,,,"ZTF23aaaaaaa, ATLAS23xyz, LSST-AP-DO-170046085932777530"\nAT,2023ab,10,1,,,,`;
  it.each(["SN 2023abc", "SN2023abc", "AT 2023abc", "2023abc", " at2023ABC ", "ATLAS23xyz", "ztf23aaaaaaa"])(
    "finds its row as %j",
    async (name) => {
      expect(await (await open(table)).named(name)).toEqual([
        { ids: ["ZTF23aaaaaaa", "170046085932777530"], position: { ra: 150, dec: 31.5 }, radius: 3 },
      ]);
    },
  );

  it("is in any column of names but the host's", async () => {
    const lookUp = await open(`ZTFID,name,TNS name,Host Name\n${A.oid},ours,SN 2023abc,NGC 1`);
    expect(await lookUp.named("2023abc")).toEqual([{ ids: [A.oid], position: null, radius: 2 }]);
    for (const name of ["NGC 1", "2023ab", "", "SN"]) expect(await lookUp.named(name)).toEqual([]);
  });

  it.each([
    ["TDE 2019azh", "AT\u00a02019azh", true],
    ["ASASSN-14li", "asassn14li", true],
    ["V* RR Lyr", "RR_Lyr", true],
    ["SN 2023abc", "SN 2023abd", false],
    ["ATLAS23abc", "LAS23abc", false],
    ["J1200+1200", "J1200-1200", false],
    ["", "", false],
  ])("%j and %j are one: %s", (a, b, same) => expect(isSameName(a, b)).toBe(same));
});

describe("a broker's matches", () => {
  const match = (catalogue, more) => ({ broker: "Fink", catalogue, mjd: 60000, ...more });

  it.each([
    ["TNS", { type: "TDE-H-He" }, true],
    ["TNS", { type: "SN Iz" }, true],
    ["TNS", { type: "Galaxy" }, undefined],
    ["TNS", { name: "AT 2023abc" }, undefined],
    ["TNS", { name: "SN 2016aa", type: "SN Ia", redshift: 0.03 }, undefined],
    ["SIMBAD", { type: "Seyfert_1" }, true],
    ["SIMBAD", { type: "Seyfert_2" }, undefined],
    ["SIMBAD", { type: "LINER" }, undefined],
    ["SIMBAD", { type: "CataclyV*" }, true],
    ...["Supernova", "SN", "Galaxy", "Radio", "Candidate_CV*", "Novel"].map((type) => [
      "SIMBAD",
      { type },
      undefined,
    ]),
    ["VSX", { type: "MISC|SR" }, true],
    ["GCVS", { type: "NA" }, true],
    ["4LAC", { name: "4FGL J0001.2+4741" }, undefined],
  ])("in %s of %j classify: %s", (catalogue, values, classifies) => {
    const [known] = knownFromBroker([match(catalogue, values)]);
    expect([known.catalogue, known.classifies, known.redshift]).toEqual([
      `${catalogue}, by Fink`,
      classifies,
      undefined,
    ]);
  });

  it("give one row for each catalogue, with the latest type, in any order", () => {
    const matches = [
      match("SIMBAD", { type: "Galaxy" }),
      match("SIMBAD", { type: "EmG" }),
      match("TNS", { name: "AT 2023abc", redshift: Math.fround(0.02) }),
      match("TNS", { type: "SN Ia", mjd: 60001 }),
      match("TNS", { type: "SLSN-I", mjd: 60002 }),
    ];
    for (const given of [matches, matches.toReversed(), [...matches, ...matches]])
      expect(knownFromBroker(given)).toStrictEqual([
        {
          catalogue: "TNS, by Fink",
          name: "AT 2023abc",
          type: "SLSN-I",
          arcsec: null,
          classifies: true,
          redshift: 0.02,
        },
        { catalogue: "SIMBAD, by Fink", name: null, type: "Galaxy", arcsec: null },
      ]);
  });
});

it.skipIf(!hasRealData)("the real BTS and 4LAC give classes and redshifts", async () => {
  const lookUp = await openLookUp(["bts.csv", "4lac.fits"].map((name) => realData(`catalogues/${name}`)));
  const sightingOf = async (name) => {
    const [{ ids, position }] = await lookUp.named(name);
    return { id: name, oid: ids[0] ?? name, candid: null, ...position, mjd: 58560 };
  };
  const known = await lookUp.at([await sightingOf("2019azh"), await sightingOf("TXS 0059+581")]);
  expect([...known.values()].flat()).toMatchObject([
    { name: "AT2019azh", type: "TDE", classifies: true, redshift: 0.022 },
    { catalogue: "4LAC", classifies: true, redshift: 0.644 },
  ]);
});
