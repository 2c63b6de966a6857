// Drafts for a person to finish and send. They quote no probability, reason or rationale, since those come from models.
import { oneLine } from "@aab/core";
import type { Observing } from "@aab/sky/shapes";
import { magnitudeOfFlux } from "@aab/surveys/photometry";
import type { Target } from "@aab/triage/shortlist";
import { degreesOf, sexagesimalOf } from "./coordinates.ts";
import type { Selection, Taken } from "./taken.ts";
import {
  ageText,
  dateOfMjd,
  isNegative,
  knownText,
  magnitudeText,
  nightText,
  riseText,
  SIMULATED_WARNING,
  visibilityText,
} from "./words.ts";

/** The last image in which nothing was seen, before the first in which something was. */
function lastLimit({ lightCurve, mjd, age }: Target): string | null {
  const first = Math.min(mjd - (age ?? 0), lightCurve.find(({ kind }) => kind === "detection")?.mjd ?? mjd);
  const point = lightCurve.findLast((point) => point.kind === "limit" && point.mjd < first - 1e-4);
  return point?.kind === "limit"
    ? `${point.band} > ${magnitudeOfFlux(point.limit).toFixed(2)} on ${dateOfMjd(point.mjd)}`
    : null;
}

function requestFor(target: Taken, observing: Observing | null): string {
  const { oid, candid, mjd, age, detections, listed, choice, visibility, simulated } = target;
  const magnitude = magnitudeText(target);
  const sign = listed && isNegative(listed) ? ", and fainter than the reference" : "";
  const rows = {
    Position: `${sexagesimalOf(target).join(" ")} (J2000)`,
    Degrees: degreesOf(target),
    "Galactic latitude": listed && `${listed.galacticLatitude.toFixed(1)}°`,
    Alert: [candid, mjd !== null && `${dateOfMjd(mjd)} (MJD ${mjd.toFixed(4)})`].filter(Boolean).join(", "),
    Magnitude: magnitude && `${magnitude} (AB, in the difference image${sign})`,
    Trend: riseText(target),
    "First detected": age === null ? null : age === 0 ? "in this alert" : `${ageText(age)} before this alert`,
    Detections: detections?.toString(),
    "Last limit before": listed && lastLimit(listed),
    "Already known": listed?.known.map(knownText).join("; "),
    Night: observing && visibility && nightText(observing),
    Visibility: visibility && visibilityText(visibility),
    "Scanner's class": choice?.label,
    "Scanner's note": choice?.note.replace(/\s+/g, " "),
    ...Object.fromEntries(listed?.links.map(({ broker, url }) => [broker, url]) ?? []),
  };
  const paragraphs = [
    [`Subject: ${simulated ? "SIMULATED " : ""}Follow-up request for ${oid} (draft)`],
    ...(simulated ? [[SIMULATED_WARNING]] : []),
    [`We request a classification spectrum of ${oid}.`],
    Object.entries(rows).flatMap(([heading, text]) => (text ? `${`${heading}:`.padEnd(18)} ${text}` : [])),
    ["To fill in: programme, instrument, exposure, priority and contact."],
  ];
  return `${paragraphs.map((lines) => lines.map(oneLine).join("\n")).join("\n\n")}\n`;
}

export function followUpRequests({ targets, list }: Selection): string {
  return targets.map((target) => requestFor(target, list.observing)).join(`\n${"-".repeat(72)}\n\n`);
}
