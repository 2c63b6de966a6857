// What is sent about one target.
import {
  type FluxPoint,
  oneLine,
  plainText,
  RATIONALE_FIELDS,
  RATIONALE_HEADINGS,
  type SurveyName,
} from "@aab/core";
import type { Shortlist, Target } from "@aab/triage/shortlist";
import { directionOf } from "@aab/triage/terms";
import type { Taken } from "../taken.ts";
import { flagsText, knownText, otherIdsOf } from "../words.ts";
import { pointsBySurvey } from "./photometry.ts";

export interface Parcel {
  source: { id: string; ra: number; dec: number };
  /** The portal may have the object under one of these. */
  otherIds: string[];
  /** Null for a saved target that has left the list, of which only the position and the note are known. */
  listed: Target | null;
  /** Each survey's points go under its own instrument. */
  photometry: Map<SurveyName, FluxPoint[]>;
  comments: string[];
  annotation: Record<string, string | number | boolean>;
}

/** SkyPortal reads a comment as Markdown, and notifies whoever a word with @ or # names. */
function quoted(heading: string, text: string): string {
  const fence = "`".repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3),
  );
  return `${heading}\n\n${fence}\n${plainText(text).replace(/[@#]/g, "\u2060$&\u2060")}\n${fence}`;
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

function annotationOf(
  { candid, listed, choice, classifiedAs }: Taken,
  { order }: Shortlist,
): Parcel["annotation"] {
  const values = {
    candid,
    ...(listed && {
      rank: listed.rank,
      order: listed.rank && order,
      standing: listed.standing,
      ...(listed.byRules
        ? { by_rules: true }
        : Object.fromEntries(
            Object.entries(listed.probabilities).map(([name, value]) => [
              `p_${name}`,
              Number(value.toFixed(4)),
            ]),
          )),
      reasons: listed.reasons.join("; "),
      flags: flagsText(listed),
      trend: directionOf(listed),
      rise_per_day: listed.rise,
      rise_error: listed.riseError,
      rise_is_limit: listed.riseIsLimit,
      age_days: listed.age,
      age_is_limit: listed.ageIsLimit,
      detections: listed.detections,
      peak_magnitude: listed.peak?.magnitude,
      peak_band: listed.peak?.band,
      last_limit_magnitude: listed.lastLimit?.magnitude,
      last_limit_band: listed.lastLimit?.band,
      last_limit_mjd: listed.lastLimit?.mjd,
      g_minus_r: listed.colour,
      g_minus_r_error: listed.colourError,
      host_offset_arcsec: listed.hostOffset,
      redshift: listed.redshift,
      absolute_magnitude: listed.absoluteMagnitude,
      ids: listed.ids.length > 1 ? listed.ids.join(" ") : null,
      known: listed.known.map(knownText).join("; "),
      language_model_class: listed.opinion?.class,
    }),
    classified_as: classifiedAs,
    scanned: choice !== null,
    saved_as: choice?.label,
    disagreement: choice?.disagreement,
    // SkyPortal hides a token's comments at first, as a bot's.
    note: choice?.note,
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      value === null || value === undefined || value === ""
        ? []
        : [[key, typeof value === "string" ? oneLine(value) : value]],
    ),
  );
}

export function parcelOf(target: Taken, list: Shortlist): Parcel {
  const { oid, ra, dec, listed } = target;
  return {
    source: { id: oid, ra, dec },
    otherIds: listed ? otherIdsOf(listed) : [],
    listed,
    photometry: listed ? pointsBySurvey(listed) : new Map(),
    comments: commentsOn(target, list),
    annotation: annotationOf(target, list),
  };
}
