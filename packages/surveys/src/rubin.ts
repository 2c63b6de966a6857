import { type FluxPoint, type PartA, validate } from "@aab/core";
import * as z from "zod";
import type { Alert, Glance } from "./alert.ts";
import { count, declareFields, measure, OF_POINT, USUAL, word } from "./fields.ts";
import { matchReader, type PacketMatch } from "./packet-matches.ts";
import {
  type AnyNumber,
  CUTOUT_KEYS,
  cutoutsOf,
  exactId,
  finite,
  lightCurveOf,
  numbers,
  placeOf,
  plainFields,
  requireId,
} from "./packet-values.ts";
import { FWHM_PER_SIGMA, MAGNITUDES_PER_E_FOLD, magnitudeOfFlux } from "./photometry.ts";
import { artifact, blemish, host } from "./rubin-quality.ts";
import { field, quoted, type Signs, size } from "./signs.ts";
import type { Survey, Wording } from "./survey.ts";

const BANDS = ["u", "g", "r", "i", "z", "y"] as const;
const FLUX = { quantity: "flux", unit: "nJy" } as const;

// Left out: `ssObjectId`, `ssSource` and the orbit, which mark an asteroid, as does a missing `diaObject`;
// and `reliability`, which is a classifier's verdict on bogus.
const { fields, metadataSchema } = declareFields({
  band: word(BANDS, "the filter. From blue to red they are u, g, r, i, z and y."),
  psfFlux: measure(
    "the candidate's PSF-fit flux in the difference image, in nJy. Above 0 means brighter than in the reference (positive); below 0 means fainter (negative).",
    { prose: { ...FLUX, aliases: ["PSF flux", "difference flux"], ...OF_POINT } },
  ),
  firstmjd: measure(
    "the Modified Julian Date of the first detection in the alert's history.",
    USUAL.firstDate,
  ),
  magpsf: measure("the size of psfFlux as an AB magnitude, whatever its sign.", USUAL.magnitude),
  sigmapsf: measure("the 1-sigma error of magpsf.", USUAL.magnitudeError),
  scienceFlux: measure("the PSF-fit flux at the candidate's position in the science image, in nJy.", {
    prose: { ...FLUX, aliases: ["science flux"] },
  }),
  templateFlux: measure(
    "the PSF-fit flux at the candidate's position in the reference image, in nJy. Near 0, on either side, means that nothing was there.",
    { prose: { ...FLUX, aliases: ["template flux", "reference flux"] } },
  ),
  fwhm: measure("the candidate's full width at half maximum in the difference image, in arcsec.", {
    prose: { unit: "arcsec" },
  }),
  seeing: measure("the full width at half maximum of a point source in the difference image, in arcsec.", {
    prose: { unit: "arcsec" },
  }),
  extendedness: measure(
    "how extended the candidate itself is, from 0 (point-like) to 1. It does not describe a host galaxy.",
    { prose: { quantity: "score" } },
  ),
  psfchi2: measure(
    "the chi-squared per pixel of a point source's fit to the candidate. Near 1 is a good fit.",
    { prose: { aliases: ["reduced χ²", "reduced chi-squared"] } },
  ),
  trailLength: measure(
    "the length of a trail fitted to the candidate, in arcsec. A source that did not move often gets a length near the seeing, so only a much longer one suggests motion.",
    { prose: { unit: "arcsec", aliases: ["trail length", "trail"] } },
  ),
  isDipole: word(
    ["f", "t"],
    "t if the pipeline fitted the candidate as a bright lobe beside a dark one, and f if not.",
  ),
  ndethist: count(
    "the number of detections at this position so far, this one included. A large count is weak evidence of the class, since some fields are imaged many times a night.",
    USUAL.detections,
  ),
  deltajd: measure(
    "the days from the first detection to this one. The survey is young, so an old source can have a short history.",
    USUAL.span,
  ),
});
export type RubinMetadata = z.infer<typeof metadataSchema>;

export const NJY_PER_UJY = 1000;
const TAI_AHEAD_OF_UTC_SECONDS = 37;
const TAI_AHEAD_OF_UTC_DAYS = TAI_AHEAD_OF_UTC_SECONDS / 86_400;

const epochSchema = z.object({
  ...numbers("midpointMjdTai", "psfFlux", "psfFluxErr"),
  band: z.string().nullish(),
});
type Epoch = z.output<typeof epochSchema>;
const history = z.array(epochSchema.nullable()).nullish();
const anyId = z.unknown().optional();

const startSchema = z.object({
  diaSourceId: anyId,
  alertId: anyId,
  diaSource: z.object({
    ...numbers("ra", "dec"),
    midpointMjdTai: z.number(),
    diaSourceId: anyId,
    diaObjectId: anyId,
  }),
});
const packetSchema = startSchema.extend({
  diaSource: z.object({
    ...epochSchema.shape,
    ...startSchema.shape.diaSource.shape,
    ...numbers("scienceFlux", "templateFlux", "ixx", "iyy", "ixxPSF", "iyyPSF"),
    ...numbers("extendedness", "psfChi2", "psfNdata", "trailLength"),
    ssObjectId: anyId,
    isDipole: z.boolean().nullish(),
  }),
  prvDiaSources: history,
  prvDiaForcedSources: history,
  diaObject: z.object({ diaObjectId: anyId }).nullish(),
  ssSource: z.object({ ssObjectId: anyId, designation: z.string().nullish() }).nullish(),
});

/** From nJy and TAI to µJy and UTC. */
export function rubinPoint(epoch: Epoch | null, kind: "detection" | "forced"): FluxPoint | null {
  const [tai, flux, error] = [
    finite(epoch?.midpointMjdTai),
    finite(epoch?.psfFlux),
    finite(epoch?.psfFluxErr),
  ];
  const band = BANDS.find((name) => name === epoch?.band);
  if (tai === null || flux === null || !band) return null;
  return {
    mjd: tai - TAI_AHEAD_OF_UTC_DAYS,
    band,
    kind,
    flux: flux / NJY_PER_UJY,
    error: error && error / NJY_PER_UJY,
  };
}

/** Math functions may differ in their last bit between builds, and fields are hashed. */
const derived = (value: number) => (Number.isFinite(value) ? Number(value.toPrecision(9)) : null);
const orNaN = (value: AnyNumber) => finite(value) ?? Number.NaN;
const widthOf = (xx: AnyNumber, yy: AnyNumber) =>
  derived(FWHM_PER_SIGMA * Math.sqrt((orNaN(xx) + orNaN(yy)) / 2));

const NOT_WHOLE = "it is not a whole Rubin alert";

/** An ID that is 0 is absent. So is one that was saved as a float, since it may now be another object's. */
const firstId = (...ids: unknown[]) => ids.map(exactId).find((id) => Number(id) > 0);

function identityOf({ diaSourceId, alertId, diaSource: source }: z.output<typeof startSchema>) {
  return {
    survey: "rubin" as const,
    candid: requireId("diaSourceId", diaSourceId, source.diaSourceId, alertId),
    ...placeOf(finite(source.ra), finite(source.dec), source.midpointMjdTai - TAI_AHEAD_OF_UTC_DAYS),
  };
}

function glance(start: unknown, open: () => Alert): Glance {
  const packet = validate(startSchema, start, NOT_WHOLE);
  const oid = firstId(packet.diaSource.diaObjectId) ?? open().oid;
  return { ...identityOf(packet), oid, fields: (start as { diaSource: Glance["fields"] }).diaSource, open };
}

function fromPacket(record: unknown): Alert<RubinMetadata> {
  const packet = validate(packetSchema, record, NOT_WHOLE);
  const { diaSource: source, diaObject, ssSource } = packet;
  const identity = identityOf(packet);
  const { candid } = identity;
  const oid = firstId(source.diaObjectId, diaObject?.diaObjectId, source.ssObjectId, ssSource?.ssObjectId);

  const tai = source.midpointMjdTai;
  const earlier = (packet.prvDiaSources ?? [])
    .map((epoch) => orNaN(epoch?.midpointMjdTai))
    .filter((then) => then < tai);
  const firstTai = earlier.reduce((first, then) => Math.min(first, then), tai);
  const flux = orNaN(source.psfFlux);
  const shown = {
    band: source.band ?? null,
    psfFlux: finite(flux),
    firstmjd: firstTai - TAI_AHEAD_OF_UTC_DAYS,
    magpsf: derived(magnitudeOfFlux(flux / NJY_PER_UJY)),
    sigmapsf: derived((MAGNITUDES_PER_E_FOLD * orNaN(source.psfFluxErr)) / Math.abs(flux)),
    scienceFlux: finite(source.scienceFlux),
    templateFlux: finite(source.templateFlux),
    fwhm: widthOf(source.ixx, source.iyy),
    seeing: widthOf(source.ixxPSF, source.iyyPSF),
    extendedness: finite(source.extendedness),
    psfchi2: derived(orNaN(source.psfChi2) / orNaN(source.psfNdata)),
    trailLength: finite(source.trailLength),
    isDipole: typeof source.isDipole === "boolean" ? (source.isDipole ? "t" : "f") : null,
    ndethist: earlier.length + 1,
    deltajd: tai - firstTai,
  };
  const whole = record as { diaSource: object };
  const kept = plainFields(whole.diaSource);
  kept.diaSourceId = candid;
  if (ssSource?.designation) kept.designation = ssSource.designation;
  let lightCurve: FluxPoint[] | undefined;
  return {
    ...identity,
    oid: oid ?? candid,
    metadata: validate(metadataSchema, shown, candid),
    details: {
      // Made when it is first read: it may have thousands of points, and triage seldom needs it.
      get lightCurve() {
        lightCurve ??= lightCurveOf([
          ...[...(packet.prvDiaSources ?? []), source].map((epoch) => rubinPoint(epoch, "detection")),
          ...(packet.prvDiaForcedSources ?? []).map((epoch) => rubinPoint(epoch, "forced")),
        ]);
        return lightCurve;
      },
      fields: kept,
    },
    stamps: { ...cutoutsOf(whole, `the Rubin alert ${candid}`), xpos: null, ypos: null },
  };
}

/** The sign is the flux's own: `isNegative` is false for a third of the negative fluxes. */
function partATruth({ band, psfFlux, magpsf, sigmapsf, ndethist }: RubinMetadata): PartA {
  const subtraction_sign = psfFlux ? (psfFlux > 0 ? "positive" : "negative") : null;
  return { filter_band: band, subtraction_sign, magpsf, sigmapsf, ndethist, ncovhist: null };
}

const MATCHES: PacketMatch[] = [
  { catalogue: "Known asteroids", values: { designation: "designation" }, leak: "asteroids" },
  {
    catalogue: "Real/bogus scores, where 1 is real",
    values: { reliability: "reliability" },
    leak: "real-bogus",
  },
];

const PSF_FLUX = field("psfFlux");

const SIGNS: Signs = {
  faded: (alert) => PSF_FLUX.of(alert) < 0 && quoted(alert, PSF_FLUX),
  magnitude: { name: "magpsf", of: (alert) => magnitudeOfFlux(PSF_FLUX.of(alert) / NJY_PER_UJY) },
  age: { name: "deltajd", of: (alert) => Number(alert.open().metadata.deltajd) },
  deepScore: null,
  forestScore: null,
  reliability: size("reliability"),
  artifact,
  blemish,
  asteroid: null,
  asteroidMatch: ({ fields: { ssObjectId } }) => Number(ssObjectId) > 0 && `ssObjectId ${ssObjectId}`,
  panStarrs: null,
  gaia: null,
  brightGaia: null,
  reference: null,
  crowding: null,
  host,
};

const WORDING: Wording = {
  survey:
    "the Vera C. Rubin Observatory, whose survey images the southern sky every few nights, to about magnitude 24,",
  panels:
    "North is up and east is left. The candidate is at the centre of each panel; other sources are only context. The three panels share one scale, which differs from alert to alert: a panel is usually 6 to 10 arcsec wide, and up to about 20 for a bright or large source. Survey pixels are 0.2 arcsec, and usually show as small blocks. A star is about 1 arcsec wide, so it can fill a fifth of the panel's width. Each panel has its own grey scale, so do not compare grey levels between panels. The cutouts were turned to put north up, so the corners have the background colour; those cut corners are not an artifact.",
  faded:
    "This panel is always science minus reference. A source that has brightened is bright, and one that has faded (a negative subtraction) is dark. A round dark spot is as real as a round bright one.",
  fields:
    "N/A means that the value is absent. Fluxes are in nanojansky (nJy): 3631 nJy is magnitude 22.5, and ten times the flux is 2.5 magnitudes brighter. Smaller magnitudes are brighter. No field comes from a catalogue of stars, galaxies or asteroids.",
  partA:
    "Give the filter as a letter and the sign of psfFlux as a word, and copy the three numbers as they are shown.",
};

/** Only a `diaObjectId` names a place. */
const isMoving: Survey["isMoving"] = ({ oid }, details) => String(details()?.fields.diaObjectId) !== oid;

export const RUBIN: Survey<RubinMetadata> = {
  name: "rubin",
  title: "Rubin",
  fields,
  metadataSchema,
  wording: WORDING,
  site: "Cerro Pachón",
  bands: BANDS,
  depth: 24,
  instrument: {
    names: ["lsst", "lsstcam", "rubin"],
    filterPrefix: "lsst",
    limitSigma: 5,
    otherClockSeconds: TAI_AHEAD_OF_UTC_SECONDS,
  },
  signs: SIGNS,
  partA: {
    filter_band: "band",
    subtraction_sign: "psfFlux",
    magpsf: "magpsf",
    sigmapsf: "sigmapsf",
    ndethist: "ndethist",
  },
  partATruth,
  layout: "north-up",
  // An asteroid's object ID looks unlike any other.
  shownId: ({ oid, candid }) => candid ?? oid,
  shownIdNames: "alert",
  noMeasurement: null,
  // Midnight UTC falls inside a night in Chile.
  nightsTurnAt: 0.5,
  isMoving,
  brokerPages: ({ oid }, details) =>
    /^\d+$/.test(oid) && !isMoving({ oid }, details)
      ? [
          { broker: "Fink", url: `https://lsst.fink-portal.org/${oid}` },
          { broker: "Lasair", url: `https://lasair.lsst.ac.uk/objects/${oid}/` },
        ]
      : [],
  matchesIn: matchReader(MATCHES, null),
  marks: ["diaSource"],
  packetKeys: [...packetSchema.keyof().options, ...Object.values(CUTOUT_KEYS)],
  startKeys: startSchema.keyof().options,
  epochKeys: epochSchema.keyof().options,
  glance,
  fromPacket,
};
