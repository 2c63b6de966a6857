import { type Band, type FluxPoint, JD_AT_MJD_ZERO, type PartA, recordOf, validate } from "@aab/core";
import * as z from "zod";
import type { Alert, Glance } from "./alert.ts";
import { count, declareFields, measure, OF_CURVE, USUAL, word } from "./fields.ts";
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
import { field, type Signs, size } from "./signs.ts";
import type { Survey, Wording } from "./survey.ts";
import { host } from "./ztf-host.ts";

const OF_MATCH = { alsoIn: "catalogues" } as const;
const neighbourIn = (band: string) =>
  measure("the g, r, i and z magnitudes of that Pan-STARRS1 source.", {
    alone: `the ${band} magnitude of the nearest Pan-STARRS1 source.`,
    prose: { quantity: "neighbour magnitude", unit: "mag", band, ...OF_MATCH },
  });

const { fields, metadataSchema } = declareFields({
  fid: { ...count("the filter. 1 is g, 2 is r and 3 is i."), schema: z.literal([1, 2, 3]).nullable() },
  isdiffpos: word(
    ["t", "f", "1", "0"],
    "t or 1 means brighter than in the reference (positive); f or 0 means fainter (negative).",
  ),
  firstmjd: measure("the Modified Julian Date of the first detection.", USUAL.firstDate),
  magpsf: measure("the candidate's PSF-fit magnitude in the difference image.", USUAL.magnitude),
  sigmapsf: measure("the 1-sigma error of magpsf.", USUAL.magnitudeError),
  fwhm: measure("the candidate's full width at half maximum, in pixels.", { prose: { unit: "pixels" } }),
  classtar: measure("SExtractor's star/galaxy score of the candidate itself. Near 1 is point-like.", {
    prose: { quantity: "score", aliases: ["class_star"] },
  }),
  sgscore1: measure(
    "the star score of the nearest Pan-STARRS1 source within 30 arcsec. 1 is a star and 0 is a galaxy.",
    { prose: { quantity: "score", aliases: ["sgscore", "star score"], ...OF_MATCH } },
  ),
  distpsnr1: measure(
    "the distance to that Pan-STARRS1 source, in arcsec. When it is far, the source may be unrelated, and its score and magnitudes are weak evidence.",
    {
      alone:
        "the distance to the nearest Pan-STARRS1 source, in arcsec. When it is far, the source may be unrelated, and its score and magnitudes are weak evidence.",
      prose: {
        quantity: "neighbour distance",
        unit: "arcsec",
        aliases: ["distpsnr"],
        catalogue: ["PS1", "Pan-STARRS", "Pan-STARRS1", "PanSTARRS", "PanSTARRS1"],
        ...OF_MATCH,
      },
    },
  ),
  chinr: measure(
    "the DAOPhot chi of the nearest source in the reference image, which says how badly a point source fits it.",
  ),
  sharpnr: measure("the DAOPhot sharpness of that reference source. 0 is point-like.", {
    alone: "the DAOPhot sharpness of the nearest source in the reference image. 0 is point-like.",
    prose: { aliases: ["sharpness"] },
  }),
  ndethist: count(
    "the number of detections within 1.5 arcsec of this position, down to a signal-to-noise ratio of about 3.",
    USUAL.detections,
  ),
  ncovhist: count(
    "the number of times this position has been imaged. Both counts are weak evidence: faint detections may be noise, and coverage depends on the survey's schedule.",
    {
      alone: "the number of times this position has been imaged.",
      prose: { quantity: "visits", ...OF_CURVE },
    },
  ),
  sgmag1: neighbourIn("g"),
  srmag1: neighbourIn("r"),
  simag1: neighbourIn("i"),
  szmag1: neighbourIn("z"),
  nmtchps: count("the number of Pan-STARRS1 sources within 30 arcsec.", {
    prose: { quantity: "neighbours", ...OF_MATCH },
  }),
  deltajd: measure("the days from the first detection to the last.", USUAL.span),
});
export type ZtfMetadata = z.infer<typeof metadataSchema>;

/** ZTF's value for a match or a measurement that it does not have. */
export const NO_MEASUREMENT = -999;
const BANDS: Record<number, Band> = { 1: "g", 2: "r", 3: "i" };
const DIRECTIONS = { t: "positive", 1: "positive", f: "negative", 0: "negative" } as const;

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
  const sign = DIRECTIONS[epoch.isdiffpos as keyof typeof DIRECTIONS];
  if (!sign) return null;
  const flux = fluxOfMagnitude(magnitude);
  const error = sigma === null ? null : (flux * sigma) / MAGNITUDES_PER_E_FOLD;
  return { mjd, band, kind: "detection", flux: sign === "negative" ? -flux : flux, error };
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
  const shown = {
    ...recordOf(COPIED, (name) => finite(candidate[name])),
    isdiffpos,
    firstmjd: firstJd === null ? null : firstJd - JD_AT_MJD_ZERO,
    deltajd: firstJd === null ? null : jd - firstJd,
  };
  const whole = record as { candidate: object };
  return {
    ...identityOf(packet),
    metadata: validate(metadataSchema, shown, oid),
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
    subtraction_sign: isdiffpos === null ? null : DIRECTIONS[isdiffpos],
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

const neighbour = (distance: string, magnitude: string) => ({
  distance: size(distance),
  magnitude: size(magnitude),
});
const panStarrs = (rank: number) => ({
  distance: size(`distpsnr${rank}`),
  starScore: size(`sgscore${rank}`),
  ...recordOf(["r", "i", "z"], (band) => size(`s${band}mag${rank}`)),
});
const [JD, FIRST_JD] = [field("jd"), field("jdstarthist")];

const SIGNS: Signs = {
  faded: ({ fields: { isdiffpos } }) => (isdiffpos === "f" || isdiffpos === "0") && `isdiffpos ${isdiffpos}`,
  magnitude: size("magpsf"),
  age: {
    name: "deltajd",
    of: (alert) => (FIRST_JD.of(alert) > 0 ? JD.of(alert) - FIRST_JD.of(alert) : Number.NaN),
  },
  deepScore: size("drb"),
  forestScore: size("rb"),
  reliability: null,
  artifact: null,
  blemish: null,
  asteroid: neighbour("ssdistnr", "ssmagnr"),
  asteroidMatch: null,
  panStarrs: [panStarrs(1), panStarrs(2), panStarrs(3)],
  gaia: neighbour("neargaia", "maggaia"),
  brightGaia: neighbour("neargaiabright", "maggaiabright"),
  reference: neighbour("distnr", "magnr"),
  crowding: size("nmtchps"),
  host,
};

const WORDING: Wording = {
  survey: "the Zwicky Transient Facility (ZTF), a survey that images the northern sky every few nights",
  panels:
    "Each panel covers 63 by 63 survey pixels of about 1 arcsec. The candidate is at the centre of each panel; other sources are only context. Each panel has its own grey scale, so do not compare grey levels between panels. Where the detector's edge cut a panel short, the rest of it has the background colour.",
  faded:
    "When the source has faded (a negative subtraction), ZTF gives reference minus science, so the source is bright in this panel too. A bright residual does not tell you the sign.",
  fields:
    "Values are raw. -999 means that there is no measurement, and N/A that the value is absent. Neither is a physical value. Smaller magnitudes are brighter.",
  partA: "Give the filter as a letter and the sign as a word, and copy the four numbers as they are shown.",
};

export const ZTF: Survey<ZtfMetadata> = {
  name: "ztf",
  title: "ZTF",
  fields,
  metadataSchema,
  wording: WORDING,
  site: "Palomar",
  bands: Object.values(BANDS),
  depth: 20.5,
  // Others give the middle of the exposure.
  instrument: { names: ["ztf"], filterPrefix: "ztf", limitSigma: 5, otherClockSeconds: 15 },
  signs: SIGNS,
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
  isMoving: () => false,
  brokerPages: ({ oid }) =>
    /^ZTF\d\d[a-z]+$/.test(oid)
      ? [
          { broker: "ALeRCE", url: `https://alerce.online/object/${oid}` },
          { broker: "Fink", url: `https://ztf.fink-portal.org/${oid}` },
          { broker: "Lasair", url: `https://lasair-ztf.lsst.ac.uk/objects/${oid}/` },
        ]
      : [],
  matchesIn: matchReader(MATCHES, NO_MEASUREMENT),
  marks: ["objectId", "candidate"],
  packetKeys: [...packetSchema.keyof().options, "publisher", ...Object.values(CUTOUT_KEYS)],
  startKeys: [...startSchema.keyof().options, "publisher"],
  epochKeys: [...epochSchema.keyof().options, ...forcedSchema.keyof().options],
  glance,
  // Other surveys have copied ZTF's schema, and their filters and pixels are not ZTF's.
  recognises: ({ objectId, publisher }) =>
    typeof objectId === "string" &&
    (objectId.startsWith("ZTF") || typeof publisher !== "string" || publisher.includes("ZTF")),
  fromPacket,
};
