import { BANDS, type FluxPoint, type PartA, validate } from "@aab/core";
import * as z from "zod";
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
import { type Alert, fieldsOf, type Glance, type Survey } from "./survey.ts";

const measure = z.number().nullable();

// Left out: `ssObjectId`, `ssSource` and the orbit, which mark an asteroid, as does a missing `diaObject`;
// and `reliability`, which is a classifier's verdict on bogus.
const metadataSchema = z.object({
  band: z.enum(BANDS).nullable(),
  psfFlux: measure,
  firstmjd: measure,
  magpsf: measure,
  sigmapsf: measure,
  scienceFlux: measure,
  templateFlux: measure,
  fwhm: measure,
  seeing: measure,
  extendedness: measure,
  psfchi2: measure,
  trailLength: measure,
  isDipole: z.enum(["t", "f"]).nullable(),
  ndethist: z.int().nullable(),
  deltajd: measure,
});
export type RubinMetadata = z.infer<typeof metadataSchema>;

export const NJY_PER_UJY = 1000;
const TAI_AHEAD_OF_UTC_DAYS = 37 / 86_400;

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
  const earlier = (packet.prvDiaSources ?? []).flatMap((epoch) => {
    const then = orNaN(epoch?.midpointMjdTai);
    return then < tai ? [then] : [];
  });
  const firstTai = earlier.reduce((first, then) => Math.min(first, then), tai);
  const flux = orNaN(source.psfFlux);
  const fields = {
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
  return {
    ...identity,
    oid: oid ?? candid,
    metadata: validate(metadataSchema, fields, candid),
    details: {
      lightCurve: lightCurveOf([
        ...[...(packet.prvDiaSources ?? []), source].map((epoch) => rubinPoint(epoch, "detection")),
        ...(packet.prvDiaForcedSources ?? []).map((epoch) => rubinPoint(epoch, "forced")),
      ]),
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

export const RUBIN: Survey<RubinMetadata> = {
  name: "rubin",
  title: "Rubin",
  fields: fieldsOf(metadataSchema, { band: "word", isDipole: "word", ndethist: "count" }),
  metadataSchema,
  bands: BANDS,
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
  // Only a `diaObjectId` names a page.
  brokerPages: ({ oid }, details) =>
    /^\d+$/.test(oid) && String(details()?.fields.diaObjectId) === oid
      ? [
          { broker: "Fink", url: `https://lsst.fink-portal.org/${oid}` },
          { broker: "Lasair", url: `https://lasair.lsst.ac.uk/objects/${oid}/` },
        ]
      : [],
  matchesIn: matchReader(MATCHES, null),
  packetKeys: [...packetSchema.keyof().options, ...Object.values(CUTOUT_KEYS)],
  startKeys: startSchema.keyof().options,
  glance,
  recognises: ({ diaSource }) => diaSource !== undefined,
  fromPacket,
};
