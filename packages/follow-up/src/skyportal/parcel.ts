// What is sent about one target.
import { oneLine, plainText, RATIONALE_FIELDS, RATIONALE_HEADINGS } from "@aab/core";
import type { Shortlist, Target } from "@aab/triage/shortlist";
import type { Taken } from "../taken.ts";
import { knownText } from "../words.ts";

export const ORIGIN = "aab";

export interface Parcel {
  source: { id: string; ra: number; dec: number };
  /** Null for a saved target that has left the list, of which only the position and the note are known. */
  listed: Target | null;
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

function annotationOf({ candid, listed, choice }: Taken): Parcel["annotation"] {
  const values = {
    candid,
    ...(listed && {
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
    }),
    scanned: choice !== null,
    saved_as: choice?.label,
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
    listed,
    comments: commentsOn(target, list),
    annotation: annotationOf(target),
  };
}
