import { ALERT_CLASSES, BANDS } from "@aab/core/classes";
import { type Choice, STANCES } from "@aab/triage/choices";
import * as z from "zod/mini";

const measured = z.nullable(z.number());
const ids = { oid: z.string(), candid: z.nullable(z.string()) };
const choiceSchema: z.ZodMiniType<Choice> = z.object({
  ...ids,
  decision: z.enum(STANCES),
  label: z.nullable(z.enum(ALERT_CLASSES)),
  note: z.string(),
  decidedAt: measured,
  listMjd: measured,
  facts: z.nullable(
    z.object({
      ...ids,
      ra: z.number(),
      dec: z.number(),
      mjd: measured,
      band: z.nullable(z.enum(BANDS)),
      magnitude: measured,
      magnitudeError: measured,
      rise: measured,
      riseIsLimit: z.boolean(),
      age: measured,
      detections: measured,
      simulated: z.boolean(),
    }),
  ),
});

/**
 * Choices in this browser, for every night's page. Where storage is forbidden or full they last as long as the tab.
 * Each object has its own key, and each change starts from what is stored, so no tab undoes another's work.
 */
export class ChoiceStore {
  readonly #prefix: string;
  readonly #choices = new Map<string, Choice>();
  readonly #unstored = new Set<string>();
  #isForbidden = false;

  /** Choices on simulated alerts are kept apart, so that they never become real labels. */
  constructor(simulated: boolean) {
    this.#prefix = simulated ? "aab simulated choice " : "aab choice ";
    try {
      localStorage.setItem("aab", "");
      localStorage.removeItem("aab");
    } catch {
      this.#isForbidden = true;
    }
    this.refresh();
  }

  get isSafe(): boolean {
    return !this.#isForbidden && this.#unstored.size === 0;
  }

  get all(): Choice[] {
    return [...this.#choices.values()];
  }

  of(oid: string): Choice | undefined {
    return this.#choices.get(oid);
  }

  /** Takes in what other tabs have stored: under one key, or under all. */
  refresh(key: string | null = null): void {
    try {
      for (const name of key === null ? Object.keys(localStorage) : [key])
        if (name.startsWith(this.#prefix)) this.#read(name.slice(this.#prefix.length));
    } catch {
      this.#isForbidden = true;
    }
  }

  change(oid: string, next: (old: Choice | undefined) => Choice): void {
    this.#read(oid);
    const choice = next(this.#choices.get(oid));
    this.#choices.set(oid, choice);
    try {
      localStorage.setItem(this.#prefix + oid, JSON.stringify(choice));
      this.#unstored.delete(oid);
    } catch {
      this.#unstored.add(oid);
    }
  }

  #read(oid: string): void {
    if (this.#unstored.has(oid)) return;
    try {
      this.#choices.set(oid, choiceSchema.parse(JSON.parse(localStorage.getItem(this.#prefix + oid) ?? "")));
    } catch {
      // It is absent or damaged, so what this tab knows stands.
    }
  }
}
