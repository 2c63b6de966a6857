/** The usual longest gap in a double click, and too short for anyone to judge an alert in. */
const GAP_MS = 500;

const isRecent = (time: number) => performance.now() - time < GAP_MS;

/** Keeps the second half of a double click, tap or key press from acting on a question that nobody has seen. */
export class DoublePressGuard {
  #shownAt = performance.now();
  #answerClickedAt = Number.NEGATIVE_INFINITY;
  #answeredWith: string | undefined;

  /** `answeredWith` is the key of the answer that led to the new question, if one did. */
  questionShown(answeredWith?: string): void {
    this.#shownAt = performance.now();
    this.#answeredWith = answeredWith;
  }

  /** An answer moves the page under the pointer, so the stray click may land on any control. */
  admitsClick({ detail: clickCount }: MouseEvent, isOnAnswer: boolean): boolean {
    const isByKeyboard = clickCount === 0;
    if (isByKeyboard) return true;
    if (!isOnAnswer) return !isRecent(this.#answerClickedAt);
    if (clickCount > 1 || isRecent(this.#shownAt)) return false;
    this.#answerClickedAt = performance.now();
    return true;
  }

  blocksKey(key: string): boolean {
    return key === this.#answeredWith && isRecent(this.#shownAt);
  }
}
