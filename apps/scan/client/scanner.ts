import type { AlertClass } from "@aab/core/classes";
import { isFromEarlierNight } from "@aab/follow-up/formats";
import { type Choice, factsOf, laterOf, latestChoices, type Stance } from "@aab/triage/choices";
import type { Shortlist, Target } from "@aab/triage/shortlist";
import { inAddress, keepInAddress, type Store, timeAfter } from "@aab/ui/client";
import { DEFAULTS, type Filters, passes, sorted } from "./filters.ts";
import { choiceStore } from "./store.ts";

type Verdict = Pick<Choice, "decision" | "label">;
/** The part of a choice that can be undone. */
type Chosen = Pick<Choice, "decision" | "label" | "listMjd" | "candid" | "facts">;

export const choiceText = ({ decision, label }: Verdict) =>
  label && decision !== "undecided" ? `${decision} as ${label}` : decision;

/** All that a person does on the page. It is apart from the components, so that a quick key never acts on a stale one. */
export class Scanner {
  readonly list: Shortlist;
  readonly targets: Target[];
  readonly store: Store<Choice>;
  filters = inAddress(DEFAULTS);
  shown: Target[] = [];
  current: Target | undefined;
  /** What last happened. */
  status = "";
  readonly #undoable: [Target, Chosen][] = [];
  readonly #onChange: (scanner: Scanner) => void;

  constructor(list: Shortlist, onChange: (scanner: Scanner) => void) {
    this.list = list;
    this.targets = [...list.shortlist, ...list.disputed];
    this.store = choiceStore(list.simulated);
    this.#onChange = onChange;
  }

  get canUndo(): boolean {
    return this.#undoable.length > 0;
  }

  /** A choice on any of an object's IDs is a choice on it. */
  choiceOn(target: Target): Choice | undefined {
    return latestChoices(
      target.ids.flatMap((id) => this.store.of(id) ?? []),
      [target],
    )[0];
  }

  isEarlier = (target: Target): boolean => {
    const choice = this.choiceOn(target);
    return choice !== undefined && isFromEarlierNight(choice, this.list);
  };

  show(change: Partial<Filters> = {}): void {
    const filters = { ...this.filters, ...change };
    // A note that is being edited must not take its target out of a search.
    const stays = (target: Target) => Object.keys(change).length === 0 && target === this.current;
    const isShown = (target: Target) =>
      stays(target) ||
      ((filters.earlier || !this.isEarlier(target)) && passes(target, this.choiceOn(target), filters));
    this.shown = sorted(this.targets.filter(isShown), filters);
    this.current = this.shown.find(({ ids }) => ids.includes(filters.at)) ?? this.shown[0];
    const before = JSON.stringify(this.filters);
    this.filters = { ...filters, at: this.current?.oid ?? "" };
    if (JSON.stringify(this.filters) !== before) keepInAddress(this.filters);
    this.#onChange(this);
  }

  neighbour(step: number): Target | undefined {
    return this.current && this.shown[this.shown.indexOf(this.current) + step];
  }

  move(step: number): void {
    const next = this.neighbour(step);
    if (next) this.show({ at: next.oid });
  }

  /** Saves or rejects the current target, and moves on. */
  decide(decision: Exclude<Stance, "undecided">, named?: AlertClass): void {
    const target = this.current;
    if (!target) return;
    const sought = this.list.target;
    const next = this.neighbour(1);
    this.#choose(target, (old) => {
      // Saving gives the class sought by itself, so that label is no one's pick.
      const picked = named ?? (old.decision === "saved" && old.label === sought ? null : old.label);
      return { decision, label: decision === "saved" ? (picked ?? sought) : picked };
    });
    if (!next) this.status += " That was the last one.";
    this.show({ at: (next ?? target).oid });
  }

  /** Names the current target's class, or takes the name back. */
  pick(name: AlertClass): void {
    if (!this.current) return;
    this.#choose(this.current, ({ decision, label }) => ({
      decision,
      label: label !== name ? name : decision === "saved" ? this.list.target : null,
    }));
    this.show();
  }

  clear(): void {
    if (!this.current) return;
    this.#choose(this.current, () => ({ decision: "undecided", label: null }));
    this.show();
  }

  undo(): void {
    const [target, chosen] = this.#undoable.pop() ?? [];
    if (!target || !chosen) return;
    this.#write(target, () => chosen);
    this.status = `${target.oid} is ${choiceText(chosen)} again.`;
    this.show({ at: target.oid });
  }

  note(target: Target, note: string): void {
    this.#write(target, () => ({ note }));
    this.show();
  }

  /** Merges a file's choices with this browser's. Returns how many objects it has choices on. */
  load(choices: readonly Choice[]): number {
    if (choices.some(({ facts }) => facts && facts.simulated !== this.list.simulated))
      throw new Error(
        "Choices on simulated alerts are kept apart from those on real ones, so this file was not loaded.",
      );
    const latest = latestChoices(choices);
    for (const choice of latest) this.store.change(choice.oid, (old) => laterOf(old, choice));
    this.show({ at: this.filters.at });
    return latestChoices(latest, this.targets).length;
  }

  #choose(target: Target, choiceAfter: (old: Choice) => Verdict): void {
    this.#write(target, (old) => {
      const chosen = { ...choiceAfter(old), listMjd: this.list.span?.toMjd ?? null };
      const { decision, label, listMjd, candid, facts } = old;
      this.#undoable.push([target, { decision, label, listMjd, candid, facts }]);
      this.status = `${target.oid} is ${choiceText(chosen)}.`;
      return { ...chosen, candid: target.candid, facts: factsOf(target, this.list) };
    });
  }

  #write(target: Target, changeTo: (old: Choice) => Partial<Choice>): void {
    const { oid, candid } = target;
    const blank: Choice = {
      oid,
      candid,
      decision: "undecided",
      label: null,
      note: "",
      decidedAt: null,
      listMjd: null,
      facts: factsOf(target, this.list),
    };
    for (const id of target.ids) this.store.reread(id);
    const old = this.choiceOn(target) ?? blank;
    const next = { ...old, ...changeTo(old) };
    const wasNeverDecided =
      old.decidedAt === null && old.decision === "undecided" && next.decision === "undecided";
    const decidedAt = wasNeverDecided ? null : timeAfter(old.decidedAt);
    // Every ID that has a choice is given this one, so that none contradicts it on a list that has only that ID.
    const chosenIds = target.ids.filter((id) => this.store.of(id));
    for (const id of chosenIds.length > 0 ? chosenIds : [oid])
      this.store.change(id, () => ({
        ...next,
        oid: id,
        decidedAt,
        facts: next.facts && { ...next.facts, oid: id },
      }));
  }
}
