import { counted } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import type { Audit } from "./format.ts";
import { MOST_IN_FULL, mostDrawsFor } from "./large-sets.ts";

type Figures = Omit<Audit, "findings">;

const percent = (value: number | null) => `${(100 * (value ?? 0)).toFixed(1)}%`;

function aboutShortcuts({
  shortcuts: { metadata, dates, tree, pixels },
  chance,
  dataset,
}: Figures): string[] {
  const dateFields = surveyNamed(dataset.survey).fields.flatMap(({ name, isDate }) => (isDate ? name : []));
  const beatsChance = ({ ci95 }: typeof metadata) => (ci95?.[0] ?? 0) > chance;
  const chanceIs = `chance is ${percent(chance)}`;
  return [
    beatsChance(metadata)
      ? `The packet fields ${(metadata.value ?? 0) >= 0.9 ? "give the label away" : "say much about the label"}: a forest that never sees an image gets ${percent(metadata.value)}, and a tree of three questions ${percent(tree.value)}; ${chanceIs}.`
      : `The packet fields do not give the label away: a forest on them gets ${percent(metadata.value)}, and ${chanceIs}.`,
    beatsChance(dates)
      ? `The dates give the label away${(dates.value ?? 0) < 0.6 ? " in part" : ""}: a forest on ${dateFields.join(" and ")} alone gets ${percent(dates.value)}. A blind run hides them.`
      : `The dates do not give the label away: a forest on them gets ${percent(dates.value)}.`,
    ...(pixels ? [`A forest on measurements of the pixels alone gets ${percent(pixels.value)}.`] : []),
  ];
}

function aboutEvidence({
  shortcuts: { lightCurve, catalogues },
  evidence,
  alerts,
  chance,
}: Figures): string[] {
  if (!evidence) return [];
  const { horizon, allow, lightCurves, matched } = evidence;
  const finding = (what: string, accuracy: typeof lightCurve, having: number, without: string) => {
    if (!accuracy) return without;
    const { value, ci95 } = accuracy;
    const strength =
      (ci95?.[0] ?? 0) <= chance
        ? "do not give the label away"
        : (value ?? 0) >= 0.9
          ? "give the label away"
          : "say much about the label";
    return `${what} ${strength}: a forest on them alone gets ${percent(value)}${having < alerts ? `, with ${having} of ${alerts} alerts having any` : ""}.`;
  };
  return [
    finding(
      `The light curves up to ${horizon > 0 ? `${counted(horizon, "day")} after ` : ""}the alert`,
      lightCurve,
      lightCurves,
      "No alert has a light curve.",
    ),
    finding(
      `The catalogue matches${allow.length > 0 ? `, with leaks allowed (${allow.join(", ")}),` : " open to a run"}`,
      catalogues,
      matched,
      "No alert has a catalogue match that a run may see.",
    ),
  ];
}

function aboutClasses({ classes, alerts }: Figures): string[] {
  const areFew = (members: (typeof classes)[number], key: "nights" | "alertNights") => {
    const [count = 0, most] = [members[key], Math.max(...classes.map((other) => other[key] ?? 0))];
    return count > 0 && 10 * count <= members.alerts && 3 * count <= most;
  };
  const sizes = classes.map((members) => members.alerts).filter((size) => size > 0);
  const remarks = classes.flatMap((members) => {
    const { label, alerts: size, nights, alertNights, idPrefixes } = members;
    const [prefix = "", count = 0] = Object.entries(idPrefixes).sort(([, a], [, b]) => b - a)[0] ?? [];
    const elsewhere = classes.reduce((sum, other) => sum + (other.idPrefixes[prefix] ?? 0), -count);
    return [
      // An object may be years older than its alert.
      areFew(members, "alertNights")
        ? `All ${size} ${label} alerts come from ${counted(alertNights ?? 0, "night")}.`
        : areFew(members, "nights") &&
          `All ${size} ${label} alerts ${alertNights === undefined ? "come from" : "are of objects first detected on"} ${counted(nights, "night")}.`,
      size >= 10 &&
        count >= 0.9 * size &&
        elsewhere <= (alerts - size) / 2 &&
        `${count} of ${size} ${label} IDs begin ${prefix}, against ${elsewhere} of the other ${alerts - size}.`,
    ];
  });
  const uneven =
    Math.max(...sizes) > 1.5 * Math.min(...sizes) &&
    `The classes are uneven, from ${Math.min(...sizes)} to ${Math.max(...sizes)} alerts, so read accuracy by class too.`;
  return [...remarks, uneven].filter((remark) => remark !== false);
}

function aboutBounds({ alerts, shortcuts: { pixels } }: Figures): string[] {
  if (alerts <= MOST_IN_FULL) return [];
  return [
    `The set has over ${MOST_IN_FULL} labelled alerts, so each tree of a forest grew on at most ${mostDrawsFor(alerts)} drawn at random${pixels ? `, and the pixels were measured in a random ${pixels.n} of the ${alerts}` : ""}. Without such limits, the figures may differ a little.`,
  ];
}

/** The audit in plain words. */
export function findingsOf(figures: Figures, gapInEvidence?: string): string[] {
  const { objects, fields, montages } = figures.duplicates;
  return [
    ...(figures.shuffled ? ["The labels were shuffled, so every classifier should be near chance."] : []),
    ...(figures.dataset.simulated
      ? ["The alerts are simulated, so these findings are about the simulator."]
      : []),
    ...aboutShortcuts(figures),
    ...(gapInEvidence ? [`The evidence was not audited. ${gapInEvidence}`] : aboutEvidence(figures)),
    ...aboutBounds(figures),
    ...aboutClasses(figures),
    ...(objects + fields + montages > 0
      ? [
          `Some alerts repeat another's object (${objects}), fields (${fields}) or montage (${montages}). Intervals count each object as one case, but do not allow for copies under other IDs.`,
        ]
      : []),
    "These classifiers were trained on this dataset's labels, and a zero-shot model was not, so the two are not on equal terms. They show what can be learnt from each input, not what a model ought to score.",
  ];
}
