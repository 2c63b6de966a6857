import type { AlertClass } from "@aab/core/classes";
import {
  BLANK,
  type Change,
  type Choice,
  Choices,
  factsOf,
  isBlankChoice,
  type Outcome,
  outcomeOf,
  type Stance,
  wordsOf,
} from "@aab/triage/choices";
import type { Brief } from "@aab/triage/shortlist";
import { timeAfter } from "@aab/ui/client";
import { idsIn, type Keeper } from "./keeper.ts";
import type { Night } from "./night.ts";
import type { Person } from "./person.ts";

/** An object, or a saved one of which there is only a choice. */
export type Subject = Brief | Pick<Brief, "oid" | "ids">;
export type Decision = Pick<Choice, "decision" | "label"> & Partial<Pick<Choice, "settles">>;

export const decisionText = ({ decision, label }: { decision: string; label: AlertClass | null }) =>
  label && decision !== "undecided" ? `${decision} as ${label}` : decision;

export const DISAGREEMENT = "People disagree, so it stays a target.";

const timeAfterAll = (choices: readonly Choice[]) =>
  timeAfter(Math.max(0, ...choices.map(({ decidedAt }) => decidedAt ?? 0)));

/** Turns what a person does into changes for a keeper. */
export class Chooser {
  readonly #night: Night;
  readonly #keeper: Keeper;
  readonly #person: Person;
  #undoable: { who: string; subject: Subject | null; undo(): string }[] = [];
  #outcomes = { of: undefined as Choices | undefined, byIds: new WeakMap<object, Outcome | undefined>() };
  #downloads = 0;

  constructor(night: Night, keeper: Keeper, person: Person) {
    this.#night = night;
    this.#keeper = keeper;
    this.#person = person;
  }

  /** Another tab may have changed the name. */
  get canUndo(): boolean {
    return this.#undoable.at(-1)?.who === this.#person.name;
  }

  /** What has been kept of everybody's choices on it. */
  outcomeOn({ ids }: Subject): Outcome | undefined {
    const { kept } = this.#keeper;
    if (!kept.hasAny(ids)) return undefined;
    if (this.#outcomes.of !== kept) this.#outcomes = { of: kept, byIds: new WeakMap() };
    const { byIds } = this.#outcomes;
    if (!byIds.has(ids)) byIds.set(ids, outcomeOf(kept.on(ids)));
    return byIds.get(ids);
  }

  isWaiting({ ids }: Subject): boolean {
    return this.#keeper.waiting.some((change) => idsIn(change).some((oid) => ids.includes(oid)));
  }

  /** This person's choice, with what is not kept yet. */
  ownOn({ ids }: Subject): Choice | undefined {
    return outcomeOf(this.#own(ids))?.choices[0];
  }

  /** Every choice, with those that are not stored yet, so that a download loses none. */
  download(): Choice[] {
    this.#downloads++;
    this.#keeper.refresh();
    return this.#ahead(this.#keeper.kept.all).all;
  }

  decide(subject: Subject, { settles = false, ...decision }: Decision): void {
    const { about } = this.#night;
    const [before, downloads] = [this.#rowsOn(subject), this.#downloads];
    const everybody = this.#ahead(this.#keeper.kept.on(subject.ids)).on(subject.ids);
    const decidedAt = timeAfterAll(everybody);
    // To say the same again keeps a settlement, but overrules nobody who has differed since.
    const isSettledAs = (stance: Stance, choices: readonly Choice[]) =>
      before.some((row) => row.settles && row.decision === stance) &&
      outcomeOf(choices)?.decision === stance &&
      !outcomeOf(choices)?.disagreement;
    const made = {
      ...decision,
      settles: settles || isSettledAs(decision.decision, everybody),
      decidedAt,
      listMjd: about.span?.toMjd ?? null,
      night: about.observing?.night ?? null,
    };
    this.#keeper.change({
      put: before.map((row) => ({ ...row, ...made, ...this.#sightOf(subject, row.oid) })),
      remove: [],
    });
    const undo = () => {
      const now = before.map((row) => this.#ahead(this.#keeper.kept.on([row.oid])).of(row) ?? row);
      // A decision that is in a downloaded file must be overruled by a later one. Any other is simply removed.
      const isCarriedOff = downloads < this.#downloads;
      const others = this.#keeper.kept.on(subject.ids).filter(({ who }) => who !== this.#person.name);
      const put = before.map((row, at) => ({
        ...row,
        ...(isCarriedOff && {
          decidedAt: timeAfterAll(now),
          settles: isSettledAs(row.decision, [...others, ...before]),
        }),
        note: String(now[at]?.note),
        notedAt: now[at]?.notedAt ?? null,
      }));
      this.#keeper.change({ put: put.filter((row) => !isBlankChoice(row)), remove: now });
      return `${subject.oid} is ${decisionText(before[0] as Choice)} again.`;
    };
    this.#undoable.push({ who: this.#person.name, subject, undo });
  }

  note(subject: Subject, note: string): void {
    const notedAt = timeAfter(this.ownOn(subject)?.notedAt ?? null);
    this.#keeper.change({ put: this.#rowsOn(subject).map((row) => ({ ...row, note, notedAt })), remove: [] });
  }

  /** Merges a file's choices with those here. Returns how many of them changed anything. `onGone` is called if that is undone or refused. */
  load(rows: readonly Choice[], onGone: () => void): number {
    if (rows.some(({ facts }) => facts && facts.simulated !== this.#night.about.simulated))
      throw new Error(
        "Choices on simulated alerts are kept apart from those on real ones, so this file was not loaded.",
      );
    const before = this.#ahead(this.#keeper.kept.all);
    const after = new Choices([...before.all, ...rows]);
    const gist = (one: Choice | undefined) =>
      JSON.stringify(
        one && [one.decision, one.label, one.decidedAt, wordsOf(one.note), one.notedAt, !one.facts],
      );
    const put = after.all.filter((row) => gist(row) !== gist(before.of(row)));
    if (put.length === 0) return 0;
    const undo = () => {
      this.#keeper.change({ put: put.flatMap((row) => before.of(row) ?? []), remove: put });
      onGone();
      return "The loading is undone.";
    };
    this.#undoable.push({ who: this.#person.name, subject: null, undo });
    this.#keeper.change({ put, remove: [] }, () => {
      this.#undoable = this.#undoable.filter((one) => one.undo !== undo);
      onGone();
    });
    return put.length;
  }

  undo(): { subject: Subject | null; status: string } | undefined {
    const last = this.canUndo ? this.#undoable.pop() : undefined;
    return last && { subject: last.subject, status: last.undo() };
  }

  /** Choices under a made-up name move to the new one. Those under a real name are another person's, and stay. */
  rename(typed: string): void {
    const { name, isUnnamed } = this.#person;
    this.#person.rename(typed);
    const who = this.#person.name;
    if (who === name) return;
    this.#undoable.length = 0;
    const remove = isUnnamed ? this.#ahead(this.#keeper.kept.all).all.filter((row) => row.who === name) : [];
    if (remove.length > 0) this.#keeper.change({ put: remove.map((row) => ({ ...row, who })), remove });
  }

  /** These choices, once all that is waiting has been kept. */
  #ahead(kept: readonly Choice[]): Choices {
    return this.#keeper.waiting.reduce(
      (all: Choices, change: Change) => all.apply(change),
      new Choices(kept),
    );
  }

  #own(ids: readonly string[]): Choice[] {
    return this.#ahead(this.#keeper.kept.on(ids))
      .on(ids)
      .filter(({ who }) => who === this.#person.name);
  }

  #sightOf(subject: Subject, oid: string): Pick<Choice, "candid" | "facts"> {
    const facts = "candid" in subject ? factsOf(subject, this.#night.about) : this.outcomeOn(subject)?.facts;
    return { candid: facts?.candid ?? null, facts: facts ? { ...facts, oid } : null };
  }

  /** Each ID that has this person's choice gets the new one, so that none contradicts it on a list that has only that ID. */
  #rowsOn(subject: Subject): Choice[] {
    const [own, { oid }] = [this.#own(subject.ids), subject];
    if (own.length > 0) return own;
    return [{ who: this.#person.name, oid, ...BLANK, ...this.#sightOf(subject, oid) }];
  }
}
