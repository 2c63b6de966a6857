import { currentReasons } from "@aab/classifier";
import { renderMontage } from "@aab/imaging";
import { galacticLatitude } from "@aab/sky/galactic";
import { surveyNamed } from "@aab/surveys";
import { readKept } from "../folder/kept.ts";
import { absoluteMagnitudeAt } from "../objects/distance.ts";
import { curveOf, type SkyObject } from "../objects/sky-object.ts";
import type { Brief, Target } from "../shortlist.ts";

/** Nearer than this, a galaxy's own motion outweighs the expansion. */
const LEAST_REDSHIFT = 0.002;

/** What a list says of an object, and its alerts do not. */
export type Placing = Pick<
  Target,
  "ids" | "rank" | "ranks" | "standing" | "standings" | "opinion" | "known" | "visibility"
>;

export function briefOf(object: SkyObject, { ids, rank, ranks, known, opinion, visibility }: Placing): Brief {
  const { oid, light, probability, byRules, flags } = object;
  const { rise, riseError, riseIsLimit, age, ageIsLimit, detections } = object;
  const { candid, ra, dec, mjd, magnitude } = object.lead;
  return {
    ...{ rank, oid, ids, candid, ra, dec, mjd, magnitude, ...light },
    ...{ rise, riseError, riseIsLimit, age, ageIsLimit, detections },
    ...{ probability, byRules, flags, known, ranks },
    opinion: opinion && { class: opinion.class, agrees: opinion.agrees },
    visibility: visibility && { bestAirmass: visibility.bestAirmass, hoursUp: visibility.hoursUp },
  };
}

export function targetWithoutMontage(object: SkyObject, placing: Placing): Omit<Target, "montage"> {
  const { oid, ids, lead, judged, trend, peak, lastLimit, colour, colourError, host, hostOffset } = object;
  const links = new Map<string, Target["links"]>(ids.map((id) => [id, []]));
  let reasons: string[] = [];
  const lightCurve = curveOf(object, (kept, alert) => {
    if (alert === judged) reasons = currentReasons(kept.reasons);
    const pages = surveyNamed(alert.survey).brokerPages(alert, () => kept.details);
    links.set(
      alert.oid,
      pages.map((page) => (alert.oid === oid ? page : { ...page, broker: `${page.broker} (${alert.oid})` })),
    );
  });
  const withRedshift = placing.known.filter(({ redshift }) => redshift !== undefined);
  const redshift = (withRedshift.find(({ classifies }) => classifies) ?? withRedshift[0])?.redshift ?? null;
  return {
    ...briefOf(object, placing),
    ...placing,
    survey: lead.survey,
    galacticLatitude: galacticLatitude(lead),
    ...{ trend, peak, lastLimit, colour, colourError, host: host?.kind ?? null, hostOffset, redshift },
    absoluteMagnitude:
      peak && Number(redshift) >= LEAST_REDSHIFT
        ? absoluteMagnitudeAt(Number(redshift), peak.magnitude)
        : null,
    probabilities: judged.probabilities,
    reasons,
    links: [...links.values()].flat(),
    lightCurve,
  };
}

export async function montageOf({ lead }: SkyObject): Promise<Uint8Array> {
  const { stamps } = readKept(lead);
  return renderMontage(stamps, stamps, undefined, surveyNamed(lead.survey).layout);
}

export async function targetOf(object: SkyObject, placing: Placing): Promise<Target> {
  const montage = Buffer.from(await montageOf(object)).toString("base64");
  return { ...targetWithoutMontage(object, placing), montage };
}
