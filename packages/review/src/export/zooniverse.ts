import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainText, RATIONALE_HEADINGS } from "@aab/core";
import { saveFolder } from "@aab/files";
import { toCsvText } from "@aab/tables/csv";
import { ABOUT_EVIDENCE } from "../briefing-sections.ts";
import { GRADED_FIELDS } from "../page-data.ts";
import { instructionsFor, markdown } from "./instructions.ts";
import type { SelectedAlert, SelectedRationale, Selection } from "./selection.ts";

/** A rationale's text file, and the pictures that it refers to. */
function filesOf({ predicted, texts, evidence }: SelectedRationale, label: string | undefined) {
  const pictures: Uint8Array[] = [];
  const sections = evidence?.sections.map(({ heading, parts }) => {
    const lines = parts.map((part) =>
      part.type === "text" ? part.text : `(See further picture ${pictures.push(part.png)}.)`,
    );
    return [heading, ...lines].join("\n");
  });
  const paragraphs = [
    `The model's class: ${predicted ?? "none"}`,
    ...(label ? [`True class: ${label}`] : []),
    ...GRADED_FIELDS.map((field) => `${RATIONALE_HEADINGS[field]}\n${texts[field]}`),
    ...(sections ?? []),
    ...(evidence?.about[0] ? [ABOUT_EVIDENCE, ...evidence.about.map(markdown)] : []),
  ];
  return { text: `${plainText(paragraphs.join("\n\n"))}\n`, pictures };
}

/** Writes a subject set: a manifest, the raters' instructions, the montages and, for grading, each rationale's text and pictures. Returns how many subjects it has. */
export function exportZooniverse(selection: Selection, out: string): number {
  return saveFolder(out, (draft) => writeSubjects(selection, draft));
}

function writeSubjects({ mode, survey, simulated, alerts }: Selection, out: string): number {
  const write = (name: string, content: string | Uint8Array) => {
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
      ...(png && { Filename: write(`${id}.png`, png) }),
      "#id": id,
      ...(oid !== null && { [survey.shownIdNames === "alert" ? "alert" : "oid"]: oid }),
      ...Object.fromEntries(fields),
      ...(simulated && { source: "simulated" }),
    };
    return mode === "classify"
      ? [subject]
      : rationales.map((rationale) => {
          const { code } = rationale;
          const { text, pictures } = filesOf(rationale, label);
          const further = pictures.map((png, at) => [
            `Picture ${at + 1}`,
            write(`${code}-${at + 1}.png`, png),
          ]);
          return {
            ...subject,
            ...Object.fromEntries(further),
            Text: write(`${code}.txt`, text),
            "#rationale": code,
          };
        });
  };
  const subjects = alerts.flatMap(subjectsOf);
  const columns = [...new Set(subjects.flatMap(Object.keys))];
  const rows = subjects.map((subject) => columns.map((column) => subject[column] ?? ""));
  write("manifest.csv", toCsvText([columns, ...rows]));
  write("instructions.md", instructionsFor({ mode, survey }));
  return subjects.length;
}
