// Drafts for a person to finish and send. They quote no probability, reason or rationale, since those come from models.
import { oneLine } from "@aab/core";
import type { Observing } from "@aab/sky/shapes";
import { degreesOf, sexagesimalOf } from "./coordinates.ts";
import type { Selection, Taken } from "./taken.ts";
import {
  ageText,
  dateOfMjd,
  detailsOf,
  flagsText,
  isNegative,
  knownText,
  magnitudeText,
  nightText,
  otherIdsOf,
  peakText,
  SIMULATED_WARNING,
  trendText,
  visibilityText,
} from "./words.ts";

const on = (mjd: number) => `on ${dateOfMjd(mjd)}`;

/** Somebody who saves a classified object wants something other than its type. */
function askFor({ oid, classifiedAs, choice }: Taken): string[] {
  if (classifiedAs === null) return [`We request a classification spectrum of ${oid}.`];
  const ask = `We request a follow-up spectrum of ${oid}, which is already classified as ${classifiedAs}.`;
  return choice?.facts && choice.facts.classifiedAs === null
    ? [ask, "To check: it may have been saved before its type was known."]
    : [ask];
}

function requestFor(target: Taken, observing: Observing | null): string {
  const { oid, candid, mjd, detections, listed, choice, visibility, simulated, classifiedAs } = target;
  const magnitude = magnitudeText(target);
  const sign = listed && isNegative(listed) ? ", and fainter than the reference" : "";
  const rows = {
    "Other IDs": listed && otherIdsOf(listed).join(", "),
    Position: `${sexagesimalOf(target).join(" ")} (J2000)`,
    Degrees: degreesOf(target),
    "Galactic latitude": listed && `${listed.galacticLatitude.toFixed(1)}°`,
    Alert: [candid, mjd !== null && `${dateOfMjd(mjd)} (MJD ${mjd.toFixed(4)})`].filter(Boolean).join(", "),
    Magnitude: magnitude && `${magnitude} (AB, in the difference image${sign})`,
    "Peak so far": listed?.peak && `${peakText(listed)} ${on(listed.peak.mjd)}`,
    Trend: trendText(target),
    "Age at the alert": ageText(target),
    Detections: detections?.toString(),
    ...(listed && detailsOf(listed, on)),
    Cautions: listed && flagsText(listed),
    "Already known": listed?.known.map(knownText).join("; "),
    Night: observing && visibility && nightText(observing),
    Visibility: visibility && visibilityText(visibility),
    "Scanner's class": choice?.label,
    "People disagree": choice?.disagreement,
    "Scanner's note": choice?.note.replace(/\s+/g, " "),
  };
  const links = listed?.links.map(({ broker, url }) => [broker, url]) ?? [];
  const paragraphs = [
    [`Subject: ${simulated ? "SIMULATED " : ""}Follow-up request for ${oid} (draft)`],
    ...(simulated ? [[SIMULATED_WARNING]] : []),
    askFor(target),
    [...Object.entries(rows), ...links].flatMap(([heading, text]) =>
      text ? `${`${heading}:`.padEnd(19)} ${text}` : [],
    ),
    [
      `To fill in: ${classifiedAs === null ? "" : "the aim, "}programme, instrument, exposure, priority and contact.`,
    ],
  ];
  return `${paragraphs.map((lines) => lines.map(oneLine).join("\n")).join("\n\n")}\n`;
}

/** A classified object has a draft only if somebody saved it. The others are named at the end. */
export function followUpRequests({ targets, list }: Selection): string {
  const isWanted = ({ classifiedAs, choice }: Taken) => classifiedAs === null || choice !== null;
  const parts = targets.filter(isWanted).map((target) => requestFor(target, list.observing));
  const passed = targets
    .filter((target) => !isWanted(target))
    .map(({ oid, classifiedAs }) => `  ${oneLine(`${oid} (${classifiedAs})`)}\n`);
  if (passed.length > 0)
    parts.push(
      `These are already classified, so they have no draft. Save one to ask for a further spectrum.\n${passed.join("")}`,
    );
  return parts.join(`\n${"-".repeat(72)}\n\n`);
}
