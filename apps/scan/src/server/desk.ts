import { hash, randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import { messageOf } from "@aab/core";
import type { Change, Choice } from "@aab/triage/choices";
import type { ChoicesFile } from "@aab/triage/choices-file";
import type { Board, LiveList } from "@aab/triage/live";
import { HTTPException } from "hono/http-exception";
import { htmlOf } from "../page/page.tsx";
import type { BoardMessage, StateMessage } from "../wire.ts";

/** Ranking holds up the storing of choices, so it may take only this share of the time. */
const RANKING_SHARE = 1 / 5;
const LEAST_REST_MS = 500;

/** The night and the choices on it, as all open pages share them. It does nothing unless one asks. */
export class Desk {
  readonly id: string;
  readonly #list: LiveList;
  readonly #file: ChoicesFile;
  readonly #reword: (text: string) => string;
  #shown!: { board: Board; message: BoardMessage };
  #choices = { all: [] as Choice[], version: "" };
  #restUntil = 0;
  #faults: { night?: string | undefined; file?: string | undefined } = {};

  static async open(
    dirs: readonly string[],
    list: LiveList,
    file: ChoicesFile,
    reword: (text: string) => string,
  ) {
    const desk = new Desk([...dirs, file.path], list, file, reword);
    desk.#take(await file.read());
    await desk.#rank();
    desk.#checkKind(desk.#choices.all);
    // The first drawing loads its library, which the first page should not wait for.
    await desk.board.montage(desk.board.briefs[0]?.oid ?? "")?.catch(() => {});
    return desk;
  }

  private constructor(
    paths: readonly string[],
    list: LiveList,
    file: ChoicesFile,
    reword: (text: string) => string,
  ) {
    this.id = hash(
      "sha256",
      paths
        .map((path) => realpathSync(path))
        .sort()
        .join("\n"),
    ).slice(0, 16);
    this.#list = list;
    this.#file = file;
    this.#reword = reword;
  }

  get board(): Board {
    return this.#shown.board;
  }

  get message(): BoardMessage {
    return this.#shown.message;
  }

  /** Looks for what has changed on disk. */
  async refresh(): Promise<void> {
    const faultOf = (job: Promise<unknown>) => job.then(() => undefined, messageOf);
    this.#faults.file = await faultOf(this.#file.read().then((choices) => this.#take(choices)));
    if (performance.now() > this.#restUntil) this.#faults.night = await faultOf(this.#rank());
  }

  async apply(changes: readonly Change[]): Promise<void> {
    this.#checkKind(changes.flatMap(({ put }) => put));
    this.#take(await this.#file.apply(changes));
    this.#faults.file = undefined;
  }

  stateAfter(version: string | undefined): StateMessage {
    return {
      desk: this.id,
      board: this.#shown.message.version,
      version: this.#choices.version,
      ...(version !== this.#choices.version && { choices: this.#choices.all }),
      faults: Object.values(this.#faults).flatMap((fault) => (fault ? this.#reword(fault) : [])),
    };
  }

  #checkKind(choices: readonly Choice[]): void {
    const { simulated, span } = this.board.about;
    if (span && choices.some(({ facts }) => facts && facts.simulated !== simulated))
      throw new HTTPException(422, {
        message: `Choices on simulated alerts and on real ones cannot share ${this.#file.path}.`,
      });
  }

  #take(all: Choice[]): void {
    if (all === this.#choices.all && this.#choices.version) return;
    this.#choices = { all, version: randomUUID() };
  }

  async #rank(): Promise<void> {
    const began = performance.now();
    this.#restUntil = Infinity;
    try {
      const board = await this.#list.board(this.#choices.all);
      if (board === this.#shown?.board) return;
      const about = { ...board.about, notices: board.about.notices.map(this.#reword) };
      this.#shown = {
        board,
        message: { version: randomUUID(), about, briefs: board.briefs, ...htmlOf(about) },
      };
    } finally {
      this.#restUntil =
        performance.now() + Math.max(LEAST_REST_MS, (performance.now() - began) / RANKING_SHARE);
    }
  }
}
