import type { AlertClass } from "@aab/core/classes";
import { isFromEarlierNight } from "@aab/follow-up/formats";
import type { Stance } from "@aab/triage/choices";
import type { Brief, Saved } from "@aab/triage/shortlist";
import { hasChanged, ORDER_NAMES, type OrderName } from "@aab/triage/terms";
import { inAddress, keepInAddress } from "@aab/ui/client";
import { Arrivals } from "./arrivals.ts";
import { Chooser, type Decision, DISAGREEMENT, decisionText, type Subject } from "./chooser.ts";
import { DEFAULTS, type Filters, passes, sorted } from "./filters.ts";
import type { Keeper } from "./keeper.ts";
import type { Night } from "./night.ts";
import type { Person } from "./person.ts";

const SAME_LIST = ["at", "grid", "flux"];

/** What is shown, and where a person is in it. It is apart from the components, so that a quick key never acts on a stale one. */
export class Scanner {
  readonly night: Night;
  readonly keeper: Keeper;
  readonly person: Person;
  readonly chooser: Chooser;
  readonly arrivals: Arrivals;
  filters = inAddress(DEFAULTS);
  /** All that the tab holds, and what the filters leave of that. */
  inTab: Brief[] = [];
  shown: Brief[] = [];
  current: Brief | undefined;
  /** How many that would be shown were decided on earlier nights. */
  earlier = 0;
  /** Classes that were pressed for the next decision, by ID. */
  readonly picks = new Map<string, AlertClass>();
  #sorted: { from: readonly Brief[]; by: string; briefs: Brief[] } | undefined;
  #said = { subject: null as Subject | null, text: "" };
  readonly #onChange: (scanner: Scanner) => void;

  constructor(night: Night, keeper: Keeper, person: Person, onChange: (scanner: Scanner) => void) {
    this.night = night;
    this.keeper = keeper;
    this.person = person;
    this.chooser = new Chooser(night, keeper, person);
    this.arrivals = new Arrivals(night.id, night.briefs);
    this.#onChange = onChange;
  }

  /** The tab's order, or else the list's. */
  get order(): OrderName {
    return ORDER_NAMES.find((name) => name === this.filters.tab) ?? this.night.about.order;
  }

  /** What last happened. A choice is told as made only once it has been kept. */
  get status(): string {
    const { subject, text } = this.#said;
    if (!subject) return text;
    const isRefused = subject.ids.some((oid) => this.keeper.refused.has(oid));
    if (!isRefused && !this.chooser.isWaiting(subject))
      return this.chooser.outcomeOn(subject)?.disagreement ? `${text} ${DISAGREEMENT}` : text;
    return isRefused || this.keeper.failure
      ? `Your choice on ${subject.oid} is NOT stored.`
      : `Storing your choice on ${subject.oid}…`;
  }

  isEarlier = (brief: Brief): boolean => {
    const outcome = this.chooser.outcomeOn(brief);
    return outcome !== undefined && !outcome.disagreement && isFromEarlierNight(outcome, this.night.about);
  };

  /** Of the objects that are still saved. */
  get changed(): Saved[] {
    const changed = this.night.about.saved.filter(hasChanged);
    return changed.filter(({ oid }) => this.chooser.outcomeOn(this.subjectOf(oid))?.decision === "saved");
  }

  subjectOf(oid: string): Subject {
    return this.night.briefs.find(({ ids }) => ids.includes(oid)) ?? { oid, ids: [oid] };
  }

  /** Until a person moves or asks for another list, the current object stays, whatever has happened under it. */
  show(change: Partial<Filters> = {}): void {
    const filters = { ...this.filters, ...change };
    const before = this.current;
    const isStaying =
      filters.at === before?.oid && Object.keys(change).every((key) => SAME_LIST.includes(key));
    const address = JSON.stringify(this.filters);
    this.filters = filters;
    const inTab = this.#inTab();
    const tonight = inTab.filter((brief) => !this.isEarlier(brief));
    this.earlier = inTab.length - tonight.length;
    this.inTab = filters.earlier || filters.find || filters.tab === "changed" ? inTab : tonight;
    const shown = this.inTab.filter((brief) => passes(brief, this.chooser.outcomeOn(brief), filters));
    const isAt = ({ ids }: Brief) => ids.includes(filters.at);
    const stray = isStaying && before && !shown.some(isAt) && (this.night.briefs.find(isAt) ?? before);
    this.shown = stray ? sorted([...shown, stray], filters, this.order) : shown;
    this.current = this.shown.find(isAt) ?? this.shown[0];
    this.filters = { ...filters, at: this.current?.oid ?? "" };
    if (JSON.stringify(this.filters) !== address) keepInAddress(this.filters);
    for (const step of [0, 1, 2, -1]) {
      const near = this.neighbour(step);
      if (near) this.night.detailOf(near, true);
    }
    this.#onChange(this);
  }

  #inTab(): Brief[] {
    const [{ tab, find, sort }, { order }] = [this.filters, this];
    const by = `${order} ${sort}`;
    if (this.#sorted?.from !== this.night.briefs || this.#sorted.by !== by)
      this.#sorted = { from: this.night.briefs, by, briefs: sorted(this.night.briefs, this.filters, order) };
    const { briefs } = this.#sorted;
    if (find.trim()) return briefs;
    if (tab === "new")
      return briefs.filter((brief) => this.arrivals.isNew(brief) || this.#metInTab.has(brief.oid));
    this.#metInTab.clear();
    const changed = new Set(this.changed.map(({ oid }) => oid));
    if (tab === "changed") return briefs.filter(({ ids }) => ids.some((id) => changed.has(id)));
    return briefs.filter(
      (brief) => brief.ranks[order] || this.chooser.outcomeOn(brief)?.decision === "saved",
    );
  }

  /** These stay in the tab of new ones while it is open, so that a person can go back. */
  readonly #metInTab = new Set<string>();

  meet(briefs: readonly Brief[]): void {
    const fresh = briefs.filter((brief) => this.arrivals.isNew(brief));
    if (fresh.length === 0) return;
    for (const { oid } of fresh) this.#metInTab.add(oid);
    this.arrivals.meet(fresh);
  }

  neighbour(step: number): Brief | undefined {
    return this.current && this.shown[this.shown.indexOf(this.current) + step];
  }

  goTo(brief: Brief | undefined): void {
    if (this.current) this.meet([this.current]);
    this.show(brief && { at: brief.oid });
  }

  move(step: number): void {
    this.goTo(this.neighbour(step));
  }

  /** Saves or rejects the current object, and moves on. */
  decide(decision: Exclude<Stance, "undecided">, named?: AlertClass): void {
    const { current } = this;
    if (!current) return;
    const next = this.neighbour(1);
    this.choose(current, { decision, label: named ?? this.#labelFor(current, decision) });
    if (!next) this.#said.text += " That was the last one.";
    this.goTo(next);
  }

  /** The class of a rejection never carries over to a saving, and the class sought never to a rejection. */
  #labelFor(brief: Brief, decision: Stance): AlertClass | null {
    const [own, sought] = [this.chooser.ownOn(brief), this.night.about.target];
    const picked = this.picks.get(brief.oid);
    if (decision === "saved") return picked ?? (own?.decision === "saved" ? own.label : null) ?? sought;
    return picked ?? (own?.label === sought ? null : (own?.label ?? null));
  }

  /** Names the current object's class, or takes the name back. */
  pick(name: AlertClass): void {
    const { current } = this;
    if (!current) return;
    const own = this.chooser.ownOn(current);
    const isBack = (this.picks.get(current.oid) ?? own?.label) === name;
    if (own && own.decision !== "undecided") {
      const plain = own.decision === "saved" ? this.night.about.target : null;
      this.choose(current, { decision: own.decision, label: isBack ? plain : name });
    } else if (isBack) this.picks.delete(current.oid);
    else this.picks.set(current.oid, name);
    this.show();
  }

  /** Decides for everybody, if anybody else has decided otherwise. */
  settle(subject: Subject, decision: Exclude<Stance, "undecided">): void {
    const choices = this.chooser.outcomeOn(subject)?.choices ?? [];
    const others = choices.filter(
      ({ who, decision }) => who !== this.person.name && decision !== "undecided",
    );
    const sought = decision === "saved" ? this.night.about.target : null;
    const label = choices.findLast((one) => one.decision === decision)?.label ?? sought;
    this.choose(subject, { decision, label, settles: others.some((one) => one.decision !== decision) });
    this.show();
  }

  choose(subject: Subject, decision: Decision): void {
    this.picks.delete(subject.oid);
    this.chooser.decide(subject, decision);
    this.#said = { subject, text: `${subject.oid} is ${decisionText(decision)}.` };
  }

  undo(): void {
    const undone = this.chooser.undo();
    if (!undone) return;
    this.#said = { subject: undone.subject, text: undone.status };
    if (undone.subject && "candid" in undone.subject) {
      this.current = undone.subject;
      this.filters = { ...this.filters, at: undone.subject.oid };
    }
    this.show();
  }
}
