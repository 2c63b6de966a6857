import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { folderContents, hasRealData, hubFilesOf, realData, Scratch, SIMULATED_SET } from "@aab/testkit";
import tar from "tar-stream";
import { afterAll, describe, expect, it } from "vitest";
import { importDataset, isOfficial, openDataset, overview } from "../src/index.ts";
import { container, packet, stampFile } from "./packets.ts";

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

async function tarball(members) {
  const pack = tar.pack();
  for (const [header, content] of members)
    pack.entry(typeof header === "string" ? { name: header } : header, content);
  pack.finalize();
  return gzipSync(await buffer(pack), { level: 1 });
}

describe("packets", () => {
  const [one, two] = [container([packet(1)]), container([packet(2)])];
  it("give the same dataset however they are wrapped", async () => {
    const plain = (await importPath(folderOf({ "1.avro": one, "deeper/2.avro": two }))).dataset.info
      .inputsHash;
    for (const [name, bytes] of [
      ["both.avro", container([packet(1), packet(2)])],
      ["both.avro.gz", gzipSync(container([packet(1), packet(2)]))],
      [
        "night.tar.gz",
        await tarball([
          ["1.avro", one],
          ["MD5SUMS", "x"],
          ["./._1.avro", "x"],
          ["./d/2.avro.gz", gzipSync(two)],
        ]),
      ],
      [
        "night.tar",
        gunzipSync(
          await tarball([
            ["1.avro", one],
            ["2.avro", two],
          ]),
        ),
      ],
    ]) {
      const { dataset, skipped } = await importPath(scratch.file(name, bytes));
      expect([name, dataset.info.inputsHash, skipped]).toEqual([name, plain, []]);
    }
  });

  it("in a tarball write nothing under their own names", async () => {
    const out = join(scratch.dir(), "a/b/out");
    const members = [
      ["../../1.avro", one],
      [{ name: "link.avro", type: "symlink", linkname: "../.." }],
      ["link.avro/2.avro", two],
    ];
    await importDataset({ path: scratch.file("n.tgz", await tarball(members)), out });
    const written = Object.keys(folderContents(join(out, "../../..")));
    expect(written).toHaveLength(10);
    for (const file of written)
      expect(file).toMatch(/^a\/b\/out\/(dataset\.json|alerts\.jsonl|(montages|stamps)\/ZTF99test)/);
  });

  it("before the cut in a tarball are kept, and the cut is named", async () => {
    const whole = await tarball(
      Array.from({ length: 400 }, (_, index) => [`${index}.avro`, container([packet(index + 1)])]),
    );
    const { dataset, skipped } = await importPath(
      scratch.file("n.tar.gz", whole.subarray(0, whole.length * 0.9)),
    );
    expect(dataset.alerts.length).toBeGreaterThan(100);
    expect(skipped).toEqual([expect.objectContaining({ problem: expect.stringContaining("cut off") })]);
  });

  it("in a tar that was cut between two members are not taken for all of them", async () => {
    const whole = gunzipSync(
      await tarball([
        ["1.avro", one],
        ["2.avro", two],
      ]),
    );
    const cut = whole.subarray(0, 512 * (1 + Math.ceil(one.length / 512)));
    const { dataset, skipped } = await importPath(scratch.file("n.tar", cut));
    expect([dataset.alerts.length, skipped[0].problem]).toEqual([1, expect.stringContaining("cut off")]);
  });

  it("that are damaged say so in plain words", async () => {
    // After gzip's ten-byte header, a stored block whose two lengths disagree.
    const badGzip = Buffer.concat([gzipSync(two).subarray(0, 10), Buffer.alloc(40)]);
    const badSchema = Buffer.from(two.toString("latin1").replace(/"type"(?=:\s*"long")/, '"typo"'), "latin1");
    const { skipped } = await importPath(
      folderOf({ "1.avro": one, "2.avro.gz": badGzip, "3.avro": badSchema }),
    );
    expect(skipped.map(({ problem }) => problem)).toEqual([
      expect.stringMatching(/damaged.*download it again/),
      "it is damaged (its schema is malformed); download it again",
    ]);
  });

  it("over the limit in a tarball are refused by name", async () => {
    const { dataset, skipped } = await importPath(
      scratch.file(
        "n.tgz",
        await tarball([
          ["big.avro", Buffer.alloc(2 ** 26 + 1)],
          ["1.avro", one],
        ]),
      ),
    );
    expect([dataset.alerts.length, skipped[0].where, skipped[0].problem]).toEqual([
      1,
      expect.stringContaining("big.avro"),
      expect.stringContaining("64 MiB"),
    ]);
  });

  it.skipIf(!hasRealData)("from Rubin are called that", async () => {
    const skipped = [];
    await expect(
      importPath(realData("rubin"), { onSkipped: (found) => skipped.push(found) }),
    ).rejects.toThrow("No alert");
    expect(skipped[0].problem).toContain("Rubin");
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
    ["oid,label\nA,SN", "--labels"],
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
        "oid,science,template,difference\nA,../outside.fits,a.fits,a.fits\nB,,,\nC,a.fits,a.fits,a.fits",
      "in/a.fits": science,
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
