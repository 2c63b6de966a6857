import { ALERT_CLASSES, type AlertClass } from "@aab/core";

const NAMES: Record<AlertClass, readonly string[]> = {
  SN: ["sn", "supernova"],
  AGN: ["agn", "activegalacticnucleus"],
  VS: ["vs", "variablestar"],
  asteroid: ["asteroid"],
  bogus: ["bogus", "artifact", "artefact", "artifactbogus"],
};

/** How spreadsheets, pandas and R write an empty cell. */
export function isBlank(cell: string): boolean {
  return /^(|-|na|#?n\/a|<na>|nan|null|none)$/i.test(cell);
}

/** The class that a person's word stands for, in any case and spacing. */
export function classNamed(word: string): AlertClass | undefined {
  const folded = word.toLowerCase().replace(/[\s_()-]/g, "");
  return ALERT_CLASSES.find((name) => NAMES[name].includes(folded));
}

export function labelIn(cell: string, where: string): AlertClass | null {
  const label = isBlank(cell) ? null : classNamed(cell);
  if (label !== undefined) return label;
  throw new Error(
    `${where}: ${JSON.stringify(cell)} is not a class. Use ${ALERT_CLASSES.join(", ")}, or leave it blank.`,
  );
}
