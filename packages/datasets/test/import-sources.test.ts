import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { folderContents, hasRealData, hubFilesOf, realData, Scratch, SIMULATED_SET } from "@aab/testkit";
import { container, packet, stampFile, tarOf, withCards } from "@aab/testkit/packets";
import { afterAll, describe, expect, it } from "vitest";
import { importDataset, isOfficial, openDataset, overview } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

function folderOf(files) {
  const dir = scratch.dir();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}
const importPath = (path, more) => importDataset({ path, out: scratch.path(), ...more });
const importCsv = (text, more) => importPath(scratch.file("m.csv", text), more);

describe("packets", () => {
  const [one, two] = [container([packet(1)]), container([packet(2)])];

  it("in a tarball write nothing under their own names", async () => {
    const out = join(scratch.dir(), "a/b/out");
    const members = [
      ["../../1.avro", one],
      [{ name: "link.avro", type: "symlink", linkname: "../.." }],
      ["link.avro/2.avro", two],
    ];
    await importDataset({ path: scratch.file("n.tgz", await tarOf(members)), out });
    const written = Object.keys(folderContents(join(out, "../../..")));
    expect(written).toHaveLength(11);
    for (const file of written)
      expect(file).toMatch(
        /^a\/b\/out\/(dataset\.json|(alerts|details)\.jsonl|(montages|stamps)\/ZTF99test)/,
      );
  });

  it("are found in a folder beside other JSON, and a manifest's folder is not taken for packets", async () => {
    const { dataset, skipped } = await importPath(
      folderOf({ "deeper/1.avro": one, "notes.json": "{}", "2.avro": two }),
    );
    expect([dataset.alerts.length, skipped]).toEqual([2, []]);
    const stamps = Object.fromEntries(
      ["sci", "ref", "diff"].map((name) => [`a_${name}.fits.gz`, stampFile()]),
    );
    const manifest = await importPath(
      folderOf({ "m.csv": "oid,fid\na,1\n", "croissant.json": "{}", ...stamps }),
    );
    expect(manifest.dataset.info.source.kind).toBe("manifest");
  });
});

describe("one FITS file of three stamps", () => {
  const types = ["science", "template", "difference"];
  const separate = types.map((_, at) => gunzipSync(stampFile(at + 1)));
  const hdus = separate.map((file, at) => withCards(file, [`HIERARCH STAMP_TYPE = '${types[at]}'`]));
  for (const hdu of hdus.slice(1)) hdu.write("XTENSION= 'IMAGE   '".padEnd(80));
  const combined = Buffer.concat(hdus);
  const columns = "oid,science,template,difference\n";
  const montageOf = async (files, name = "") => {
    const { dataset } = await importPath(join(folderOf(files), name));
    return [dataset.alerts[0].oid, dataset.montage(dataset.alerts[0]).toString("hex")];
  };

  it("gives the montage of three files, whether a manifest names it, or only its object, or there is none", async () => {
    const oid = "ZTF20aaelulu";
    const expected = await montageOf({
      "m.csv": `${columns}${oid},0.fits,1.fits,2.fits\n`,
      "0.fits": separate[0],
      "1.fits": separate[1],
      "2.fits": separate[2],
    });
    expect(
      await montageOf({ "m.csv": `${columns}${oid},x.fits,x.fits,x.fits\n`, "x.fits": combined }),
    ).toEqual(expected);
    expect(await montageOf({ "m.csv": `oid\n${oid}\n`, [`${oid}.fits`]: combined })).toEqual(expected);
    expect(await montageOf({ [`${oid}_stamps.fits.gz`]: gzipSync(combined) })).toEqual(expected);
    expect(await montageOf({ [`${oid}.fits`]: combined }, `${oid}.fits`)).toEqual(expected);
  });

  it("is refused when it does not say which image is which", async () => {
    const skipped = [];
    const dir = folderOf({ "m.csv": `${columns}a,x.fits,x.fits,x.fits\n`, "x.fits": separate[0] });
    await expect(importPath(dir, { onSkipped: (one) => skipped.push(one.problem) })).rejects.toThrow(
      "No alert",
    );
    expect(skipped).toEqual([expect.stringContaining("no STAMP_TYPE")]);
  });
});

describe("a manifest", () => {
  it.each([
    "oid,label,fid,isdiffpos,magpsf,ncovhist,chinr\nA,SN,2.0,t,19.5,1379.0,\n",
    "My alerts\n\nOID;Label;fid;isdiffpos;magpsf;ncovhist;chinr\r\nA;supernova;2;TRUE;19,5;1.379;NaN\r\n",
    'oid,label,fid,isdiffpos,magpsf,ncovhist,alert_ncovhist\nA,SN,2,t,1.95E+01,9,"1,379"\n',
  ])("reads %j", async (text) => {
    const { dataset, absentFields } = await importCsv(text);
    expect(dataset.alerts).toMatchObject([
      {
        id: "A",
        label: "SN",
        montage: null,
        metadata: { fid: 2, isdiffpos: "t", magpsf: 19.5, ncovhist: 1379, chinr: null },
      },
    ]);
    expect(absentFields).toContain("fwhm");
  });

  it("reads the sign as pandas and spreadsheets write a column of numbers", async () => {
    const { dataset } = await importCsv("oid;isdiffpos\nA;-1.0\nB;-1,00\nC;\u22121\nD;1.0\nE;+1\nF;0,0");
    expect(dataset.alerts.map(({ metadata }) => metadata.isdiffpos)).toEqual(["f", "f", "f", "1", "1", "0"]);
  });

  it.each(["oid,fid,fwhm\nA,1\nB,2", "oid,fid,fwhm\nA,1,3\nB,2\n", "oid,fid,note\nA,1,x\nB,2"])(
    "takes the cells left out of %j as blank",
    async (text) => {
      expect((await importCsv(text)).dataset.alerts[1].metadata).toMatchObject({ fid: 2, fwhm: null });
    },
  );

  it("names each bad row and keeps the rest", async () => {
    const { dataset, skipped } = await importCsv(
      "oid,label,fid,magpsf\nA,SN,1,19.5\nB,SN,1,bright\nC,TDE,1,19\nD,SN,7,19\n../E,SN,1,19\nA,VS,1,19.5\n",
    );
    expect(dataset.alerts.map(({ oid }) => oid)).toEqual(["A"]);
    expect(skipped.map(({ where, problem }) => `${where.split("csv ")[1]} ${problem}`)).toEqual(
      [
        /row 3 magpsf is "bright"/,
        /row 4 .*"TDE" is not a class/,
        /row 5 D: fid/,
        /row 6 .*not usable/,
        /row 7 A came twice/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it.each([
    ['oid,magpsf\nA,"19,500"', "decimals or thousands"],
    ["oid,label\nA,SN", "`labels`"],
    ["oid,fid,magpsf,fwhm\nA,1,19.5,2.5\nB,1,1", "cut off: row 3"],
  ])("refuses %j", (text, message) => expect(importCsv(text)).rejects.toThrow(message));

  it("takes the authors' montages byte for byte, whatever class folder they are in", async () => {
    const dir = folderOf(hubFilesOf(SIMULATED_SET));
    const text = readFileSync(join(dir, "data/manifest_benchmark_final.csv"), "utf8").replaceAll(
      ",SN,",
      ",VS,",
    );
    const { dataset } = await importCsv(text, { images: join(dir, "stamps_llm_updated") });
    const source = openDataset(SIMULATED_SET);
    expect(
      dataset.alerts.filter((alert, index) =>
        dataset.montage(alert).equals(source.montage(source.alerts[index])),
      ),
    ).toHaveLength(50);
    expect(dataset.info.render).toBeNull();
  });

  it("names a montage that is missing or is not a PNG", async () => {
    const png = Object.values(hubFilesOf(SIMULATED_SET))[1];
    const images = folderOf({ "SN/A/montage.png": png, "SN/B/montage.png": png.subarray(0, 900) });
    const { skipped } = await importCsv("oid,fid\nA,1\nB,1\nC,1", { images });
    expect(skipped.map(({ problem }) => problem)).toEqual([
      expect.stringContaining("not a whole PNG"),
      expect.stringContaining("no montage.png"),
    ]);
  });
});

describe("FITS triplets", () => {
  const [science, template, difference] = [stampFile(1), stampFile(2), stampFile(3)];
  const cutouts = {
    cutoutScience: { stampData: science },
    cutoutTemplate: { stampData: template },
    cutoutDifference: { stampData: difference },
  };

  it.each([
    [
      {
        "manifest.csv": "oid,fid\nA,1",
        "A/science.fits.gz": science,
        "A/template.fits": gunzipSync(template),
        "A/difference.FITS.gz": difference,
      },
    ],
    [
      {
        "list.csv": "oid,fid\nA,1",
        "SN/A_sci.fits": science,
        "SN/A_ref.fits": template,
        "SN/A_diff.fits": difference,
      },
    ],
    [
      {
        "m.csv": "oid,science,template,difference\nA,x\\1.fits,x/2.fits,./3.fits",
        "x/1.fits": science,
        "x/2.fits": template,
        "3.fits": difference,
      },
    ],
  ])("give the packet's montage in layout %#", async (files) => {
    const { dataset } = await importPath(folderOf(files));
    const fromPacket = (await importPath(scratch.file("a.avro", container([packet(1, cutouts)])))).dataset;
    expect(dataset.montage(dataset.alerts[0]).equals(fromPacket.montage(fromPacket.alerts[0]))).toBe(true);
  });

  it("cannot be named from outside their folder, and a missing one is named", async () => {
    const root = folderOf({
      "outside.fits": science,
      "in/m.csv":
        "oid,science,template,difference\nA,../outside.fits,a.fits,a.fits\nB,,,\nC,a.fits,x.fits,y.fits",
      "in/a.fits": science,
      "in/x.fits": science,
      "in/y.fits": science,
      "in/B/science.fits": science,
    });
    const { skipped } = await importPath(join(root, "in"));
    expect(skipped.map(({ problem }) => problem)).toEqual([
      expect.stringContaining("is not a file in"),
      expect.stringContaining("no reference or difference FITS"),
    ]);
  });
});

describe.skipIf(!hasRealData)("the official manifest", () => {
  const text = () => readFileSync(realData("benchmark/manifest_benchmark_final.csv"), "utf8");

  it("is 300 a class, with the alert's own counts and no rounded candid", async () => {
    const { dataset, skipped, absentFields } = await importCsv(text());
    expect(overview(dataset)).toMatchObject({
      official: true,
      classes: { SN: 300, AGN: 300, VS: 300, asteroid: 300, bogus: 300 },
    });
    expect(dataset.alerts.find(({ oid }) => oid === "ZTF19abkexhe")).toMatchObject({
      candid: null,
      metadata: { ndethist: 48, ncovhist: 327 },
    });
    expect([skipped, absentFields]).toEqual([[], []]);
  });

  it("is known by its content", async () => {
    const [header, ...rows] = text().trim().split(/\r?\n/);
    const european = [header, ...rows.toReversed()].join("\r\n").replaceAll(",", ";").replaceAll(".", ",");
    expect(isOfficial((await importCsv(european)).dataset)).toBe(true);
    expect(isOfficial((await importCsv(text().replace("dev1,AGN,", "dev1,VS,"))).dataset)).toBe(false);
    expect(isOfficial((await importCsv(text().replace("20.5944", "20.6"))).dataset)).toBe(false);
  });
});
