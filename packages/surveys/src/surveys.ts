import type { SurveyName } from "@aab/core";
import type { Alert, Glance } from "./alert.ts";
import { finkMatches } from "./fink.ts";
import { PacketFault } from "./packet-fault.ts";
import { CUTOUT_KEYS } from "./packet-values.ts";
import { RUBIN } from "./rubin.ts";
import type { Survey } from "./survey.ts";
import { ZTF } from "./ztf.ts";

/** The only list of surveys. */
export const SURVEYS: readonly Survey[] = [ZTF, RUBIN];

export const surveyNames = (): SurveyName[] => SURVEYS.map(({ name }) => name);

/** Such as "ZTF and Rubin". */
export const titlesOf = (surveys: readonly Survey[], conjunction: "and" | "or") =>
  surveys.map(({ title }) => title).join(` ${conjunction} `);

/** A stored file that names no survey is of ZTF. */
export function surveyNamed(name: SurveyName = ZTF.name): Survey {
  const survey = SURVEYS.find((one) => one.name === name);
  if (survey) return survey;
  throw new Error(
    `This aab knows no survey called ${JSON.stringify(name)}, only ${surveyNames().join(" and ")}. If a newer one wrote that name, upgrade.`,
  );
}

/** A survey's entry in a table that need not have one: of rules, features, simulators or brokers. */
export function optionalPart<Part>(
  table: ReadonlyMap<SurveyName, Part>,
  name: SurveyName,
  what: string,
): Part {
  const part = table.get(name);
  if (part !== undefined) return part;
  const having = titlesOf(
    SURVEYS.filter((one) => table.has(one.name)),
    "and",
  );
  throw new Error(`aab has no ${what} for ${surveyNamed(name).title}'s alerts, only for those of ${having}.`);
}

/** A decoded packet of any survey as an alert. An error's message is a clause, for the caller to name the packet. */
export function alertFromPacket(record: unknown): Alert {
  return alertOf(surveyOf(record), record);
}

function alertOf(survey: Survey, record: unknown): Alert {
  const alert = survey.fromPacket(record);
  const brokerMatches = finkMatches(Object(record), alert.mjd);
  return brokerMatches.length > 0 ? { ...alert, brokerMatches } : alert;
}

/** `start` has at least a packet's `startKeys`, and `whole` decodes all of it. */
export function glanceAtPacket(start: unknown, whole: () => unknown): Glance {
  const survey = surveyOf(start);
  let alert: Alert | undefined;
  return survey.glance(start, () => {
    alert ??= alertOf(survey, whole());
    return alert;
  });
}

function surveyOf(record: unknown): Survey {
  const packet = (typeof record === "object" ? (record ?? {}) : {}) as Record<string, unknown>;
  const survey = SURVEYS.find(
    ({ marks, recognises }) =>
      marks.every((key) => packet[key] !== undefined) && (recognises?.(packet) ?? true),
  );
  if (survey) return survey;
  throw whyUnknown(packet);
}

function whyUnknown(packet: Record<string, unknown>): Error {
  const keys = Object.keys(packet);
  const { publisher, candidate } = packet;
  if (candidate !== undefined && typeof publisher === "string")
    return new Error(
      `it is an alert of another survey (${JSON.stringify(publisher.slice(0, 60))}); aab reads ${titlesOf(SURVEYS, "and")} alerts`,
    );
  // Brokers send these on their filtered streams and from their APIs.
  const isSummary =
    keys.some((key) => /^(\w:)?(objectId|oid|diaSourceId|diaObjectId)$/.test(key)) &&
    !(CUTOUT_KEYS.science in packet);
  if (isSummary)
    return new PacketFault(
      "no-cutouts",
      "it is a broker's summary of an alert, with no cutouts; get the whole packet",
    );
  const marks = SURVEYS.map((survey) => survey.marks.join(" and ")).join(", nor ");
  return new PacketFault("no-alert", `it is not a ${titlesOf(SURVEYS, "or")} alert: it has neither ${marks}`);
}
