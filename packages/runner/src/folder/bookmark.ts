import { join } from "node:path";
import { explainUnreadable, type RowPlace, readPart } from "@aab/files";
import { REPLIES_FILE, type StoredReply, storedReplySchema } from "./format.ts";
import { receiptOf } from "./journal.ts";

/** Stands for a reply without holding its text, since a run's thinking can outgrow memory. */
export interface Bookmark {
  read(): StoredReply;
}

/** For a reply that a journal visited. One with no lasting place, as in the spare file, is held whole. */
export function bookmarkOf(reply: StoredReply, dir: string, file: string, place: RowPlace | null): Bookmark {
  if (!place || file !== REPLIES_FILE) return { read: () => reply };
  return new PlacedReply(dir, place, receiptOf(reply));
}

class PlacedReply implements Bookmark {
  readonly #dir: string;
  readonly #place: RowPlace;
  readonly #receipt: string;

  constructor(dir: string, place: RowPlace, receipt: string) {
    this.#dir = dir;
    this.#place = place;
    this.#receipt = receipt;
  }

  read(): StoredReply {
    const path = join(this.#dir, REPLIES_FILE);
    const reply = replyIn(textAt(path, this.#place));
    // Appending moves no row, but asking again rewrites the file.
    if (reply && receiptOf(reply) === this.#receipt) return reply;
    throw new Error(`${path} was rewritten while it was being read. Repeat the command.`);
  }
}

function textAt(path: string, { start, length }: RowPlace): string {
  try {
    return readPart(path, start, length).toString();
  } catch (error) {
    throw explainUnreadable(error, path);
  }
}

function replyIn(line: string): StoredReply | null {
  try {
    return storedReplySchema.parse(JSON.parse(line.trim()));
  } catch {
    return null;
  }
}
