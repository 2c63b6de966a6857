import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainText, RATIONALE_HEADINGS } from "@aab/core";
import { saveFolder } from "@aab/files";
import { toCsvText } from "@aab/tables/csv";
import { GRADED_FIELDS } from "../page-data.ts";
import type { Rationale } from "../runs.ts";
import { instructionsFor } from "./instructions.ts";
import type { SelectedAlert, Selection } from "./selection.ts";

function rationaleText({ predicted, texts }: Rationale, label: string | undefined): string {
  const paragraphs = [
    `The model's class: ${predicted ?? "none"}`,
    ...(label ? [`True class: ${label}`] : []),
    ...GRADED_FIELDS.map((field) => `${RATIONALE_HEADINGS[field]}\n${texts[field]}`),
  ];
  return `${plainText(paragraphs.join("\n\n"))}\n`;
}

/** Writes a subject set: a manifest, the raters' instructions, the montages and, for grading, a text file for each rationale. Returns how many subjects it has. */
export function exportZooniverse(selection: Selection, out: string): number {
  return saveFolder(out, (draft) => writeSubjects(selection, draft));
}

function writeSubjects({ mode, survey, simulated, alerts }: Selection, out: string): number {
  const write = (name: string, content: string | Buffer) => {
    writeFileSync(join(out, name), content);
    return name;
  };
  const subjectsOf = ({
    id,
    oid,
    png,
    fields,
    rationales,
    label,
  }: SelectedAlert): Record<string, string>[] => {
    // Zooniverse hides a column whose name begins with #.
    const subject = {
      Filename: write(`${id}.png`, png),
      "#id": id,
      [survey.shownIdNames === "alert" ? "alert" : "oid"]: oid,
      ...Object.fromEntries(fields),
      ...(simulated && { source: "simulated" }),
    };
    return mode === "classify"
      ? [subject]
      : rationales.map((rationale) => ({
          ...subject,
          Text: write(`${rationale.code}.txt`, rationaleText(rationale, label)),
          "#rationale": rationale.code,
        }));
  };
  const subjects = alerts.flatMap(subjectsOf);
  write("manifest.csv", toCsvText([Object.keys(subjects[0] ?? {}), ...subjects.map(Object.values)]));
  write("instructions.md", instructionsFor({ mode, survey }));
  return subjects.length;
}
