import { type Change, type Choice, Choices, choiceSchema } from "@aab/triage/choices";
import { Store } from "@aab/ui/client";
import * as z from "zod/mini";
import type { Keeper } from "./keeper.ts";

const nameIn = ({ oid, who }: Choice) => `${oid} ${who}`;

/** Choices in this browser, for every night's page. Those on simulated alerts are kept apart, so that they never become real labels. */
export class BrowserKeeper implements Keeper {
  kept = new Choices();
  readonly waiting = [];
  readonly refused = new Map<string, string>();
  readonly isServed = false;
  readonly #store: Store<Choice | null>;

  constructor(simulated: boolean, who: string, onChange: () => void) {
    const prefix = simulated ? "aab simulated" : "aab";
    this.#store = new Store(`${prefix} person's choice `, z.nullable(choiceSchema));
    this.#read();
    this.#adopt(prefix, who);
    addEventListener("storage", ({ key }) => {
      this.#store.refresh(key);
      this.#read();
      onChange();
    });
  }

  get failure(): string | null {
    return this.#store.isSafe
      ? null
      : "This browser's storage is full or forbidden, so your choices last only as long as this tab. Download them before you close or reload it.";
  }

  change({ put, remove }: Change): void {
    const touched = Map.groupBy([...remove, ...put], nameIn);
    const removed = new Set(remove);
    for (const [name, its] of touched) {
      const change = {
        remove: its.filter((one) => removed.has(one)),
        put: its.filter((one) => !removed.has(one)),
      };
      this.#store.change(name, (old) => new Choices(old ? [old] : []).apply(change).all[0] ?? null);
    }
    this.#read();
  }

  refresh(): void {
    this.#store.refresh();
    this.#read();
  }

  #read(): void {
    this.kept = new Choices(this.#store.all.filter((choice) => choice !== null));
  }

  /** An earlier release's page stored one choice for each ID, with no name. Each becomes this person's, once. */
  #adopt(prefix: string, who: string): void {
    const adopted = new Store(`${prefix} adopted `, z.string());
    const fresh = new Store(`${prefix} choice `, choiceSchema).all.filter(
      (choice) => adopted.of(choice.oid) !== JSON.stringify(choice),
    );
    if (fresh.length === 0) return;
    const put = fresh.map((choice) => ({ ...choice, who, notedAt: choice.note ? choice.decidedAt : null }));
    this.change({ put, remove: [] });
    if (this.#store.isSafe)
      for (const choice of fresh) adopted.change(choice.oid, () => JSON.stringify(choice));
  }
}
