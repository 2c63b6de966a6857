import { currentReasons } from "@aab/classifier";
import { renderMontage } from "@aab/imaging";
import { galacticLatitude } from "@aab/sky/galactic";
import { surveyNamed } from "@aab/surveys";
import type { Kept } from "../folder/kept.ts";
import { absoluteMagnitudeAt } from "../objects/distance.ts";
import { curveOf, type SkyObject } from "../objects/sky-object.ts";
import type { Target } from "../shortlist.ts";

/** Nearer than this, a galaxy's own motion outweighs the expansion. */
const LEAST_REDSHIFT = 0.002;

export async function targetOf(
  object: SkyObject,
  more: Pick<Target, "rank" | "standing" | "opinion" | "known" | "visibility">,
): Promise<Target> {
  const { oid, ids, lead, judged, peak } = object;
  const survey = surveyNamed(lead.survey);
  const links = new Map<string, Target["links"]>(ids.map((id) => [id, []]));
  const read = new Map<object, Kept>();
  const lightCurve = curveOf(object, (kept, alert) => {
    if (alert === lead || alert === judged) read.set(alert, kept);
    const pages = surveyNamed(alert.survey).brokerPages(alert, () => kept.details);
    links.set(
      alert.oid,
      pages.map((page) => (alert.oid === oid ? page : { ...page, broker: `${page.broker} (${alert.oid})` })),
    );
  });
  const [{ metadata, stamps }, { reasons }] = [read.get(lead), read.get(judged)] as [Kept, Kept];
  const { filter_band: band, sigmapsf } = survey.partATruth(metadata);
  const withRedshift = more.known.filter(({ redshift }) => redshift !== undefined);
  const redshift = (withRedshift.find(({ classifies }) => classifies) ?? withRedshift[0])?.redshift ?? null;
  const montage = await renderMontage(stamps, stamps, undefined, survey.layout);
  const { rise, riseError, riseIsLimit, trend, age, ageIsLimit, lastLimit, colour, colourError, detections } =
    object;
  return {
    rank: more.rank,
    survey: survey.name,
    oid,
    ids,
    candid: lead.candid,
    ra: lead.ra,
    dec: lead.dec,
    mjd: lead.mjd,
    galacticLatitude: galacticLatitude(lead),
    band,
    magnitude: lead.magnitude,
    magnitudeError: Number(sigmapsf) > 0 ? sigmapsf : null,
    ...{
      rise,
      riseError,
      riseIsLimit,
      trend,
      age,
      ageIsLimit,
      peak,
      lastLimit,
      colour,
      colourError,
      detections,
    },
    hostOffset: object.hostOffset,
    redshift,
    absoluteMagnitude:
      peak && Number(redshift) >= LEAST_REDSHIFT
        ? absoluteMagnitudeAt(Number(redshift), peak.magnitude)
        : null,
    flags: object.flags,
    standing: more.standing,
    probability: object.probability,
    probabilities: judged.probabilities,
    byRules: object.byRules,
    reasons: currentReasons(reasons),
    opinion: more.opinion,
    known: more.known,
    visibility: more.visibility,
    links: [...links.values()].flat(),
    lightCurve,
    montage: Buffer.from(montage).toString("base64"),
  };
}
