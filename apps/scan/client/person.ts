import { nameOf } from "@aab/triage/choices";
import { Store } from "@aab/ui/client";
import * as z from "zod/mini";

const MADE_UP = /^scanner-[\da-f]{4}$/;

/** Who is at this browser. Until they say, they have a made-up name, so that two browsers never pass for one person. */
export class Person {
  readonly #store = new Store("aab person ", z.string());

  constructor() {
    if (!this.#store.of("name"))
      this.rename(`scanner-${crypto.getRandomValues(new Uint16Array(1))[0]?.toString(16).padStart(4, "0")}`);
    addEventListener("storage", ({ key }) => this.#store.refresh(key));
  }

  get name(): string {
    return this.#store.of("name") ?? "";
  }

  get isUnnamed(): boolean {
    return MADE_UP.test(this.name);
  }

  rename(typed: string): void {
    if (nameOf(typed)) this.#store.change("name", () => nameOf(typed));
  }
}
