import { Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { Catalogue, matchLabelFile } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const alerts = [
  { id: "a", oid: "ZTF1a", candid: "2663470700115015009" },
  { id: "b", oid: "ZTF1b", candid: "516171795115010001" },
  { id: "c1", oid: "ZTF1c", candid: "2475433850015015022" },
  { id: "c2", oid: "ZTF1c", candid: "2475999850015010000" },
];
const match = async (content) =>
  matchLabelFile(await Catalogue.open(scratch.file("labels.csv", content)), alerts);

it.each([
  ["plain", "oid,label\nZTF1a,SN\nZTF1b,VS\n"],
  ["from Excel", "\uFEFFsep=;\r\nOID;Target Class;;\r\nZTF1a;SN;;\r\n;;;\r\nZTF1b;VS;;\r\n"],
  ["as UTF-16 with tabs", Buffer.from("\uFEFFoid\tlabel\nZTF1a\tSN\nZTF1b\tVS", "utf16le")],
  [
    "under a title, typed loosely",
    'My labels, May\n\n objectId , class\nztf1a , supernova\n# check this one\nZTF1b, "Variable Star"\nZTF1c,\n',
  ],
  ["with both class columns", "oid,class,target_class\nZTF1a,bogus,SN\nZTF1b,bogus,VS\n"],
  [
    "beside earlier ones",
    "oid (first),label (model),oid,class\nZTF1b,bogus,ZTF1a,SN\nZTF1a,bogus,ZTF1b,VS\n",
  ],
  ["with marks of arcseconds", 'oid,offset ("),label\nZTF1a,1,SN\nZTF1b,2",VS\n'],
  ["joined from two files", "oid,label\nZTF1a,SN\noid,label\nZTF1b,VS\nZTF1a,SN\n"],
  [
    "with exact candids",
    'oid,candid,label\nZTF1a,="2663470700115015009",SN\nZTF1b,516171795115010001.0,VS\n',
  ],
  ["with rounded candids", "oid,candid,label\nZTF1a,2.66347E+18,SN\nZTF1b,516171795115010000,VS\n"],
  ["with decimal commas", "oid;candid;label\nZTF1a;2,66E+18;SN\nZTF1b;516.171.795.115.010.001;VS\n"],
])("reads labels %s", async (_, content) => {
  expect(Object.fromEntries((await match(content)).labels)).toEqual({ a: "SN", b: "VS" });
});

it("labels one alert by its candid, and all of an object's without", async () => {
  expect([...(await match("oid,candid,label\nZTF1c,2475433850015015022,AGN")).labels.keys()]).toEqual(["c1"]);
  expect([...(await match("oid,label\nZTF1c,AGN")).labels.keys()]).toEqual(["c1", "c2"]);
});

it("labels an alert that is under another of its object's IDs, unless its candid may be rounded", async () => {
  for (const oid of ["ZTF1b", "ZTF9"])
    expect([...(await match(`oid,candid,label\n${oid},2663470700115015009,SN`)).labels]).toEqual([
      ["a", "SN"],
    ]);
  await expect(match("oid,candid,label\nZTF1b,2475999850015010000,SN")).rejects.toThrow("No label matches");
});

it("takes a known type outside the five classes for no slip, and says so", async () => {
  const { labels, evidence, summary } = await match("oid,class\nZTF1a,SN Ia\nZTF1b,TDE");
  expect([[...labels], evidence.get("b"), summary]).toMatchObject([[["a", "SN"]], [{ says: "outside" }], {}]);
});

it("labels no other object that a row's name gives", async () => {
  const file = await Catalogue.open(
    scratch.file("labels.csv", "oid,name,label\nZTF20aaaaaaa,ZTF20aaaaaab,SN"),
  );
  const both = ["ZTF20aaaaaaa", "ZTF20aaaaaab"].map((oid) => ({ id: oid, oid, candid: null }));
  expect([...(await matchLabelFile(file, both)).labels.keys()]).toEqual(["ZTF20aaaaaaa"]);
});

it("reports rows that name no alert", async () => {
  expect(
    (await match("oid,candid,label\nZTF1a,,SN\nZTF9,,SN\nZTF1b,999171795115010001,VS")).unmatched,
  ).toEqual(["row 3 (ZTF9)", "row 4 (ZTF1b)"]);
});

it.each([
  ['row 3: "TDF" is not a class', "oid,label\nZTF1a,SN\nZTF1b,TDF"],
  ["row 3 labels a VS, but", "oid,label\nZTF1a,SN\nZTF1a,VS"],
  ["fits 2 alerts", "oid,candid,label\nZTF1c,2.48E+18,SN"],
  ["no column of types, such as type, class or label", "oid,kind\nZTF1a,SN"],
  ["two columns called label", "oid,label,label\nZTF1a,SN,VS"],
  ["quotation mark", 'oid,label\n"ZTF1a,SN\nZTF1b,VS'],
  ["row 2 has 3 cells", "oid,label\nZTF1a,SN,VS"],
  ["No label matches", "oid,label\nZTF9,SN"],
])("says: %s", async (message, content) => await expect(match(content)).rejects.toThrow(message));

it.each([
  ["a spreadsheet's error", "#NAME?"],
  ["may be in hours", "10.00000"],
])("refuses positions that a row with no ID needs: %s", async (message, ra) => {
  const placed = alerts.map((alert, at) => ({ ...alert, ra: 150, dec: at }));
  const labelsWith = async (oid) => {
    const path = scratch.file("labels.csv", `oid,ra,dec,label\nZTF1a,,,SN\n${oid},${ra},1.00000,VS\n`);
    return Object.fromEntries((await matchLabelFile(await Catalogue.open(path), placed)).labels);
  };
  await expect(labelsWith("")).rejects.toThrow(message);
  expect(await labelsWith("ZTF1b")).toEqual({ a: "SN", b: "VS" });
});

/** Each row is a person, a decision, a label, the hour, and whether it settles. `b` is labelled, so that something is. */
const chosen = (rows) =>
  match(
    [
      "oid,candid,who,decision,label,decided_at,settles",
      "ZTF1b,,Ana,saved,VS,,",
      ...rows.map(([who, decision, label, hour, settles = ""], at) => {
        const { oid, candid } = alerts[2 + (at % 2)];
        return [oid, candid, who, decision, label, `2025-03-13T0${hour}:00:00.000Z`, settles].join();
      }),
    ].join("\n"),
  );
const ANA = ["Ana", "saved", "SN", 1];

it.each([
  ["agree", [["Bo", "saved", "SN", 2]], "SN"],
  ["agree on the class alone", [["Bo", "rejected", "SN", 2]], "SN"],
  ["give different labels", [["Bo", "saved", "AGN", 2]], "conflict"],
  ["save and reject", [["Bo", "rejected", "", 2]], "conflict"],
  ["only leave a note", [["Bo", "undecided", "", 2, true]], "SN"],
  ["change their own mind", [["Ana", "rejected", "bogus", 2]], "bogus"],
  ["take a decision back", [["Ana", "undecided", "", 2]], undefined],
  ["settle it", [["Bo", "saved", "AGN", 2, "TRUE"]], "AGN"],
  ["settle it with no label", [["Bo", "rejected", "", 2, true]], undefined],
  ["differ after it was settled", [["Bo", "saved", "AGN", 0, true]], "conflict"],
])("labels an object whose people %s, whichever alert each saw", async (_, rows, outcome) => {
  const { labels, summary } = await chosen([ANA, ...rows]);
  const isConflict = outcome === "conflict";
  expect([labels.get("b"), labels.get("c1")]).toEqual(["VS", isConflict ? undefined : outcome]);
  expect(summary?.unlabelled.conflict ?? 0).toBe(isConflict ? 2 : 0);
});

it.each([
  ["Ana", "oid,who,decision,label,decided_at\nZTF1a,Ana,saved,SN,2025-03-13T01:00Z\nZTF1a,Ana,rejected,VS,"],
  ["nobody", "oid,who,decision,label,decided_at\nZTF1a,,rejected,VS,\nZTF1a,,saved,SN,2025-03-13T01:00Z"],
])("takes a correction that %s typed with no time, as the choices do", async (_, text) => {
  expect((await match(text)).labels.get("a")).toBe("VS");
});

it("compares people's bare labels alert by alert", async () => {
  const rows = [
    `ZTF1c,${alerts[2].candid},Ana,bogus`,
    `ZTF1c,${alerts[3].candid},Ana,SN`,
    "ZTF1a,,Ana,SN",
    "ZTF1a,,Bo,AGN",
  ];
  const { labels } = await match(["oid,candid,who,label", ...rows].join("\n"));
  expect(Object.fromEntries(labels)).toEqual({ c1: "bogus", c2: "SN" });
});
