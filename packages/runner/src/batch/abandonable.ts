import { type BatchApi, type BatchResult, ProviderError } from "@aab/core";

/** A Batch API whose calls end at the signal. Nothing is lost, since the vendor keeps the jobs. */
export function abandonable(api: BatchApi, signal: AbortSignal): BatchApi {
  function unlessAbandoned<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const abandon = () => reject(new ProviderError("transient", "The request was abandoned."));
      if (signal.aborted) abandon();
      signal.addEventListener("abort", abandon);
      call.then(resolve, reject).finally(() => signal.removeEventListener("abort", abandon));
    });
  }

  async function* each(results: AsyncIterable<BatchResult>): AsyncGenerator<BatchResult> {
    const iterator = results[Symbol.asyncIterator]();
    try {
      for (;;) {
        const next = await unlessAbandoned(iterator.next());
        if (next.done) return;
        yield next.value;
      }
    } finally {
      // Closing would wait for the stalled read.
      if (!signal.aborted) await iterator.return?.();
    }
  }

  return {
    encode: (key, prompt) => api.encode(key, prompt),
    submit: (tag, lines) => unlessAbandoned(api.submit(tag, lines)),
    find: (note) => unlessAbandoned(api.find(note)),
    async poll(jobId) {
      const job = await unlessAbandoned(api.poll(jobId));
      return { ...job, results: job.results && each(job.results) };
    },
  };
}
