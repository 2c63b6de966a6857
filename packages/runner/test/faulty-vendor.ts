import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

export const PRICE = { input: 0, output: 10_000 };
const error = (kind, details) => Object.assign(new Error(`a ${kind} failure`), { kind, ...details });

/** A vendor that fails at random, in every way that costs money and some that do not, and keeps the true bill. */
export class FaultyVendor {
  billUsd = 0;
  /** The chance that a request goes wrong. */
  faults = 0;
  #jobs = [];
  #random;

  constructor(random) {
    this.#random = random;
  }

  #pick(...faults) {
    return this.#random() < this.faults ? faults[Math.floor(this.#random() * faults.length)] : null;
  }

  #generate(text, share) {
    const outputTokens = 1 + Math.floor(100 * this.#random());
    this.billUsd += (share * outputTokens) / 100;
    return { text: `reply to ${text}`, usage: { inputTokens: 5, outputTokens } };
  }

  /** `event` is told of each moment at which the process may be killed, and throws once it has been. */
  provider(event, onRequest) {
    return {
      account: "one key",
      complete: async ({ user: [{ text }] }) => {
        event();
        onRequest(text);
        const fault = this.#pick("limit", "refusal", "cut", "error", "hang", "blank", "uncounted");
        if (fault === "limit") throw error("rate-limit");
        if (fault === "refusal") throw error("transient", { billed: false });
        const reply = this.#generate(text, 1);
        await nextTurn();
        event();
        if (fault === "cut") throw error("transient");
        if (fault === "error") throw error("transient", { reply });
        if (fault === "hang") await new Promise(() => {});
        return fault === "blank" ? { text: "" } : fault === "uncounted" ? { text: reply.text } : reply;
      },
      batchApi: () => ({
        encode: (key, { user: [{ text }] }) => JSON.stringify({ key, text }),
        submit: async (tag, lines) =>
          this.#submit(
            tag,
            lines.map((line) => JSON.parse(line)),
            event,
            onRequest,
          ),
        find: async ({ tag }) => {
          event();
          return this.#jobs.flatMap((job, id) =>
            job.tag === tag && job.listedAt <= Date.now() ? String(id) : [],
          );
        },
        poll: async (id) => {
          event();
          const { results, queueFull } = this.#jobs[id];
          if (queueFull)
            return { status: "failed", queueFull, leastResults: 0, results: this.#download([], event) };
          return this.#pick(true)
            ? { status: "running" }
            : { status: "ended", results: this.#download(results, event) };
        },
      }),
    };
  }

  #submit(tag, requests, event, onRequest) {
    event();
    for (const { text } of requests) onRequest(text);
    const fault = this.#pick("limit", "unsent", "lost", "late", "full");
    if (fault === "limit") throw error("rate-limit");
    if (fault === "unsent") throw error("transient");
    const results = (fault === "full" ? [] : requests).map(({ key, text }) => {
      const own = this.#pick("expired", "error", "uncounted");
      if (own === "expired") return { key, error: own };
      const reply = this.#generate(text, 0.5);
      return own === "error"
        ? { key, error: own, reply }
        : { key, reply: own ? { text: reply.text } : reply };
    });
    this.#jobs.push({
      tag,
      results,
      queueFull: fault === "full",
      listedAt: Date.now() + (fault === "late" ? 40 : 0),
    });
    event();
    if (fault === "lost" || fault === "late") throw error("transient");
    return String(this.#jobs.length - 1);
  }

  async *#download(results, event) {
    // As over a network. A journal tells two jobs' replies to one call apart by the millisecond they came in.
    await sleep(2);
    const fault = results.length > 0 && this.#pick("page", "half", "cut");
    if (fault === "page") return yield { key: "", error: "not JSON" };
    for (const result of fault ? results.slice(0, results.length >> 1) : results) {
      yield result;
      event();
    }
    if (fault === "cut") throw error("transient");
  }
}
