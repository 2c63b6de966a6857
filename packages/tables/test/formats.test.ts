// Against astropy. scripts/outside/expected-values writes the inputs and the expected values.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { openFile, openTable, parseTable, readTable } from "../src/index.ts";
import { ParquetTable } from "../src/parquet.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const EXPECTED = join(import.meta.dirname, "../../../fixtures/expected");
const { tables } = JSON.parse(readFileSync(join(EXPECTED, "tables.json"), "utf8"));
const fixture = (name) => join(EXPECTED, "tables", name);
const file = (content) => scratch.file("table", content);

async function read(path, wanted = "oid") {
  const score = (headings) => Number(headings.includes(wanted));
  const table = await openTable(await openFile(path), { score, words: wanted });
  const rows = (await Array.fromAsync(table.batches([...table.headings.keys()]))).flat();
  const columns = table.headings.map((name, at) => [name, rows.map(({ cells }) => cells[at])]);
  return { ...table, columns: Object.fromEntries(columns) };
}

/** A cell as the kind of value that astropy has there. */
function typed(cell, like) {
  if (cell === "") return null;
  if (Array.isArray(like)) return cell.split(" ").map(Number);
  return typeof like === "number" ? Number(cell) : typeof like === "boolean" ? JSON.parse(cell) : cell;
}

describe.each(tables)("$file", ({ file: name, units, columns: expected }) => {
  it("has astropy's values and units", async () => {
    const table = await read(fixture(name));
    expect(table.headings).toEqual(Object.keys(expected));
    for (const [at, heading] of table.headings.entries()) {
      const values = table.columns[heading].map((cell, row) => typed(cell, expected[heading][row]));
      expect([values, table.units[at]], heading).toEqual([expected[heading], units[heading] ?? ""]);
    }
  });

  it("is refused when it is cut off", async () => {
    const bytes = readFileSync(fixture(name));
    const cut = bytes.subarray(0, name.endsWith(".fits") ? -2800 : -150);
    await expect(read(file(cut))).rejects.toThrow("cut off or damaged");
  });
});

it.each([
  ["fk4.fits", "B1950 (FK4)"],
  ["j1975.fits", "J1975"],
  ["j2000.fits", ""],
])("the SkyCoord in %s has the frame %j", async (name, frame) =>
  expect((await read(fixture(name), "coord.ra")).frames).toEqual([frame, frame]),
);

it.each([
  ["EQUINOX = 1950.0", "B1950 (FK4)"],
  ["RADESYS = 'FK4'", "B1950 (FK4)"],
  ["RADECSYS= 'ICRS'", ""],
])("a FITS table with %s has its RA and Dec in %j", async (card, frame) => {
  const text = readFileSync(fixture("binary.fits"), "latin1").replace(/TUNIT6 {2}=.{71}/, card.padEnd(80));
  const { frames } = await read(file(Buffer.from(text, "latin1")));
  expect(frames.slice(1, 5)).toEqual(["", frame, frame, ""]);
});

describe("a VOTable", () => {
  const OID = '<FIELD name="oid" datatype="char" arraysize="*"/>';
  const rows = (cells) => `<TABLEDATA><TR>${cells}</TR></TABLEDATA>`;
  const table = (fields, data) => `<TABLE>${fields}<DATA>${data}</DATA></TABLE>`;
  const one = table(OID, rows("<TD>a</TD>"));
  const document = (content) => `<?xml version="1.0"?><VOTABLE><RESOURCE>${content}</RESOURCE></VOTABLE>`;

  it("may have prefixes, CDATA, nulls and hexadecimal, after tables of other things", async () => {
    const numbers =
      '<FIELD name="n" datatype="int"><VALUES null="-1"/></FIELD><FIELD ID="m" datatype="long"/>';
    const text = document(
      `<TABLE>${OID}</TABLE>${table('<FIELD name="x" datatype="int"/>', rows("<TD/>"))}${table(OID + numbers, rows("<TD><![CDATA[a<b]]></TD><TD>-1</TD><TD>0x1F</TD>"))}`,
    ).replace(/<(\/?)(?=[A-Z])/g, "<$1vot:");
    expect((await read(file(text))).columns).toEqual({ oid: ["a<b"], n: [""], m: ["31"] });
  });

  it.each([
    "<TABLEDATA><TR><TD>1</TD></TR><TR><TD>0</TD></TR></TABLEDATA>",
    '<BINARY><STREAM encoding="base64">gAA=</STREAM></BINARY>',
    '<BINARY2><STREAM encoding="base64">AAgAAA==</STREAM></BINARY2>',
  ])("has booleans in a column of bits, as astropy writes them: %s", async (data) => {
    const text = document(table('<FIELD name="flag" datatype="bit"/>', data));
    expect((await read(file(text), "flag")).columns.flag).toEqual(["true", "false"]);
  });

  it("gives each field the frame that it refers to", async () => {
    const systems =
      '<COOSYS ID="old" system="eq_FK4" equinox="B1900"/><COOSYS ID="new" system="eq_FK5" equinox="J2000"/>';
    const fields = `${OID}<FIELD name="RA" datatype="double" ref="old"/><FIELD name="_RA" datatype="double" ref="new"/>`;
    const { frames } = await read(file(document(systems + table(fields, rows("<TD/><TD/><TD/>")))));
    expect(frames).toEqual(["", "B1900 (FK4)", ""]);
  });

  it("is read across the pieces of a long binary stream, gzipped", async () => {
    const ids = Array.from({ length: 20_000 }, (_, at) => `ZTF${at}`);
    const bytes = Buffer.concat(ids.flatMap((id) => [Buffer.of(0, 0, 0, 0, id.length), Buffer.from(id)]));
    const stream = `<BINARY2><STREAM encoding="base64">${bytes.toString("base64").replace(/.{61}/g, "$&\n")}</STREAM></BINARY2>`;
    expect((await read(file(gzipSync(document(table(OID, stream)))))).columns.oid).toEqual(ids);
  });

  it.each([
    ["more than one table", document(one + one)],
    ["2 cells for 1 fields", document(table(OID, rows("<TD/><TD/>")))],
    [
      "a row has no end",
      document(table(OID, '<BINARY><STREAM encoding="base64">AAAACWE=</STREAM></BINARY>')),
    ],
    ["in another file", document(table(OID, '<BINARY><STREAM href="rows.bin"/></BINARY>'))],
    ['failed: "No such table"', document('<INFO name="QUERY_STATUS" value="ERROR">No such table</INFO>')],
    ["cut it short", document(`${one}<INFO name="QUERY_STATUS" value="OVERFLOW"/>`)],
    ["no table with rows", document(`<TABLE>${OID}</TABLE>`)],
    ["no VOTable", '<?xml version="1.0"?><svg/>'],
  ])("is refused with: %s", (message, text) => expect(read(file(text))).rejects.toThrow(message));
});

describe("Parquet", () => {
  const path = fixture("groups.parquet");

  it.each([path, readFileSync(path)])("is read a row group at a time, with exact IDs", async (source) => {
    const table = await ParquetTable.open(source);
    expect([table.rows, await Array.fromAsync(table.rowGroups(["candid"]))]).toEqual([
      3,
      [[{ candid: 2663470700115015009n }, { candid: null }], [{ candid: 2n ** 63n - 1n }]],
    ]);
  });

  it("gives the same cells as FITS", async () => {
    const { oid, candid, ra, note } = (await read(fixture("binary.fits"))).columns;
    expect((await read(path)).columns).toMatchObject({ oid, candid, ra, note });
  });

  it("is refused when it is cut off", () =>
    expect(read(file(readFileSync(path).subarray(0, -20)))).rejects.toThrow("cut off or damaged"));
});

it.each([
  'oid,note\na,"so, ""they"" say"\n',
  'My notes\r\n\r\noid;"how\r\nbright";note\r\na;1; "so, ""they"" say"',
])("the text %j is read alike from a file and in hand", async (text) => {
  const columns = { oid: ["oid"], note: ["note"] };
  const { rows } = parseTable("t", text, columns, ["oid"]);
  expect(rows.map(({ cells }) => cells)).toEqual([{ oid: "a", note: 'so, "they" say' }]);
  expect((await readTable(file(text), columns, ["oid"])).rows).toMatchObject([{ cells: rows[0].cells }]);
});
