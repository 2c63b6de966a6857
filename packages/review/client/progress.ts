import { Store, saveAs, timeAfter } from "@aab/ui/client";
import * as z from "zod/mini";
import { folded } from "../src/folded.ts";
import { type AnswerFile, type PageAnswer, pageAnswerSchema } from "../src/page-answer.ts";
import type { PageData, Span } from "../src/page-data.ts";

/** By the question's place. */
export type Answers = readonly (PageAnswer | undefined)[];
export type ClassOrGrade = Pick<PageAnswer, "answer" | "grade">;

export const isAnswered = (given: PageAnswer | undefined) => (given?.answer ?? given?.grade) !== undefined;

const isoAfter = (previous = "") => new Date(timeAfter(Date.parse(previous))).toISOString();
const randomId = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);
const nameOf = (rater: string, place: number) => `${place} ${folded(rater)}`;

/** Raters' progress in this browser. */
export class Progress {
  readonly #data: PageData;
  readonly #store: Store<PageAnswer>;
  readonly #older: Store<PageAnswer>;
  /** By the rater's name. */
  readonly #browserIds = new Store("aab browser ", z.string());

  constructor(data: PageData) {
    this.#data = data;
    this.#store = new Store(`aab ${data.set} `, pageAnswerSchema);
    this.#older = new Store(`aab ${data.olderSet} `, pageAnswerSchema);
  }

  get isSafe(): boolean {
    return this.#store.isSafe;
  }

  answersOf(rater: string): Answers {
    this.#store.refresh();
    return this.#data.questions.map((_, place) => {
      const name = nameOf(rater, place);
      return this.#store.of(name) ?? this.#older.of(name);
    });
  }

  answer(rater: string, place: number, picked: ClassOrGrade): void {
    this.#change(rater, place, (given) => ({ ...picked, at: isoAfter(given?.at) }));
  }

  mark(rater: string, place: number, change: (marks: readonly Span[]) => Span[]): void {
    this.#change(rater, place, (given) => {
      const markedAt = isoAfter(given?.markedAt);
      const at = given && isAnswered(given) ? given.at : markedAt;
      return { at, marks: change(given?.marks ?? []), markedAt };
    });
  }

  /** Saves all of a rater's work, marks without a grade included. */
  download(rater: string): void {
    const answers = this.answersOf(rater).filter((given) => given !== undefined);
    this.#browserIds.change(folded(rater), (id) => id ?? randomId());
    const browser = this.#browserIds.of(folded(rater));
    const file: AnswerFile = { formatVersion: 1, kind: "review-answers", rater, browser, answers };
    // With the ID in its name, a namesake's file does not replace it in the organiser's folder.
    const name = `answers-${this.#data.set}-${rater.replace(/[^\p{L}\p{N}]+/gu, "-")}-${browser}.json`;
    saveAs(name, JSON.stringify(file, null, 1));
  }

  #change(rater: string, place: number, changed: (given?: PageAnswer) => Omit<PageAnswer, "id">): void {
    const { alert = 0, rationale } = this.#data.questions[place] ?? {};
    const question = { id: this.#data.alerts[alert]?.id ?? "", rationale: rationale?.code };
    const name = nameOf(rater, place);
    this.#store.change(name, (given = this.#older.of(name)) => ({
      ...given,
      ...question,
      ...changed(given),
    }));
  }
}
