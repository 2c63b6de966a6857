// A night as a page follows it: every object, in every order, while alerts still come.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "@aab/files";
import type { Choice } from "./choices/choice.ts";
import { disagreementNotice } from "./choices/outcome.ts";
import { INFO_FILE } from "./folder/format.ts";
import { LiveNight } from "./folder/live-night.ts";
import type { Night } from "./folder/night.ts";
import { isTriageFolder, readFolder } from "./folder/read-folder.ts";
import { draftOf } from "./list/draft.ts";
import { readOpinions } from "./list/opinions.ts";
import { rank } from "./list/rank.ts";
import { withRemembered } from "./list/remembered.ts";
import { Scanned } from "./list/scanned.ts";
import { briefOf, montageOf, targetWithoutMontage } from "./list/target.ts";
import { type ListOptions, openView, type View } from "./list/view.ts";
import { type About, type Brief, SHORTLIST_FILE, shortlistSchema, type Target } from "./shortlist.ts";
import { type Explanation, timeOf, whyInCatalogues } from "./why.ts";

export type LiveOptions = Omit<ListOptions, "top" | "scanned" | "labels" | "show">;

export interface Board {
  about: About;
  briefs: Brief[];
  /** By any of an object's IDs. Each throws if the stored alert is damaged. */
  target(id: string): Omit<Target, "montage"> | undefined;
  montage(id: string): Promise<Uint8Array> | undefined;
  why(id: string): Promise<Explanation>;
}

/** Scanning makes no new list, so it is of the night and in the order of the folder's own. */
function asListed(dir: string, options: LiveOptions): LiveOptions {
  const path = join(dir, SHORTLIST_FILE);
  if (!existsSync(path)) return options;
  const { order, observing, model } = readJson(
    path,
    shortlistSchema.pick({ order: true, observing: true, model: true }),
  );
  const night = options.site === undefined ? observing?.night : undefined;
  return {
    ...options,
    rank: options.rank ?? order,
    night: options.night ?? night,
    reorder: options.reorder ?? model?.reorders,
  };
}

/** Changes when the choices would change the board. One on the alert that is shown cannot: it adds no news and no ID. */
function markOf(choices: readonly Choice[], briefs: readonly Brief[]): string {
  const shown = new Set(briefs.map(({ candid }) => candid));
  return choices
    .flatMap(({ oid, candid, decision }) => (shown.has(candid ?? "") ? [] : `${oid} ${candid} ${decision}`))
    .join();
}

const timesOf = (paths: readonly string[]) =>
  paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs).join();

export class LiveList {
  readonly #dirs: readonly [string, ...string[]];
  readonly #given: LiveOptions;
  readonly #night: LiveNight;
  /** The view of the first folder's last list, with when that was made and with what. */
  #listed: { times: string; options: string; view: View } | undefined;
  /** When the catalogues last changed. */
  #tables: string | undefined;
  #last: { night: Night; mark: string; board: Board } | undefined;

  static async open(dirs: readonly [string, ...string[]], given: LiveOptions): Promise<LiveList> {
    // The first must be a triage folder already: a choices file in an empty one would keep its worker from starting.
    readFolder(dirs[0]);
    const list = new LiveList(dirs, given);
    list.#night.read();
    await list.#view();
    return list;
  }

  private constructor(dirs: readonly [string, ...string[]], given: LiveOptions) {
    this.#dirs = dirs;
    this.#given = given;
    this.#night = new LiveNight(dirs);
  }

  async #view(): Promise<View> {
    const [first] = this.#dirs;
    const times = timesOf([join(first, SHORTLIST_FILE), join(first, INFO_FILE)]);
    if (this.#listed?.times === times) return this.#listed.view;
    const recalled = withRemembered(asListed(first, this.#given), [first]);
    const options = JSON.stringify(recalled.options);
    let view = this.#listed?.options === options ? this.#listed.view : undefined;
    if (!view) {
      view = { ...(await openView(recalled.options, recalled.notices)), top: Infinity };
      this.#last = undefined;
    }
    this.#listed = { times, options, view };
    return view;
  }

  /** The same board, while nothing has happened that would change it. What has been scanned stays on it. */
  async board(choices: readonly Choice[]): Promise<Board> {
    const listed = await this.#view();
    const night = this.#night.read();
    const tables = timesOf(listed.tables.map(({ path }) => path));
    if (tables !== this.#tables) {
      [this.#tables, this.#last] = [tables, undefined];
      listed.known.forget();
    }
    if (this.#last?.night === night && this.#last.mark === markOf(choices, this.#last.board.briefs))
      return this.#last.board;
    const view = { ...listed, scanned: new Scanned(choices) };
    const ranking = await rank(night, view, new Scanned());
    const { about, placingOf } = draftOf(
      night,
      view,
      ranking,
      await readOpinions(night.folders, night.screening.target),
    );
    const briefs = ranking.objects.map((object) => briefOf(object, placingOf(object)));
    const byId = new Map(briefs.flatMap(({ ids }, at) => ids.map((id) => [id, ranking.objects[at]])));
    const said = about();
    // The page words this notice itself, from choices that may be newer.
    const notices = said.notices.filter((notice) => notice !== disagreementNotice(view.scanned.saved));
    const board: Board = {
      about: { ...said, notices },
      briefs,
      target(id) {
        const object = byId.get(id);
        return object && targetWithoutMontage(object, placingOf(object));
      },
      montage(id) {
        const object = byId.get(id);
        return object && montageOf(object);
      },
      why: (id) => this.#why(id, night),
    };
    this.#last = { night, mark: markOf(choices, briefs), board };
    return board;
  }

  /** An object's alerts may have gone to several workers. The folder with its latest has the last word. */
  async #why(id: string, { folders }: Night): Promise<Explanation> {
    const dirs = new Set([...this.#dirs.filter(isTriageFolder), ...folders.map(({ dir }) => dir)]);
    const all = await Array.fromAsync(
      dirs,
      async (dir) => (await whyInCatalogues(dir, [id], this.#given.known || undefined))[0] as Explanation,
    );
    const lines = Map.groupBy(
      all.flatMap(({ alerts }) => alerts),
      ({ candid }) => candid,
    );
    const alerts = [...lines.values()]
      .flatMap((copies) => copies.slice(0, 1))
      .sort((a, b) => timeOf(a) - timeOf(b));
    const verdict = all.find((one) => one.alerts.some((line) => line === alerts.at(-1)))?.verdict ?? null;
    return { id, verdict, alerts };
  }
}
