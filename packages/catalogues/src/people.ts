// A label file with a column `who` holds several people's labels and decisions on one object, which may differ.
import { cellAt, heading, isBlank, isTrue, type Row, type Table, timeIn } from "@aab/tables";
import { isClass } from "./evidence.ts";
import type { Meaning } from "./types/index.ts";

export interface Typed {
  type: string;
  meaning: Meaning | "unknown";
}

/** A row's type once the other rows on its object have been weighed. */
export interface Standing extends Typed {
  isDisputed: boolean;
}

interface Word extends Typed {
  row: number;
  subject: string;
  who: string;
  decision: "save" | "reject" | undefined;
  time: number;
  settles: boolean;
}

interface LabelFile {
  headings: Table["headings"];
  batches(moreColumns: readonly number[]): AsyncGenerator<Row[]>;
  ids(row: Row): { oid: string; candid: string | null };
  type(row: Row): Typed;
}

const UNTYPED: Typed = { type: "", meaning: "untyped" };
const hasSay = ({ decision, type }: Word) => decision !== undefined || !isBlank(type);

/** As in a choices file, a decision with no time corrects that person's rows above it, and all that have no name. */
const corrects = (own: Word, word: Word) =>
  own.decision !== undefined && own.time === 0 && (own.row > word.row || (!own.who && word.time > 0));
const replaces = (own: Word, word: Word) =>
  own.who === word.who && (corrects(own, word) || (own.time > word.time && !corrects(word, own)));

function standingsOf(words: readonly Word[]): [number, Standing][] {
  const latest = words.filter((word) => !words.some((own) => replaces(own, word)));
  const decided = latest.filter(hasSay);
  const settledAt = Math.max(0, ...decided.map(({ settles, time }) => (settles ? time : 0)));
  const standing = decided.filter(({ time }) => time >= settledAt);
  const labelled = standing.filter(({ meaning }) => isClass(meaning) || meaning === "outside");
  const some = (stance: Word["decision"]) => standing.some(({ decision }) => decision === stance);
  // One may save and another reject what both take for the same class.
  const isDisputed =
    new Set(labelled.map(({ meaning }) => meaning)).size > 1 ||
    (some("save") && some("reject") && labelled.length < standing.length);
  const overruling = (!isDisputed && labelled[0]) || UNTYPED;
  return words.map((word) => {
    const { type, meaning } = standing.includes(word) || !hasSay(word) ? word : overruling;
    return [word.row, { type, meaning, isDisputed }];
  });
}

/** By the row's number. Null if the file names no people. */
export async function readStandings(file: LabelFile): Promise<Map<number, Standing> | null> {
  const [who = -1, decision = -1, time = -1, settles = -1] = ["who", "decision", "decided_at", "settles"].map(
    (name) => file.headings.map(heading).indexOf(name),
  );
  if (who < 0) return null;
  const words: Word[] = [];
  for await (const batch of file.batches([who, decision, time, settles].filter((at) => at >= 0)))
    for (const row of batch) {
      const [{ oid, candid }, cell] = [file.ids(row), (at: number) => cellAt(row.cells, at)];
      // A decision is on an object, whichever alert its maker saw. A bare label is on what its row names.
      const subject = decision >= 0 && oid ? oid : oid || candid ? `${oid}/${candid}` : `row ${row.number}`;
      words.push({
        ...file.type(row),
        row: row.number,
        subject: subject.toLowerCase(),
        who: cell(who),
        decision: (["save", "reject"] as const).find((verb) => cell(decision).toLowerCase().startsWith(verb)),
        time: timeIn(cell(time)) ?? 0,
        settles: isTrue(cell(settles)),
      });
    }
  return new Map([...Map.groupBy(words, ({ subject }) => subject).values()].flatMap(standingsOf));
}
