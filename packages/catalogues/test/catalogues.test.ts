import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readTable } from "@aab/tables";
import { hasRealData, realData, Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { Catalogue, crossMatch, matchLabelFile, openCatalogues, readIdList } from "../src/index.ts";
import { SkyIndex, separation, shifted } from "../src/sky.ts";
import { zip } from "./zip.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

// 01:19:13.44 -00:12:18.0, and 10:00:00.00 +31:30:00.0. MJD 60000 is 2023-02-25.
const A = {
  id: "a",
  oid: "ZTF23aaaaaaa",
  candid: "2663470700115015009",
  ra: 19.806,
  dec: -0.205,
  mjd: 60000,
};
const B = { id: "b", oid: "ZTF23aaaaaab", candid: "2663470700115015010", ra: 150, dec: 31.5, mjd: 60000 };

const file = (content) => scratch.file("table.csv", content);
const matchAll = async (names, alerts = [A, B], options = {}) =>
  crossMatch(await openCatalogues(names, options), alerts);
const match = (content, alerts) => matchAll([file(content)], alerts);
const labelsIn = async (content, alerts) => Object.fromEntries((await match(content, alerts)).labels);
const PLAIN = "ra,dec,type\n19.806,-0.205,SN Ia\n150,31.5,QSO\n";
const ECSV =
  "# %ECSV 1.0\n# ---\n# datatype:\n# - {name: ra, unit: hourangle, datatype: float64}\n# - {name: dec, unit: deg, datatype: float64}\n# - {name: type, datatype: string}\n";
const skyCoord = (frame) =>
  `# %ECSV 1.0\n# ---\n# datatype:\n# - {name: coord.ra, unit: deg}\n# - {name: coord.dec, unit: deg}\n# - {name: type}\n# meta: !!omap\n# - __serialized_columns__:\n#     coord: {frame: ${frame}}\ncoord.ra coord.dec type\n`;

describe("a table", () => {
  it.each([
    ["in degrees", PLAIN],
    ["gzipped", gzipSync(PLAIN)],
    ["zipped on a Mac", zip({ "t.csv": PLAIN, "__MACOSX/._t.csv": "x" })],
    ["in UTF-16", Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le")],
    ["with decimal commas", "sep=;\nRA (deg);Dec (deg);Type\n19,806;\u22120,205;sn ia\n;;\n150;31,5;qso"],
    ["in sexagesimal", "RA,Dec,type\n01:19:13.44,-00:12:18.0,SN Ia\n10:00:00.00,+31:30:00.0,QSO"],
    ["without leading zeros", "RA,Dec,type\n1:19:13.44,-0:12:18,SN Ia\n10:0:0,31:30:0,QSO"],
    ["with letters", "RA,Dec,type\n01h19m13.44s,-00d12m18s,SN Ia\n150°00′00″,+31°30′00″,QSO"],
    ["packed, as numbers", "RA,Dec,type\n11913.44,-1218,SN Ia\n100000,313000,QSO"],
    [
      "in sexagesimal hours that astropy has copied from VizieR as degrees",
      `${ECSV.replace("hourangle", "deg")}ra dec type\n"01 19 13.44" "-00 12 18.0" SN\n"10 00 00.00" "+31 30 00.0" QSO`,
    ],
    [
      "in sexagesimal degrees",
      `${ECSV.replace("hourangle", "deg")}ra dec type\n"19 48 21.6" "-00 12 18.0" SN\n"150 00 00.0" "+31 30 00.0" QSO`,
    ],
    [
      "in hours as astropy names them in a VOTable",
      `${ECSV.replace("hourangle", "15deg")}ra dec type\n1.3204 -0.205 SN\n10 31.5 QSO`,
    ],
    ["in decimal hours", "ra_hours,dec,type\n1.3204,-0.205,SN Ia\n10,31.5,QSO"],
    ["in one column", "coordinates,type\n01 19 13.44 -00 12 18.0,SN Ia\n10 00 00 31 30 00,QSO"],
    [
      "in seven columns",
      "RAh,RAm,RAs,DE-,DEd,DEm,DEs,type\n1,19,13.44,-,0,12,18,SN Ia\n10,0,0,+,31,30,0,QSO",
    ],
    [
      "in seven columns of floats",
      "RAh,RAm,RAs,DEd,DEm,DEs,type\n1.0,19.0,13.44,-0.0,12.0,18.0,SN Ia\n10.0,0.0,0.0,31.0,30.0,0.0,QSO\n5.0,0.0,0.0,0.0,1.0,0.0,QSO",
    ],
    ["with raised letters", "ra,dec,type\n1ʰ19ᵐ13.44ˢ,-0°12′18″,SN Ia\n10ʰ00ᵐ00ˢ,31°30′00″,QSO"],
    [
      "with B1950 beside J2000",
      "RA (B1950),Dec (B1950),RA (J2000),Dec (J2000),type\n19.166,-0.468,19.806,-0.205,SN\n149.276,31.74,150,31.5,QSO",
    ],
    ["with B1950 beside IDs", `oid,RA (B1950),Dec (B1950),type\n${A.oid},150,31.5,SN\n${B.oid},1,1,QSO`],
    [
      "as ECSV in FK5",
      `${skyCoord("fk5, equinox: {jd1: 2451545.0, jd2: 0.0}")}19.806 -0.205 SN\n150 31.5 QSO`,
    ],
    ["as ECSV", `${ECSV}ra dec type\n1.3204 -0.205 "SN Ia"\n10.0 31.5 QSO\n`],
    [
      "padded",
      'name , ra , dec , type\n"x, y" , "01 19 13.44" , "-00 12 18" , "SN Ia"\n"" , "10 00 00" , "+31 30 00" , "QSO"',
    ],
    [
      "from VizieR",
      `${"#INFO ra, dec\n".repeat(50)}\nRAJ2000\tDEJ2000\tType\n"h:m:s"\t"d:m:s"\t\n---\t---\t--\n01 19 13.44\t-00 12 18\tSN Ia\n10 00 00\t+31 30 00\tQSO\n`,
    ],
    ["from NumPy", "# ra   dec   type\n 19.806  -0.205  SN\n150.000  31.500  QSO\n"],
    ["with rows that have no position", `${PLAIN},,VS\n-999,-999,VS\n`],
    [
      "as VizieR's VOTable, whose xtype outranks its unit",
      '<VOTABLE><TABLE><FIELD name="RAJ2000" datatype="char" arraysize="11" unit="deg" xtype="hms"/><FIELD name="DEJ2000" datatype="char" arraysize="11" unit="deg" xtype="dms"/><FIELD name="Type" datatype="char" arraysize="*"/><DATA><TABLEDATA><TR><TD>01 19 13.44</TD><TD>-00 12 18.0</TD><TD>SN Ia</TD></TR><TR><TD>10 00 00.00</TD><TD>+31 30 00.0</TD><TD>QSO</TD></TR></TABLEDATA></DATA></TABLE></VOTABLE>',
    ],
    ["of names alone", "name,type\nztf23AAAAAAA,SN Ia\nZTF23aaaaaab,Blazar"],
    ["of candids alone", `candid,label\n${A.candid},SN\n${B.candid},AGN`],
  ])("is read %s", async (_, content) => expect(await labelsIn(content)).toEqual({ a: "SN", b: "AGN" }));

  it("is read across the pieces of a long file, and its rows are counted as a spreadsheet does", async () => {
    const filler = '200.123456,50.123456,QSO,"two\r\nlines, é"\r\n'.repeat(30_000);
    const { evidence, summary } = await match(`ra,dec,type,remark\r\n${filler}150,31.5,QSO,\r\n`);
    expect([summary.tables[0].rows, evidence.get("b")[0].row]).toEqual([30_001, 30_002]);
  });

  const sexagesimal = (ra, dec) =>
    `ra,dec,type\n${ra},${dec},QSO\n10:00:00.0,+31:30:00,QSO\n11:00:00.0,+32:30:00,QSO\n`;
  it.each([
    ["a spreadsheet's workbook", zip({ "[Content_Types].xml": "", "xl/workbook.xml": "" })],
    ["holds a.csv, b.csv", zip({ "a.csv": PLAIN, "b.csv": PLAIN })],
    ["cut off or damaged", zip({ "a.csv": PLAIN }).subarray(0, 60)],
    ["cut off or damaged", gzipSync(PLAIN).subarray(0, 40)],
    ["cut off or damaged", "PAR1\0\0\0\0 and no more"],
    ["a web page", "<!DOCTYPE html><p>Sign in"],
    ["UTF-16 with no byte-order mark", Buffer.from(PLAIN, "utf16le")],
    ["is empty", ""],
    ["a header and no rows", "ra,dec,type\n"],
    ["one quoted cell", '"ra,dec,type"\n"1,2,SN"\n'],
    ["AGN=", "ra,dec\n1,2"],
    ["is cut off: row 4", `${PLAIN}12.5,3`],
    ["row 4 has a quotation mark", `${PLAIN}1,2,"SN\n3,4,SN\n`],
    ["decimal comma", "ra,dec,type\n19,806,-0,205,SN"],
    ['row 2: the Dec "#NAME?" is a spreadsheet\'s error', sexagesimal("01:19:13.44", "#NAME?")],
    ['row 2: the RA "#####" is a spreadsheet\'s error', sexagesimal("#####", "+10:00:00")],
    ["drops the hours", sexagesimal("19:13.4", "+10:00:00")],
    ["a time or a date", sexagesimal("1:19:13 AM", "+10:00:00")],
    ["a time or a date", sexagesimal("01:19:13.44", "1/1/1900 7:46")],
    ["saved in days", sexagesimal("0.055017", "+10:00:00")],
    ["minus of -00", sexagesimal("01:19:13.44", "00:12:18.0")],
    ["lost its minus", "RAh,RAm,RAs,DEd,DEm,DEs,type\n1,19,13.44,0,12,18,SN"],
    ["lost its minus", "RAh,RAm,RAs,DEd,DEm,DEs,type\n1,19,13.44,0.0,12,18,SN"],
    ["has B1950 positions", "RA (B1950),Dec (B1950),type\n150,31.5,QSO"],
    ["has 1950 positions", "name,RA1950,DE1950,type\n3C 1,150,31.5,QSO"],
    ["has B1950 (FK4) positions", `${skyCoord("fk4")}150 31.5 QSO`],
    ["has J1975 positions", `${skyCoord("fk5, equinox: {jd1: 2442414.0, jd2: -0.25}")}150 31.5 QSO`],
    ["has galactic positions", "GLON,GLAT,type\n150,31.5,QSO"],
    ["has galactic positions", "l,b,type\n150,31.5,QSO"],
    ["as radians", "ra,dec,type\n2.6179939,0.5497787,QSO"],
    ["an IPAC table", "\\fixlen = T\n|    ra|   dec|type|\n|double|double|char|\n  150.0   31.5  QSO \n"],
    ["only to 15″", `ra,dec,type\n${"1:19:13,-0:12:18,SN\n".repeat(12)}`],
    ["mark of thousands", "ra;dec;type\n150.123.456;31,5;SN"],
    ["off the sky", "ra,dec,type\n31.5,150,SN"],
    ["may be in hours", "ra,dec,type\n10,31.5,QSO"],
    ["minutes and seconds", "ra,dec,type,discoverydate\n150,31.5,SN,53:12.0"],
    ["count of days", "ra,dec,type,discoverydate\n150,31.5,SN,44982.5"],
    ["day or its month first", "ra,dec,type,discoverydate\n150,31.5,SN,02/03/2023"],
  ])("is refused with: %s", (message, content) => expect(match(content)).rejects.toThrow(message));

  it.each([
    ["No Coord.", ""],
    ["~", "~"],
    ["999.9", "99.9"],
  ])("skips and counts a row at %s %s", async (ra, dec) => {
    const { labels, summary } = await match(`${PLAIN}${ra},${dec},CV\n`);
    expect([labels.size, summary.remarks[0]]).toEqual([2, expect.stringContaining("1 row with no position")]);
  });

  it("is refused when most of its positions are off the sky, however late they come", () =>
    expect(
      match(`ra,dec,type\n${"31.51234,50.12345,SN\n".repeat(1000)}${"31.5,150,SN\n".repeat(1001)}`),
    ).rejects.toThrow("off the sky"));

  it.skipIf(!hasRealData)("from SIMBAD is matched in spite of a row with No Coord.", async () => {
    const { labels, summary } = await matchAll(
      [`VS=${realData("field/simbad-no-coord.tsv")}`],
      [{ ...A, ra: 84.504661, dec: 7.541417 }],
    );
    expect([[...labels], summary.remarks]).toEqual([
      [["a", "VS"]],
      [expect.stringContaining("1 row with no position")],
    ]);
  });

  it.skipIf(!hasRealData)("of 4LAC is matched by the counterpart's position", async () => {
    const path = realData("catalogues/4lac.fits");
    const columns = {
      ra: ["ra_counterpart"],
      dec: ["dec_counterpart"],
      rawRa: ["raj2000"],
      rawDec: ["dej2000"],
    };
    const [{ cells }] = (await readTable(path, columns, ["ra"])).rows;
    const alerts = [
      { ...A, ra: +cells.ra, dec: +cells.dec },
      { ...B, ra: +cells.rawRa, dec: +cells.rawDec },
    ];
    const { labels, summary } = await matchAll([path], alerts);
    expect([[...labels], summary.tables[0].catalogue, summary.remarks]).toEqual([[["a", "AGN"]], "4LAC", []]);
  });

  it("takes its class, kind and unit from words before its name", async () => {
    const found = await matchAll([`agn,spectra,hours=${file("ra,dec\n10,31.5")}`]);
    expect([[...found.labels], found.labelKind]).toEqual([[["b", "AGN"]], "spectra"]);
    const inRadians = await matchAll([`radians=${file("ra,dec,type\n2.6179939,0.5497787,QSO")}`]);
    expect([...inRadians.labels]).toEqual([["b", "AGN"]]);
    await expect(matchAll(["TDE=t.csv"])).rejects.toThrow('"tde" is not a class');
  });
});

describe("a table read whole", () => {
  it.each([(path) => readIdList(path, ["oid"]), (path) => readTable(path, { oid: ["oid"] }, ["oid"])])(
    "is refused over 256 MiB, or when it is a workbook",
    async (read) => {
      const path = file("oid\n");
      truncateSync(path, 2 ** 28 + 1);
      await expect(read(path)).rejects.toThrow("over the limit of 256 MiB");
      await expect(read(file(zip({ "xl/workbook.xml": "" })))).rejects.toThrow("a spreadsheet's workbook");
    },
  );
});

describe("types", () => {
  const at = "150,31.5";
  const all = (says, types) => Object.fromEntries(types.split(",").map((type) => [type, says]));
  const TABLES = {
    BTS: (type) => `\nZTFID,RA,Dec,peakt,type\nZTF20zzzzzzz,10:00:00.00,+31:30:00.0,2000.5,${type}`,
    GCVS: (type) => `ra,dec,VarType\n1,1,RRAB\n2,2,M\n${at},${type}  `,
    VSX: (type) => `OID,Name,Type,Period,RAJ2000,DEJ2000\n1,x,EW,,1,1\n2,y,EA,,2,2\n3,z,${type},,${at}`,
    SIMBAD: (type) => `main_id,ra,dec,otype\nx,${at},${type}`,
    Milliquas: (type) => `RAJ2000,DEJ2000,Name,Type,z\n1,1,x,Q,1\n2,2,y,AX,1\n${at},z,${type},1`,
    any: (type) => `ra,dec,type\n${at},${type}`,
  };
  it.each([
    [
      "BTS",
      {
        "SN Ia-91T": "SN",
        "Ca-rich": "SN",
        nova: "outside",
        TDE: "outside",
        "-": "untyped",
        "SN Zz": "unknown",
      },
    ],
    [
      "GCVS",
      { "M:": "VS", "EA/SD+DSCT(B:)": "VS", IA: "VS", NA: "outside", "NA+EA": "outside", CST: "outside" },
    ],
    ["GCVS", { SDOR: "outside", BLLAC: "AGN", "QSO:": "untyped", SNI: "mistimed", "": "untyped" }],
    ["VSX", { "SR|M": "VS", "UG|SN": "untyped", "NL/VY:": "VS", "SN Ia": "mistimed" }],
    [
      "SIMBAD",
      {
        "RR*": "VS",
        Seyfert_1: "AGN",
        QSO_Candidate: "untyped",
        Galaxy: "untyped",
        UV: "untyped",
        "No*": "outside",
      },
    ],
    ["Milliquas", { QRX: "AGN", N: "AGN", B: "AGN", RX: "untyped" }],
    ["any", { Ia: "SN", RRab: "VS", "Variable Star": "VS", IA: "unknown", M: "unknown", "N/A": "untyped" }],
    ["any", { "SN II-P": "SN", "SN Ib/Ic": "SN", "AGN/QSO": "AGN", "EA/SD+DSCT(B)": "VS" }],
    ["any", all("untyped", "SN/AGN,SN/TDE,SN IIn/LBV,AGN/SN,AGN/TDE,CV/SN,CV/Nova")],
    [
      "any",
      all(
        "unknown",
        "SN impostor,SN Ia or AGN,SN (retracted),QSO/star,AGN (unlikely),CV (no),CV+junk,E/S0,Ia|Ib",
      ),
    ],
    ["BTS", { "SN Ien": "SN", "TDE-featureless": "outside" }],
    ["SIMBAD", { "Rapid_Irreg_V*": "VS", "RI*": "VS" }],
    ["BTS", { "SN impostor": "unknown", "SN/AGN": "untyped" }],
    ["VSX", { "CV/SN": "untyped", "AGN (unlikely)": "unknown", "UGSU/IBWD": "VS" }],
  ])("of %s have their meanings", async (table, meanings) => {
    for (const [type, says] of Object.entries(meanings))
      expect((await match(TABLES[table](type))).evidence.get("b")[0].says, type).toBe(says);
  });

  it("count a conflict, a type outside the five and an unknown one, and label none", async () => {
    const alerts = [..."abcde"].map((id) => ({ id, oid: id, candid: null }));
    const { labels, summary } = await match("oid,type\na,SN\na,CV\nb,TDE\nc,Zorg\nd,TDE\nd,AGN", alerts);
    expect(labels.size).toBe(0);
    expect(summary).toMatchObject({
      unlabelled: { conflict: 2, outside: 1, unknown: 1, unmatched: 1 },
      unknownTypes: { Zorg: 1 },
    });
  });
});

async function given(name, alerts = [A, B]) {
  const table = await Catalogue.open(name);
  return table.isLabelFile ? matchLabelFile(table, alerts) : crossMatch([table], alerts);
}
const resultOf = ({ labels, labelKind }) => [Object.fromEntries(labels), labelKind];

describe("a known catalogue joined to a user's table", () => {
  const reply = `angDist,oid,ra,dec,target_class,main_id,ra,dec,main_type
0,${B.oid},150,31.5,AGN,x,150,31.5,RRLyrae
4,${A.oid},19.806,-0.205,AGN,y,19.806,-0.2061,QSO`;
  it.each([
    ["spectra", `oid,class,ZTFID,peakt,type\n${A.oid},AGN,${B.oid},2000,CV`],
    ["spectra", "ra,dec,label,ZTFID,RA,Dec,peakt,type\n19.806,-0.205,AGN,ZTF20zzzzzzz,150,31.5,2000,CV"],
    ["catalogues", reply],
    ["catalogues", `oid,class,VarType\n${B.oid},AGN,RRAB`],
    ["catalogues", `oid,type,Name,Type,Period,RAJ2000,DEJ2000\n${B.oid},QSO,x,M,300,150,31.5`],
  ])("gives its own types, as %s, in %j", async (kind, content) =>
    expect(resultOf(await match(content))).toEqual([{ b: "VS" }, kind]),
  );

  it.each([
    `oid,name,type,period\n${B.oid},V1,RRAB,0.5`,
    `Name,Type,Period\n${B.oid},RRAB,0.5`,
    `oid,name,type,period,ra,dec\n${B.oid},V1,RRAB,0.5,100,1`,
  ])("is not seen in a user's own %j", async (content) =>
    expect(resultOf(await match(content))).toEqual([{ b: "VS" }, undefined]),
  );
});

describe("a file of classes given as labels", () => {
  it.each([
    `oid,label,peak_mjd\n${A.oid},SN,60900\n${B.oid},SN,60005`,
    `oid,name,label\n${A.oid},SN 2011fe,SN\n${B.oid},SN 2023a,SN`,
    "oid,ra,dec,label\n,150,31.5,SN",
    "oid,ra,dec,label\nZTF20zzzzzzz,150,31.5,SN",
  ])("is matched by date and position in %j", async (content) =>
    expect([...(await given(file(content))).labels]).toEqual([["b", "SN"]]),
  );

  it("is matched by position where its IDs miss, unless it is a manifest or its positions are rough", async () => {
    const rows = `${A.oid},19.806,-0.205,VS\nZTF20zzzzzzz,150,31.5,AGN`;
    const labelled = async (content) => [...(await given(file(content))).labels.keys()];
    expect(await labelled(`oid,ra,dec,label\n${rows}`)).toEqual(["a", "b"]);
    expect(await labelled(`oid,meanra,meandec,target_class\n${rows}`)).toEqual(["a"]);
    expect(await labelled(`oid,ra,dec,label\n${`${A.oid},19.8,-0.2,VS\n`.repeat(12)}`)).toEqual(["a"]);
  });
});

describe("a supernova", () => {
  it.each([
    [-100.1, undefined],
    [-100, "SN"],
    [400, "SN"],
    [400.1, undefined],
  ])("labels an alert %d days from its peak as %s", async (days, label) => {
    const labels = await labelsIn(`ZTFID,peakt,type\n${A.oid},2000.5,SN II`, [{ ...A, mjd: 60000 + days }]);
    expect(labels.a).toBe(label);
  });

  it.each(["2023-02-15 00:00:00.000", "15/02/2023", "2/15/23 12:00 AM", "15-Feb-2023", "59990", "2459990.5"])(
    "in TNS is found by its other names or within 3″, and dated %s",
    async (date) => {
      const tns = `2026-01-01 00:00:00\nname,ra,declination,type,discoverydate,internal_names\n2023a,1,1,SN Ia,${date},"ATLAS1, ${A.oid}"\n2023b,150,31.5007,SN II,${date},`;
      const { evidence, labelKind } = await match(zip({ "tns.csv": tns }));
      expect([evidence.get("a"), evidence.get("b"), labelKind]).toMatchObject([
        [{ by: "id", days: 10, says: "SN", name: "2023a", row: 3 }],
        [{ by: "position", arcsec: 2.52, says: "SN" }],
        "spectra",
      ]);
    },
  );

  it("of another year leaves the place to its host", async () => {
    const simbad = (year) => `main_id,ra,dec,otype\nSN ${year}a,150,31.5,SN*\nNGC 1,150,31.5,Sy1`;
    expect([await labelsIn(simbad(1998)), await labelsIn(simbad(2023))]).toEqual([{ b: "AGN" }, {}]);
  });
});

describe("64-bit IDs", () => {
  const alerts = [
    { id: "x", oid: "313875416793743402", candid: "170112044704464914" },
    { id: "y", oid: "313875416793743403", candid: "170112044704464915" },
  ];
  const labelsFrom = async (content) => Object.fromEntries((await given(file(content), alerts)).labels);
  it.each([
    "diaObjectId,label\n313875416793743403,AGN",
    "diaSourceId,label\n170112044704464915,AGN",
    "oid,label\n170112044704464915,AGN",
    "oid,candid,label\n3.13875E+17,170112044704464915,AGN",
    "oid,candid,label\n313875416793743403,1.70112E+17,AGN",
    "diaObjectId,type\n313875416793743403,QSO",
  ])("stay exact in %j", async (content) => expect(await labelsFrom(content)).toEqual({ y: "AGN" }));

  it.each([
    "oid,label\n3.13875E+17,AGN",
    "oid,type\n313875416793743000,QSO",
    "oid,candid,label\n313875416793743000,170112044704464000,AGN",
    "diaSourceId,label\n1.7011204470446493e+17,AGN",
    "oid,label\n313875416793743424,AGN\n313875416793743488,AGN\n313875416793743552,VS",
    "oid,label\n313875416793743403,AGN\n313875416793743000,AGN",
    "oid,type\n313875416793743403,QSO\n313875416793743424,QSO",
    "diaSourceId,type\n170112044704464915,QSO\n170112044704465000,QSO",
  ])("are known to be rounded in %j", (content) =>
    expect(labelsFrom(content)).rejects.toThrow("has been rounded"),
  );

  it("may end in zeros by chance among their neighbours", async () => {
    const rows = Array.from({ length: 2000 }, (_, at) => `${313875416793743000n + BigInt(at)},QSO`);
    expect(await labelsFrom(`oid,type\n${rows.join("\n")}`)).toEqual({ x: "AGN", y: "AGN" });
  });
});

describe("positions", () => {
  it("match as a search of every pair does, across RA 0 and at the poles", () => {
    const centres = [0, 0.0001, 359.9999, 360, 180].flatMap((ra) =>
      [-90, -89.9997, -89.89, -60, 0, 45.0001, 89.95, 90].map((dec) => ({ ra, dec })),
    );
    const points = centres.flatMap((centre) =>
      [0, 50, 90, 180, 270].flatMap((bearing) => [1.9, 2.1].map((by) => shifted(centre, by, bearing))),
    );
    const index = new SkyIndex(points, 2);
    for (const centre of centres) {
      const expected = points.filter((point) => separation(point, centre) <= 2);
      expect(expected.length).toBeGreaterThanOrEqual(5);
      expect(new Set(index.near(centre))).toEqual(new Set(expected));
    }
    expect(separation({ ra: 359.9999, dec: 60 }, { ra: 0.0001, dec: 60 })).toBeCloseTo(0.36, 5);
  });

  it("give the chance rate that a table's density implies", async () => {
    // A grid 6″ apart, of which circles of 2″ cover 4π/36.
    const rows = Array.from(
      { length: 100 ** 2 },
      (_, at) => `${100 + (at % 100) / 600},${Math.floor(at / 100) / 600},QSO`,
    );
    const alerts = Array.from({ length: 500 }, (_, at) => ({
      id: `${at}`,
      oid: `${at}`,
      candid: null,
      ra: 100.03 + ((at * Math.SQRT2) % 1) / 10,
      dec: 0.03 + ((at * Math.E) % 1) / 10,
    }));
    const { chance } = (await match(`ra,dec,type\n${rows.join("\n")}`, alerts)).summary.tables[0];
    expect(chance.shifted).toBe(4000);
    expect(chance.rate).toBeCloseTo((4 * Math.PI) / 36, 1);
  });

  it("that the alerts lack are named as the cause", async () => {
    const unplaced = [{ id: "a", oid: A.oid, candid: null }];
    await expect(match(PLAIN, unplaced)).rejects.toThrow("The alerts have no positions");
    const { summary } = await match(`oid,ra,dec,type\n${A.oid},1,1,QSO`, unplaced);
    expect([summary.labelled, summary.remarks]).toEqual([
      1,
      [expect.stringContaining("Only IDs were matched")],
    ]);
    const both = await matchAll([file(`oid,type\n${A.oid},QSO`), file(PLAIN)], unplaced);
    expect([[...both.labels], both.summary.remarks[0]]).toEqual([
      [["a", "AGN"]],
      expect.stringContaining("cannot be matched by position"),
    ]);
  });
});
