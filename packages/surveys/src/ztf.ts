import { type Band, type FluxPoint, JD_AT_MJD_ZERO, type PartA, recordOf, validate } from "@aab/core";
import * as z from "zod";
import { matchReader, type PacketMatch } from "./packet-matches.ts";
import {
  type AnyNumber,
  CUTOUT_KEYS,
  cutoutsOf,
  finite,
  lightCurveOf,
  numbers,
  placeOf,
  plainFields,
  requireId,
} from "./packet-values.ts";
import { fluxOfMagnitude, MAGNITUDES_PER_E_FOLD } from "./photometry.ts";
import { type Alert, fieldsOf, type Glance, type Survey } from "./survey.ts";

const measure = z.number().nullable();
const count = z.int().nullable();

const metadataSchema = z.object({
  fid: z.literal([1, 2, 3]).nullable(),
  isdiffpos: z.enum(["t", "f", "1", "0"]).nullable(),
  firstmjd: measure,
  magpsf: measure,
  sigmapsf: measure,
  fwhm: measure,
  classtar: measure,
  sgscore1: measure,
  distpsnr1: measure,
  chinr: measure,
  sharpnr: measure,
  ndethist: count,
  ncovhist: count,
  sgmag1: measure,
  srmag1: measure,
  simag1: measure,
  szmag1: measure,
  nmtchps: count,
  deltajd: measure,
});
export type ZtfMetadata = z.infer<typeof metadataSchema>;

/** ZTF's value for a match or a measurement that it does not have. */
export const NO_MEASUREMENT = -999;
const BANDS: Record<number, Band> = { 1: "g", 2: "r", 3: "i" };
const SIGNS = { t: "positive", 1: "positive", f: "negative", 0: "negative" } as const;

const COPIED = metadataSchema.keyof().exclude(["isdiffpos", "firstmjd", "deltajd"]).options;

const epochSchema = z.object({
  ...numbers("jd", "fid", "magpsf", "sigmapsf", "diffmaglim"),
  isdiffpos: z.string().nullish(),
});
const forcedSchema = z.object({
  ...numbers("jd", "fid", "forcediffimflux", "forcediffimfluxunc", "magzpsci"),
  procstatus: z.string().nullish(),
});
const startSchema = z.object({
  objectId: z.string(),
  candid: z.unknown().optional(),
  candidate: z.object({ ...numbers("ra", "dec"), candid: z.unknown().optional(), jd: z.number() }),
});
const packetSchema = startSchema.extend({
  candidate: startSchema.shape.candidate.extend({
    ...numbers(...COPIED, "xpos", "ypos", "jdstarthist"),
    isdiffpos: metadataSchema.shape.isdiffpos,
  }),
  prv_candidates: z.array(epochSchema.nullable()).nullish(),
  fp_hists: z.array(forcedSchema.nullable()).nullish(),
});

/** A magnitude or its error; null for a sentinel. */
const positive = (value: AnyNumber) => (Number(finite(value)) > 0 ? Number(value) : null);

/** An epoch without a magnitude is an upper limit. */
export function ztfPoint(epoch: z.output<typeof epochSchema> | null): FluxPoint | null {
  const [jd, band] = [finite(epoch?.jd), BANDS[Number(epoch?.fid)]];
  if (!epoch || jd === null || !band) return null;
  const mjd = jd - JD_AT_MJD_ZERO;
  const [magnitude, sigma, limit] = [
    positive(epoch.magpsf),
    positive(epoch.sigmapsf),
    positive(epoch.diffmaglim),
  ];
  if (magnitude === null)
    return limit === null ? null : { mjd, band, kind: "limit", limit: fluxOfMagnitude(limit) };
  const sign = SIGNS[epoch.isdiffpos as keyof typeof SIGNS];
  if (!sign) return null;
  const size = fluxOfMagnitude(magnitude);
  const error = sigma === null ? null : (size * sigma) / MAGNITUDES_PER_E_FOLD;
  return { mjd, band, kind: "detection", flux: sign === "negative" ? -size : size, error };
}

function forcedPointOf(epoch: z.output<typeof forcedSchema> | null): FluxPoint | null {
  if (epoch?.procstatus !== "0") return null;
  const [jd, counts, zeroPoint] = [finite(epoch.jd), finite(epoch.forcediffimflux), positive(epoch.magzpsci)];
  const [band, error] = [BANDS[Number(epoch.fid)], positive(epoch.forcediffimfluxunc)];
  if (jd === null || !band || counts === null || counts === -99999 || zeroPoint === null) return null;
  const perCount = fluxOfMagnitude(zeroPoint);
  return {
    mjd: jd - JD_AT_MJD_ZERO,
    band,
    kind: "forced",
    flux: counts * perCount,
    error: error && error * perCount,
  };
}

const NOT_WHOLE = "it is not a whole ZTF alert";

function identityOf({ objectId, candid, candidate }: z.output<typeof startSchema>) {
  return {
    survey: "ztf" as const,
    oid: objectId,
    candid: requireId("candid", candidate.candid, candid),
    ...placeOf(finite(candidate.ra), finite(candidate.dec), candidate.jd - JD_AT_MJD_ZERO),
  };
}

function glance(start: unknown, open: () => Alert): Glance {
  const identity = identityOf(validate(startSchema, start, NOT_WHOLE));
  return { ...identity, fields: (start as { candidate: Glance["fields"] }).candidate, open };
}

function fromPacket(record: unknown): Alert<ZtfMetadata> {
  const packet = validate(packetSchema, record, NOT_WHOLE);
  const { objectId: oid, candidate } = packet;
  const { jd, isdiffpos } = candidate;
  // The earliest of the detections that `ndethist` counts. `prv_candidates` reaches back only 30 days.
  const start = positive(candidate.jdstarthist);
  const firstJd = start === null ? null : Math.min(start, jd);
  const fields = {
    ...recordOf(COPIED, (name) => finite(candidate[name])),
    isdiffpos,
    firstmjd: firstJd === null ? null : firstJd - JD_AT_MJD_ZERO,
    deltajd: firstJd === null ? null : jd - firstJd,
  };
  const whole = record as { candidate: object };
  return {
    ...identityOf(packet),
    metadata: validate(metadataSchema, fields, oid),
    details: {
      lightCurve: lightCurveOf([
        ...(packet.prv_candidates ?? []).map(ztfPoint),
        ztfPoint(candidate),
        ...(packet.fp_hists ?? []).map(forcedPointOf),
      ]),
      fields: plainFields(whole.candidate),
    },
    stamps: { ...cutoutsOf(whole, oid), xpos: finite(candidate.xpos), ypos: finite(candidate.ypos) },
  };
}

function partATruth({ fid, isdiffpos, magpsf, sigmapsf, ndethist, ncovhist }: ZtfMetadata): PartA {
  return {
    filter_band: BANDS[fid ?? 0] ?? null,
    subtraction_sign: isdiffpos === null ? null : SIGNS[isdiffpos],
    magpsf,
    sigmapsf,
    ndethist,
    ncovhist,
  };
}

const MATCHES: PacketMatch[] = [
  ...[1, 2, 3].map((rank) => ({
    catalogue: "Pan-STARRS1",
    distance: `distpsnr${rank}`,
    values: {
      star_score: `sgscore${rank}`,
      g: `sgmag${rank}`,
      r: `srmag${rank}`,
      i: `simag${rank}`,
      z: `szmag${rank}`,
    },
  })),
  { catalogue: "Gaia DR1", distance: "neargaia", values: { G: "maggaia" } },
  { catalogue: "Gaia DR1", distance: "neargaiabright", values: { G: "maggaiabright" } },
  // Its distance is in pixels, which are about 1″.
  { catalogue: "ZTF's reference image", distance: "distnr", values: { mag: "magnr" } },
  { catalogue: "Known asteroids", distance: "ssdistnr", values: { mag: "ssmagnr" }, leak: "asteroids" },
  { catalogue: "Real/bogus scores, where 1 is real", values: { rb: "rb", drb: "drb" }, leak: "real-bogus" },
];

export const ZTF: Survey<ZtfMetadata> = {
  name: "ztf",
  title: "ZTF",
  fields: fieldsOf(metadataSchema, {
    fid: "count",
    isdiffpos: "word",
    ndethist: "count",
    ncovhist: "count",
    nmtchps: "count",
  }),
  metadataSchema,
  bands: Object.values(BANDS),
  partA: {
    filter_band: "fid",
    subtraction_sign: "isdiffpos",
    magpsf: "magpsf",
    sigmapsf: "sigmapsf",
    ndethist: "ndethist",
    ncovhist: "ncovhist",
  },
  partATruth,
  layout: "detector",
  shownId: ({ oid }) => oid,
  shownIdNames: "object",
  noMeasurement: NO_MEASUREMENT,
  nightsTurnAt: 0,
  brokerPages: ({ oid }) =>
    /^ZTF\d\d[a-z]+$/.test(oid)
      ? [
          { broker: "ALeRCE", url: `https://alerce.online/object/${oid}` },
          { broker: "Fink", url: `https://ztf.fink-portal.org/${oid}` },
          { broker: "Lasair", url: `https://lasair-ztf.lsst.ac.uk/objects/${oid}/` },
        ]
      : [],
  matchesIn: matchReader(MATCHES, NO_MEASUREMENT),
  packetKeys: [...packetSchema.keyof().options, "publisher", ...Object.values(CUTOUT_KEYS)],
  startKeys: [...startSchema.keyof().options, "publisher"],
  glance,
  // Other surveys have copied ZTF's schema, and their filters and pixels are not ZTF's.
  recognises: ({ objectId, candidate, publisher }) =>
    typeof objectId === "string" &&
    candidate !== undefined &&
    (objectId.startsWith("ZTF") || typeof publisher !== "string" || publisher.includes("ZTF")),
  fromPacket,
};
