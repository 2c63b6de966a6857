import { type ParsedReply, type ParseOptions, parseReply } from "@aab/parser";
import type { Bookmark, StoredReply } from "@aab/runner/folder";

/** Enough of a model's thinking to read, while a report stays small enough to share. */
const KEPT_REASONING = 12_000;

function shortened(reply: StoredReply): StoredReply {
  if (reply.reasoning === null || reply.reasoning.length <= KEPT_REASONING) return reply;
  return {
    ...reply,
    reasoning: `${reply.reasoning.slice(0, KEPT_REASONING)}\n[…the rest is in replies.jsonl]`,
  };
}

// Not the answer's JSON, which is a slice and would keep the whole text alive.
const essentials = ({ answer, problem }: ParsedReply) => ({ answer, problem });

/** A task's replies. Their text stays on disk. */
export class KeptReply {
  readonly host: StoredReply["host"];
  readonly #bookmarks: readonly Bookmark[];
  readonly #options: ParseOptions;
  readonly #parsed: ReturnType<typeof essentials> | undefined;

  /** Without `parsed`, the answer is read again whenever it is wanted. */
  constructor(
    { host }: StoredReply,
    bookmarks: readonly Bookmark[],
    options: ParseOptions,
    parsed?: ParsedReply,
  ) {
    this.host = host;
    this.#bookmarks = bookmarks;
    this.#options = options;
    this.#parsed = parsed && essentials(parsed);
  }

  get parsed(): ReturnType<typeof essentials> {
    return this.#parsed ?? essentials(parseReply((this.#bookmarks.at(-1) as Bookmark).read(), this.#options));
  }

  /** Each reply, read afresh. There are several only in a run with tools. */
  get steps(): StoredReply[] {
    return this.#bookmarks.map((bookmark) => shortened(bookmark.read()));
  }
}
