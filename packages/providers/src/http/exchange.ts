import type { ResponseHeaders } from "@aab/download/http";
import type { Dispatcher } from "undici";

export interface WholeResponse {
  status: number;
  headers: ResponseHeaders;
  body: string;
}

/** One request whose response is read whole. It skips the streams of `request` and `fetch`, which cost more than the exchange. */
export function exchange(
  dispatcher: Dispatcher,
  request: Dispatcher.DispatchOptions,
  signal?: AbortSignal | null,
): Promise<WholeResponse> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head = { status: 0, headers: {} };
    dispatcher.dispatch(request, {
      onRequestStart(controller) {
        if (signal?.aborted) controller.abort(signal.reason);
        else signal?.addEventListener("abort", () => controller.abort(signal.reason));
      },
      onResponseStart(_controller, status, headers) {
        head = { status, headers };
      },
      onResponseData: (_controller, chunk) => void chunks.push(chunk),
      onResponseEnd: () => resolve({ ...head, body: Buffer.concat(chunks).toString() }),
      onResponseError: (_controller, error) => reject(error),
    });
  });
}
