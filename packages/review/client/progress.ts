import type { AnswerFile, PageAnswer, PageData } from "../src/page-data.ts";

/** By the question's place. */
export type Answers = Record<number, PageAnswer>;

export const isAnswered = (given: PageAnswer | undefined) => (given?.answer ?? given?.grade) !== undefined;

/** A rater's progress in this browser. Where storage is forbidden it lasts only as long as the tab. */
export class Progress {
  canSave = true;
  readonly #set: string;
  readonly #unsaved = new Map<string, string>();

  constructor({ set }: PageData) {
    this.#set = set;
  }

  get rater(): string {
    return this.#read("rater") ?? "";
  }

  set rater(name: string) {
    this.#write("rater", name);
  }

  answersOf(rater: string): Answers {
    return JSON.parse(this.#read(`answers ${rater.toLowerCase()}`) ?? "{}");
  }

  /** Merged with what is stored, so that a second tab's answers are not lost. */
  save(rater: string, place: number, answer: PageAnswer): Answers {
    const answers = { ...this.answersOf(rater), [place]: answer };
    this.#write(`answers ${rater.toLowerCase()}`, JSON.stringify(answers));
    return answers;
  }

  download(rater: string): void {
    const file: AnswerFile = {
      formatVersion: 1,
      kind: "review-answers",
      rater,
      answers: Object.values(this.answersOf(rater)).filter(isAnswered),
    };
    const href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 1)], { type: "application/json" }));
    Object.assign(document.createElement("a"), {
      href,
      download: `answers-${this.#set}-${rater.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`,
    }).click();
  }

  #read(key: string): string | null {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(`aab ${this.#set} ${key}`);
    } catch {
      return null;
    }
  }

  #write(key: string, value: string): void {
    try {
      localStorage.setItem(`aab ${this.#set} ${key}`, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
      this.canSave = false;
    }
  }
}
