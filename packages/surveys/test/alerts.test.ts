import { readdirSync } from "node:fs";
import { hasRealData, realData } from "@aab/testkit";
import { packet, rubinPacket } from "@aab/testkit/packets";
import { describe, expect, it } from "vitest";
import { alertFromPacket, formatField, RUBIN } from "../src/index.ts";
import { packetsInFile } from "../src/packets/index.ts";

const close = (value) => expect.closeTo(value, 4);

describe("a ZTF alert", () => {
  it("dates from jdstarthist, not from its 30 days of history", () => {
    const prv_candidates = [{ jd: 2459990.5, fid: 1, isdiffpos: "t", magpsf: 20 }];
    const alert = alertFromPacket(packet(1, { candidate: { jdstarthist: 2458000.5 }, prv_candidates }));
    expect(alert).toMatchObject({
      ra: 11,
      dec: -5,
      mjd: 60000,
      metadata: { firstmjd: 58000, deltajd: 2000 },
    });
  });

  it.each([undefined, null, -999])("has no dates when jdstarthist is %s", (jdstarthist) => {
    const { metadata } = alertFromPacket(packet(1, { candidate: { jdstarthist } }));
    expect(metadata).toMatchObject({ firstmjd: null, deltajd: null });
  });

  it("keeps detections, limits and forced photometry as signed µJy, in order of time", () => {
    const forced = {
      jd: 2459998.5,
      fid: 1,
      magzpsci: 26.4,
      forcediffimflux: -50,
      forcediffimfluxunc: 20,
      procstatus: "0",
    };
    const { details } = alertFromPacket(
      packet(1, {
        candidate: { magpsf: 18.9, sigmapsf: 0.10857362, objectidps1: 95522953032385362n, drb: Number.NaN },
        prv_candidates: [
          { jd: 2459999.5, fid: 3, isdiffpos: "0", magpsf: 21.4 },
          null,
          { jd: 2459990.5, fid: 1, magpsf: null, diffmaglim: 23.9 },
          { jd: 2459991.5, fid: 1, magpsf: null, diffmaglim: -999 },
          { jd: 2460000.5, fid: 2, isdiffpos: "t", magpsf: 18.9, sigmapsf: 0.10857362 },
        ],
        fp_hists: [
          forced,
          { ...forced, jd: 2459997.5, procstatus: "56" },
          { ...forced, jd: 2459996.5, forcediffimflux: -99999 },
        ],
      }),
    );
    expect(details.lightCurve).toEqual([
      { mjd: 59990, band: "g", kind: "limit", limit: 1 },
      { mjd: 59998, band: "g", kind: "forced", flux: close(-5), error: close(2) },
      { mjd: 59999, band: "i", kind: "detection", flux: close(-10), error: null },
      { mjd: 60000, band: "r", kind: "detection", flux: close(100), error: close(10) },
    ]);
    expect(details.fields).toMatchObject({ objectidps1: "95522953032385362", xpos: 100 });
    expect(details.fields).not.toHaveProperty("drb");
  });

  it.skipIf(!hasRealData)("of a real object is years old", async () => {
    const name = readdirSync(realData("ztf/packets")).find((file) => file.includes("ZTF17aaarzyp"));
    const [{ alert }] = await Array.fromAsync(packetsInFile(realData("ztf/packets", name)));
    expect(Math.round(alert.metadata.deltajd)).toBe(2644);
  });
});

describe("a Rubin alert", () => {
  it("has magnitudes of its flux's size, the flux's own sign, and times in UTC", () => {
    const alert = alertFromPacket(
      rubinPacket(1, {
        diaSource: { psfFlux: -1000, isNegative: false, ixx: 0.5, iyy: 1.5, psfChi2: 3362, psfNdata: 1681 },
        prvDiaSources: [{ midpointMjdTai: 61090.25, band: "u", psfFlux: 2000, psfFluxErr: 50 }],
        prvDiaForcedSources: [{ midpointMjdTai: 61000.25, band: "z", psfFlux: -30, psfFluxErr: 50 }],
      }),
    );
    const utc = (tai) => expect.closeTo(tai - 37 / 86400, 8);
    expect(alert).toMatchObject({
      oid: "170028496585752656",
      candid: "170046085932777530",
      mjd: utc(61094.25),
    });
    expect(alert.metadata).toMatchObject({
      firstmjd: utc(61090.25),
      deltajd: 4,
      fwhm: 2.355,
      psfchi2: 2,
      seeing: null,
    });
    expect(RUBIN.partATruth(alert.metadata)).toEqual({
      filter_band: "y",
      subtraction_sign: "negative",
      magpsf: 23.9,
      sigmapsf: close(0.10857),
      ndethist: 2,
      ncovhist: null,
    });
    expect(alert.details.lightCurve.map(({ band, kind, flux }) => [band, kind, flux])).toEqual([
      ["z", "forced", -0.03],
      ["u", "detection", 2],
      ["y", "detection", -1],
    ]);
  });

  it("keeps two sources of one exposure", () => {
    const prvDiaSources = [500, 700].map((psfFlux) => ({ midpointMjdTai: 61090.25, band: "u", psfFlux }));
    const { details, metadata } = alertFromPacket(rubinPacket(1, { prvDiaSources }));
    expect([details.lightCurve.length, metadata.ndethist]).toEqual([3, 3]);
  });

  it("shows a known asteroid exactly as it shows a new object", () => {
    const asteroid = alertFromPacket(
      rubinPacket(1, {
        diaSource: { diaObjectId: null, ssObjectId: 21164719644750925n, reliability: 0.1 },
        diaObject: { diaObjectId: null, nDiaSources: null },
        ssSource: { designation: "2004 JQ12" },
      }),
    );
    const fresh = alertFromPacket(rubinPacket(1, { diaObject: { nDiaSources: 1 } }));
    const shown = (alert) => [
      RUBIN.shownId(alert),
      ...RUBIN.fields.map((field) => formatField(alert.metadata, field)),
    ];
    expect(shown(asteroid)).toEqual(shown(fresh));
    expect([asteroid.oid, asteroid.details.fields.designation]).toEqual(["21164719644750925", "2004 JQ12"]);
  });

  it("never takes an ID that a float has rounded", () => {
    const diaSource = { diaSourceId: 1.70046085932778e17, diaObjectId: 1.70028496585753e17 };
    const alert = alertFromPacket(rubinPacket(1, { diaSource }));
    expect([alert.oid, alert.candid]).toEqual(["170046085932777530", "170046085932777530"]);
    expect(alert.details.fields).not.toHaveProperty("diaObjectId");
    expect(() => alertFromPacket(rubinPacket(1, { diaSource, diaSourceId: null }))).toThrow(
      "saved as a float",
    );
  });
});

it.each([
  ['another survey ("DECam")', packet(1, { objectId: "DC21abc", publisher: "DECam" })],
  ["has no cutouts", rubinPacket(1, { cutoutScience: null, cutoutTemplate: null, cutoutDifference: null })],
  ["no difference cutout", packet(1, { cutoutDifference: { stampData: null } })],
  ["Python's b'…' text", packet(1, { cutoutScience: { stampData: "b'\\x1f\\x8b'" } })],
  ["broker's summary", { diaObjectId: "170028496585752656", ra: 1 }],
  ["candidate.magpsf: expected a number", packet(1, { candidate: { magpsf: "bright" } })],
  ["not a ZTF or Rubin alert", 7],
])("refuses a record by its cause: %s", (cause, record) => {
  expect(() => alertFromPacket(record)).toThrow(cause);
});
