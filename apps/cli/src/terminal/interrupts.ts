import { setMaxListeners } from "node:events";
import { note } from "./output.ts";

/** turbo passes on one Ctrl-C as two signals. */
const SAME_PRESS_MS = 1000;

let signals: { stop: AbortSignal; abandon: AbortSignal } | undefined;

/** The first Ctrl-C stops sending and waits for paid replies. A second gives them up. */
export function interrupts(): { stop: AbortSignal; abandon: AbortSignal } {
  if (signals) return signals;
  const [stop, abandon] = [new AbortController(), new AbortController()];
  let firstAt = 0;
  const onSignal = (signal: NodeJS.Signals) => {
    if (!stop.signal.aborted) {
      firstAt = Date.now();
      note("\nStopping. Waiting for the requests in flight, which are paid for; Ctrl-C again gives them up.");
      stop.abort();
    } else if (signal === "SIGINT" && Date.now() - firstAt > SAME_PRESS_MS) abandon.abort();
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, onSignal);
  setMaxListeners(0, stop.signal, abandon.signal);
  signals = { stop: stop.signal, abandon: abandon.signal };
  return signals;
}
