import { metadataSchema, validate } from "@aab/core";
import { mapTriplet } from "@aab/imaging";
import * as z from "zod";
import { BadAlertError, type SourceAlert } from "../folder/builder.ts";

const JD_AT_MJD_ZERO = 2400000.5;
const CUTOUTS = {
  science: "cutoutScience",
  reference: "cutoutTemplate",
  difference: "cutoutDifference",
} as const;

// Schemas differ in which fields exist, which may be null, and which counts are 64-bit.
const optionalNumber = z
  .union([z.number(), z.bigint().transform(Number), z.nan(), z.literal([Infinity, -Infinity])])
  .nullish()
  .transform((value) => (typeof value === "number" && Number.isFinite(value) ? value : null));

const cutout = z.object({ stampData: z.instanceof(Uint8Array).nullish() }).nullish();

const packetSchema = z.object({
  objectId: z.string(),
  candidate: z.object({
    candid: z.bigint().nonnegative(),
    jd: z.number(),
    isdiffpos: metadataSchema.shape.isdiffpos,
    fid: optionalNumber.pipe(metadataSchema.shape.fid),
    magpsf: optionalNumber,
    sigmapsf: optionalNumber,
    fwhm: optionalNumber,
    classtar: optionalNumber,
    sgscore1: optionalNumber,
    distpsnr1: optionalNumber,
    chinr: optionalNumber,
    sharpnr: optionalNumber,
    ndethist: optionalNumber,
    ncovhist: optionalNumber,
    sgmag1: optionalNumber,
    srmag1: optionalNumber,
    simag1: optionalNumber,
    szmag1: optionalNumber,
    nmtchps: optionalNumber,
    xpos: optionalNumber,
    ypos: optionalNumber,
  }),
  prv_candidates: z.array(z.object({ jd: optionalNumber, magpsf: optionalNumber }).nullable()).nullish(),
  cutoutScience: cutout,
  cutoutTemplate: cutout,
  cutoutDifference: cutout,
});

/** One decoded Avro record as an alert with no label. No field comes from after the alert. */
export function alertFromPacket(record: unknown): SourceAlert {
  if (typeof record === "object" && record !== null && "diaSource" in record) {
    throw new BadAlertError(
      "it is a Rubin (LSST) packet; aab reads only ZTF packets, whose fields the prompt describes",
    );
  }
  const packet = readPacket(record);
  const { candid, jd, xpos, ypos, ...fields } = packet.candidate;
  // History entries without a magnitude are upper limits, not detections.
  const firstJd = (packet.prv_candidates ?? []).reduce(
    (first, earlier) => (earlier?.jd && earlier.magpsf !== null ? Math.min(first, earlier.jd) : first),
    jd,
  );
  const files = mapTriplet((name) => {
    const file = packet[CUTOUTS[name]]?.stampData;
    if (file?.length) return file;
    throw new BadAlertError(
      `${packet.objectId} has no ${name} cutout (${CUTOUTS[name]}); get the packet with its cutouts`,
    );
  });
  return {
    oid: packet.objectId,
    candid: String(candid),
    label: null,
    metadata: { ...fields, firstmjd: firstJd - JD_AT_MJD_ZERO, deltajd: jd - firstJd },
    stamps: { ...files, xpos, ypos },
  };
}

function readPacket(record: unknown): z.output<typeof packetSchema> {
  try {
    return validate(packetSchema, record, "it is not a ZTF alert");
  } catch (cause) {
    throw new BadAlertError((cause as Error).message);
  }
}
