// What is sent about one target.
import { type FluxPoint, RATIONALE_FIELDS, RATIONALE_HEADINGS, type SurveyName } from "@aab/core";
import { magnitudeOfFlux } from "@aab/surveys";
import type { Shortlist, Target } from "../shortlist.ts";
import type { Taken } from "../take-away/taken.ts";
import { knownText } from "../take-away/words.ts";

export const ORIGIN = "aab";

export const FILTER_PREFIX: Record<SurveyName, string> = { ztf: "ztf", rubin: "lsst" };

type Photometry = { mjd: number[]; filter: string[] } & Record<string, unknown>;

export interface Parcel {
  source: { id: string; ra: number; dec: number };
  /** Null for a saved target that has left the list, of which only the position and the note are known. */
  listed: Target | null;
  photometry: Photometry[];
  comments: string[];
  annotation: Record<string, string | number | boolean> | null;
}

const PREFERENCE = ["detection", "forced", "limit"];
/** Ten seconds. A forced flux is stored beside the detection or the limit of the same image. */
const SAME_IMAGE_DAYS = 10 / 86_400;

function onePerImage(lightCurve: readonly FluxPoint[]): FluxPoint[] {
  // SkyPortal takes no flux without an error.
  const usable = lightCurve.filter((point) => point.kind === "limit" || (point.error ?? 0) > 0);
  const outranks = (a: FluxPoint, b: FluxPoint) =>
    a.band === b.band &&
    Math.abs(a.mjd - b.mjd) < SAME_IMAGE_DAYS &&
    PREFERENCE.indexOf(a.kind) < PREFERENCE.indexOf(b.kind);
  return usable.filter((point) => !usable.some((other) => outranks(other, point)));
}

/** Measurements go as fluxes, which keep their sign, and limits as magnitudes. */
function photometryOf({ survey, lightCurve }: Target): Photometry[] {
  const points = onePerImage(lightCurve);
  const measured = points.filter((point) => point.kind !== "limit");
  const limits = points.filter((point) => point.kind === "limit");
  const epochs = (some: readonly FluxPoint[]) => ({
    mjd: some.map(({ mjd }) => mjd),
    filter: some.map(({ band }) => FILTER_PREFIX[survey] + band),
    magsys: "ab",
    origin: ORIGIN,
  });
  const nulls = limits.map(() => null);
  return [
    {
      ...epochs(measured),
      flux: measured.map(({ flux }) => flux),
      fluxerr: measured.map(({ error }) => error),
      zp: magnitudeOfFlux(1),
    },
    {
      ...epochs(limits),
      mag: nulls,
      magerr: nulls,
      limiting_mag: limits.map(({ limit }) => magnitudeOfFlux(limit)),
    },
  ].filter(({ mjd }) => mjd.length > 0);
}

/** SkyPortal reads a comment as Markdown, and notifies whoever a word with @ or # names. */
function quoted(heading: string, text: string): string {
  const fence = "`".repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3),
  );
  return `${heading}\n\n${fence}\n${text.replaceAll("\0", "").replace(/[@#]/g, "\u2060$&\u2060")}\n${fence}`;
}

function commentsOn({ listed, choice }: Taken, { model }: Shortlist): string[] {
  const rationale = RATIONALE_FIELDS.flatMap((field) => {
    const text = listed?.opinion?.rationale[field];
    return text ? `${RATIONALE_HEADINGS[field]}: ${text}` : [];
  });
  return [
    choice?.note && quoted("The scanner's note:", choice.note),
    rationale.length > 0 &&
      quoted(
        "A language model wrote this, and its numbers may be wrong:",
        [model?.name ?? [], rationale].flat().join("\n\n"),
      ),
  ].filter((text): text is string => Boolean(text));
}

function annotationOf(listed: Target, { choice }: Taken): Parcel["annotation"] {
  const values = {
    candid: listed.candid,
    rank: listed.rank,
    ...Object.fromEntries(
      Object.entries(listed.probabilities).map(([name, value]) => [`p_${name}`, Number(value.toFixed(4))]),
    ),
    reasons: listed.reasons.join("; "),
    rise_per_day: listed.rise,
    rise_is_limit: listed.riseIsLimit,
    age_days: listed.age,
    known: listed.known.map(knownText).join("; "),
    language_model_class: listed.opinion?.class,
    saved_as: choice?.label,
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      value === null || value === undefined || value === "" ? [] : [[key, value]],
    ),
  );
}

export function parcelOf(target: Taken, list: Shortlist): Parcel {
  const { oid, ra, dec, listed } = target;
  return {
    source: { id: oid, ra, dec },
    listed,
    photometry: listed ? photometryOf(listed) : [],
    comments: commentsOn(target, list),
    annotation: listed && annotationOf(listed, target),
  };
}
