import { ALERT_CLASSES, someOf } from "@aab/core";
import { type Dataset, type DatasetAlert, evenByClass, seededOrder } from "@aab/datasets/folder";
import { sha256 } from "@aab/files";
import type { Example } from "@aab/prompts";
import type { RunInfo } from "@aab/runner/folder";
import type { AlertSource } from "./source.ts";

export interface Shots {
  perClass: number;
  from: Dataset;
  /** By the ID that a model is shown, or by object ID. */
  notes?: ReadonlyMap<string, string> | undefined;
}

type ExampleRecord = RunInfo["examples"][number];

export async function readNotes(path: string): Promise<Map<string, string>> {
  const [{ OID_HEADINGS }, { readTable }] = await Promise.all([
    import("@aab/catalogues"),
    import("@aab/tables"),
  ]);
  const notes = new Map<string, string>();
  const { rows } = await readTable(path, { oid: OID_HEADINGS, note: ["note", "notes"] }, ["oid", "note"]);
  for (const { where, cells } of rows) {
    if ((notes.get(cells.oid) ?? cells.note) !== cells.note)
      throw new Error(`${where} gives ${cells.oid} a second note. Keep one.`);
    if (cells.note !== "") notes.set(cells.oid, cells.note);
  }
  return notes;
}

/** Examples of each class, those with a note first, and none of an object that is in the dataset under test. */
export function chooseExamples(
  { perClass, from, notes = new Map() }: Shots,
  underTest: Pick<AlertSource, "survey" | "alerts">,
): ExampleRecord[] {
  if (from.survey !== underTest.survey) {
    throw new Error(
      `${from.dir} holds ${from.survey.title} alerts, which cannot be examples for ${underTest.survey.title}'s: their fields and images differ. Name a ${underTest.survey.title} dataset with \`shotsFrom\`.`,
    );
  }
  const noteOn = (alert: DatasetAlert) =>
    notes.get(from.survey.shownId(alert)) ?? notes.get(alert.oid) ?? null;
  const known = new Set(from.alerts.flatMap((alert) => [alert.oid, from.survey.shownId(alert)]));
  const unknown = [...notes.keys()].filter((id) => !known.has(id));
  if (unknown.length > 0)
    throw new Error(`There are notes on ${someOf(unknown)}, which ${from.dir} does not have.`);
  const tested = new Set(underTest.alerts.map(({ oid }) => oid.toLowerCase()));
  const usable = from.alerts.filter(({ oid, label }) => label !== null && !tested.has(oid.toLowerCase()));
  const ordered = seededOrder(usable, "examples").sort(
    (a, b) => Number(noteOn(b) !== null) - Number(noteOn(a) !== null),
  );
  const byClass = Map.groupBy(ordered, ({ label }) => label);
  const chosen = ALERT_CLASSES.flatMap((label) => {
    const members = byClass.get(label) ?? [];
    if (!from.alerts.some((alert) => alert.label === label)) {
      throw new Error(
        `${from.dir} has no ${label} alerts, and examples of only some classes would tell the model which to expect. Name a dataset with all five in \`shotsFrom\`.`,
      );
    }
    if (members.length < perClass) {
      throw new Error(
        `${from.dir} has ${members.length} ${label} alerts of objects that are not under test, and \`shots\` needs ${perClass}. Use another dataset; "aab dataset sample \`exclude\`" makes one.`,
      );
    }
    return members.slice(0, perClass).map((alert) => ({ id: alert.id, label, note: noteOn(alert) }));
  });
  // Mixed, so that no class is always the last one seen.
  return evenByClass(seededOrder(chosen, "examples"));
}

/** The examples with their images, and a hash of all that a model sees of them. */
export function loadExamples(
  records: readonly ExampleRecord[],
  from: Dataset,
): { examples: Example[]; hash: string } {
  const examples = records.map(({ id, label, note }) => ({ alert: from.view(from.alert(id)), label, note }));
  const content = examples.map(({ alert: { oid, metadata, image }, label, note }) => [
    oid,
    metadata,
    image && sha256(image),
    label,
    note,
  ]);
  return { examples, hash: sha256(JSON.stringify(content)) };
}
