import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SIMULATED_SET } from "./cli.ts";

const MONTAGES = readdirSync(SIMULATED_SET, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".png"))
  .sort();
export const MJD = 60_747.25;
export const RUBIN_IDS = {
  survey: "rubin",
  oid: "170032915988086813",
  candid: "170050479238676547",
} as const;

export const oidAt = (rank: number) =>
  `ZTF25${[...String(rank).padStart(7, "0")].map((digit) => "abcdefghij"[Number(digit)]).join("")}`;

interface Sky<Site, Night> {
  siteNamed(name: string): Site;
  nightAt(site: Site, date: string): Night;
  visibilityAt(night: Night): (place: { ra: number; dec: number }) => object;
}

/** Takes `@aab/sky`, which cannot be imported here, since its own tests use this package. */
export function madeUpLists<Site, Night>({ siteNamed, nightAt, visibilityAt }: Sky<Site, Night>) {
  const night = nightAt(siteNamed("palomar"), "2025-03-13");

  function madeUpTarget(
    rank: number,
    changes: { ra?: number; dec?: number; mjd?: number; [key: string]: unknown } = {},
  ) {
    const place = { ra: changes.ra ?? (140 + 10 * rank) % 360, dec: changes.dec ?? 2.21 };
    const mjd = changes.mjd ?? MJD;
    return {
      rank,
      ranks: { bright: rank },
      standings: {},
      host: null,
      survey: "ztf",
      oid: oidAt(rank),
      ids: [String(changes.oid ?? oidAt(rank))],
      candid: `2993250001015${String(rank).padStart(5, "0")}1`,
      ...place,
      mjd,
      galacticLatitude: 42.1,
      band: "r",
      magnitude: 18.9,
      magnitudeError: 0.05,
      rise: 0.25,
      riseError: 0.05,
      riseIsLimit: false,
      trend: { band: "r", fromMjd: mjd - 2, toMjd: mjd, magnitude: 18.9 },
      age: 2,
      ageIsLimit: false,
      peak: { mjd, band: "r", magnitude: 18.9 },
      lastLimit: { mjd: mjd - 4, band: "g", magnitude: 21.4 },
      colour: null,
      colourError: null,
      hostOffset: 3.7,
      redshift: null,
      absoluteMagnitude: null,
      flags: [],
      standing: "peak 18.9 so far",
      byRules: false,
      detections: 2,
      probability: 0.875,
      probabilities: { SN: 0.875, AGN: 0.075, VS: 0.05, asteroid: 0, bogus: 0 },
      reasons: ["it is 3.7 arcsec from a galaxy", "it is new"],
      opinion: null,
      known: [],
      visibility: visibilityAt(night)(place),
      links: [{ broker: "A broker", url: `https://broker.example/${oidAt(rank)}` }],
      lightCurve: [
        { mjd: mjd - 4, band: "g", kind: "limit", limit: 10 },
        { mjd: mjd - 3, band: "r", kind: "forced", flux: -2, error: 3 },
        { mjd: mjd - 2, band: "r", kind: "detection", flux: 63, error: 5 },
        { mjd, band: "r", kind: "forced", flux: 98, error: 4 },
        { mjd, band: "r", kind: "detection", flux: 100, error: 4.6 },
      ],
      montage: readFileSync(join(SIMULATED_SET, MONTAGES[rank % MONTAGES.length] ?? ""), "base64"),
      ...changes,
    };
  }

  function madeUpList(shortlist: object[], changes: object = {}) {
    return {
      formatVersion: 1,
      target: "SN",
      simulated: false,
      order: "bright",
      span: { fromMjd: MJD - 0.1, toMjd: MJD + 0.1 },
      funnel: { read: 12_000, unreadable: 1, cut: 9000, scored: 3000, asked: 0, listed: shortlist.length },
      cuts: [
        { name: "negative", rule: "fainter than the reference", count: 5000 },
        { name: "bogus", rule: "real/bogus score under 0.5", count: 4000 },
      ],
      firstStage: ["These probabilities are made up."],
      model: null,
      observing: night,
      notices: [],
      shortlist,
      disputed: [],
      watched: [],
      saved: [],
      ...changes,
    };
  }

  function madeUpChoice(target: ReturnType<typeof madeUpTarget>, changes: object = {}) {
    const { oid, candid, ra, dec, mjd, band, magnitude, magnitudeError, rise, riseIsLimit, age, detections } =
      target;
    const { riseError, ageIsLimit } = target;
    const measured = {
      band,
      magnitude,
      magnitudeError,
      rise,
      riseError,
      riseIsLimit,
      age,
      ageIsLimit,
      detections,
    };
    return {
      oid,
      candid,
      who: "",
      decision: "saved",
      label: "SN",
      note: "",
      decidedAt: Date.UTC(2025, 2, 13, 16),
      notedAt: null,
      settles: false,
      night: null,
      listMjd: MJD + 0.1,
      facts: { oid, candid, ra, dec, mjd, ...measured, simulated: false, classifiedAs: null },
      ...changes,
    };
  }

  return { madeUpTarget, madeUpList, madeUpChoice };
}

export const opinionOf = (text: string, name: "SN" | "AGN" = "AGN") => ({
  class: name,
  agrees: name === "SN",
  rationale: { key_evidence: text, leading_interpretation_and_support: null, alternative_analysis: null },
});

/** A catalogue's row that classifies its object. */
export const CLASSIFIED = {
  catalogue: "TNS",
  name: "SN 2025abc",
  type: "SN Ia",
  arcsec: 0.2,
  classifies: true,
} as const;

/** Makes a ZTF target one that Rubin saw too, a day before. */
export function alsoInRubin<
  Target extends { oid: string; mjd: number; links: object[]; lightCurve: object[] },
>(target: Target) {
  const point = { mjd: target.mjd - 1, band: "r", kind: "detection", flux: 80, error: 1, survey: "rubin" };
  return {
    ...target,
    ids: [target.oid, RUBIN_IDS.oid],
    links: [
      ...target.links,
      { broker: `A broker (${RUBIN_IDS.oid})`, url: `https://broker.example/${RUBIN_IDS.oid}` },
    ],
    lightCurve: [...target.lightCurve.slice(0, 3), point, ...target.lightCurve.slice(3)],
  };
}
