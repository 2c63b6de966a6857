import type { Place, SurveyName } from "@aab/core";
import type { Decision } from "./format.ts";

/** What is left of an alert that was not stored. */
export interface Trace extends Place {
  oid: string;
  survey: SurveyName;
  /** The cut that it failed. Null if the first stage found it unlikely. */
  cut: string | null;
}

/** An alert that is bogus says nothing else of its object, whichever cut came first. */
export const cutOf = (decision: Decision) =>
  decision.stage !== "cut" ? null : decision.isBogus ? "real-bogus" : decision.cut;

type Kind = Pick<Trace, "survey" | "cut">;

const ROWS = 4096;
const NUMBERS = 4;

/** Most of a night, in about 50 bytes an alert. Any of them may turn out to be of a candidate. */
export class Traces {
  readonly #kinds: Kind[] = [];
  /** A full block's IDs are one string, which takes a third of the room. */
  readonly #blocks: { numbers: Float64Array; oids: string[] | string }[] = [];
  #open: { numbers: Float64Array; oids: string[] } = { numbers: new Float64Array(ROWS * NUMBERS), oids: [] };

  add(decision: Decision): void {
    const [{ survey, ra, dec, mjd }, cut, { numbers, oids }] = [decision, cutOf(decision), this.#open];
    const found = this.#kinds.findIndex((kind) => kind.cut === cut && kind.survey === survey);
    const kind = found < 0 ? this.#kinds.push({ survey, cut }) - 1 : found;
    numbers.set([ra, dec, mjd, kind], oids.length * NUMBERS);
    if (oids.push(decision.oid) < ROWS) return;
    this.#blocks.push({ numbers, oids: JSON.stringify(oids) });
    this.#open = { numbers: new Float64Array(ROWS * NUMBERS), oids: [] };
  }

  forEach(visit: (trace: Trace) => void): void {
    for (const { numbers, oids } of [...this.#blocks, this.#open]) {
      const at = (row: number, column: number) => numbers[row * NUMBERS + column] as number;
      (typeof oids === "string" ? (JSON.parse(oids) as string[]) : oids).forEach((oid, row) => {
        const { survey, cut } = this.#kinds[at(row, 3)] as Kind;
        visit({ oid, survey, ra: at(row, 0), dec: at(row, 1), mjd: at(row, 2), cut });
      });
    }
  }
}
