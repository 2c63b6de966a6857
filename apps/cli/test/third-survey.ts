// The command, run from its source with one more survey: a descriptor, and a line in the list.
import { field, type Glance, SURVEYS, type Survey } from "@aab/surveys";
import * as z from "zod";

const metadataSchema = z.object({
  filter: z.enum(["g", "z"]),
  mag: z.number(),
  daysSeen: z.number(),
});
const packetSchema = z.object({
  source: z.string(),
  serial: z.string(),
  sighting: metadataSchema.extend({ ra: z.number(), dec: z.number(), mjd: z.number(), p: z.number() }),
  images: z.array(z.base64()).optional(),
});

function glance(start: unknown, open: Glance["open"]): Glance {
  const { source, serial, sighting } = packetSchema.parse(start);
  const { ra, dec, mjd } = sighting;
  return { survey: "owl", oid: source, candid: serial, ra, dec, mjd, fields: sighting, open };
}

const OWL: Survey<z.infer<typeof metadataSchema>> = {
  name: "owl",
  title: "Owl",
  fields: [
    { name: "filter", kind: "word", words: ["g", "z"], definition: "the filter." },
    {
      name: "mag",
      kind: "measure",
      definition: "the magnitude of the change.",
      prose: { quantity: "magnitude", unit: "mag", aliases: ["owl brightness"] },
    },
    {
      name: "daysSeen",
      kind: "measure",
      definition: "the days since it was first seen.",
      isDate: true,
      prose: { quantity: "span", unit: "days" },
    },
  ],
  metadataSchema,
  wording: {
    survey: "Owl, a survey that watches from the Canaries",
    panels: "A pixel is 2 arcsec.",
    faded: "A source that has faded is dark.",
    fields: "Smaller magnitudes are brighter.",
    partA: "Copy the filter and the magnitude.",
  },
  site: "28.3,-16.5,2400",
  bands: ["g", "z"],
  instrument: { names: ["owl"], filterPrefix: "owl", limitSigma: 3, otherClockSeconds: 0 },
  signs: {
    faded: null,
    magnitude: field("mag"),
    age: field("daysSeen"),
    deepScore: null,
    forestScore: null,
    reliability: field("p"),
    asteroidDistance: null,
    asteroidMatch: null,
    panStarrs: null,
    gaia: null,
    brightGaia: null,
    reference: null,
  },
  partA: { filter_band: "filter", magpsf: "mag" },
  partATruth: ({ filter, mag }) => ({
    filter_band: filter,
    magpsf: mag,
    subtraction_sign: null,
    sigmapsf: null,
    ndethist: null,
    ncovhist: null,
  }),
  layout: "detector",
  shownId: ({ oid }) => oid,
  shownIdNames: "object",
  noMeasurement: null,
  nightsTurnAt: 0.5,
  depth: 20,
  isMoving: () => false,
  brokerPages: () => [],
  matchesIn: () => [],
  marks: ["sighting"],
  packetKeys: packetSchema.keyof().options,
  startKeys: ["source", "serial", "sighting"],
  glance,
  fromPacket(record) {
    const { source, serial, sighting, images = [] } = packetSchema.parse(record);
    const { ra, dec, mjd } = sighting;
    const image = (at: number) => Buffer.from(images[at] ?? "", "base64");
    return {
      ...{ survey: "owl", oid: source, candid: serial, ra, dec, mjd },
      metadata: metadataSchema.parse(sighting),
      details: { lightCurve: [], fields: sighting },
      stamps: { science: image(0), reference: image(1), difference: image(2), xpos: null, ypos: null },
    };
  },
};

(SURVEYS as Survey[]).push(OWL);
await import("../src/index.ts");
