import { folded } from "../src/folded.ts";
import { pageAnswerSchema } from "../src/page-answer.ts";
import type { PageAnswer, PageData, Span } from "../src/page-data.ts";

/** By the question's place. */
export type Answers = readonly (PageAnswer | undefined)[];
export type Choice = Pick<PageAnswer, "answer" | "grade">;

export const isAnswered = (given: PageAnswer | undefined) => (given?.answer ?? given?.grade) !== undefined;

/** Now, but after `previous` even if the clock was put back, since scoring takes the newest answer. */
const timeAfter = (previous = "") =>
  new Date(Math.max(Date.now(), (Date.parse(previous) || 0) + 1)).toISOString();

/**
 * Raters' progress in this browser. Where storage is forbidden it lasts only as long as the tab.
 * Each question has its own key, and each change starts from what is stored, so no tab undoes another's work.
 */
export class Progress {
  canSave = true;
  readonly #data: PageData;
  readonly #unsaved = new Map<string, PageAnswer>();

  constructor(data: PageData) {
    this.#data = data;
  }

  answersOf(rater: string): Answers {
    return this.#data.questions.map((_, place) => this.#read(rater, place));
  }

  choose(rater: string, place: number, choice: Choice): void {
    const given = this.#read(rater, place);
    this.#write(rater, place, { ...given, ...choice, at: timeAfter(given?.at) });
  }

  mark(rater: string, place: number, change: (marks: readonly Span[]) => Span[]): void {
    const given = this.#read(rater, place);
    const markedAt = timeAfter(given?.markedAt);
    const at = given && isAnswered(given) ? given.at : markedAt;
    this.#write(rater, place, { ...given, at, marks: change(given?.marks ?? []), markedAt });
  }

  #key(rater: string, place: number): string {
    return `aab ${this.#data.set} ${place} ${folded(rater)}`;
  }

  #read(rater: string, place: number): PageAnswer | undefined {
    const key = this.#key(rater, place);
    try {
      const stored = this.#unsaved.has(key) ? null : localStorage.getItem(key);
      return stored === null ? this.#unsaved.get(key) : pageAnswerSchema.safeParse(JSON.parse(stored)).data;
    } catch {
      return undefined;
    }
  }

  #write(rater: string, place: number, given: Omit<PageAnswer, "id">): void {
    const { alert = 0, rationale } = this.#data.questions[place] ?? {};
    const answer = { id: this.#data.alerts[alert]?.id ?? "", rationale: rationale?.code, ...given };
    const key = this.#key(rater, place);
    try {
      localStorage.setItem(key, JSON.stringify(answer));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, answer);
      this.canSave = false;
    }
  }
}
