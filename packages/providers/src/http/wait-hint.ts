import { millisecondsUntil, type ResponseHeaders, retryAfterMs } from "@aab/download/http";

/** How long the server asks us to wait, in milliseconds. */
export function waitHint(headers: ResponseHeaders, body: string): number | undefined {
  const header = (name: string) => String(headers[name] ?? "none").slice(0, 100);
  // Each limit says when it will be whole again, which matters only for one that is used up.
  const resets = Object.keys(headers)
    .filter((name) => name.includes("ratelimit") && name.includes("remaining") && header(name) === "0")
    .map((name) => millisecondsUntil(header(name.replace("remaining", "reset"))));
  const hint = [
    Number(header("retry-after-ms")),
    retryAfterMs(headers),
    millisecondsUntil(/"retryDelay"\s*:\s*"([\d.]{1,20}s)"/.exec(body)?.[1] ?? ""),
    // OpenRouter also gives its headers inside the error, where they outlast a proxy.
    Number(/"Retry-After"\s*:\s*"(\d{1,9})"/.exec(body)?.[1]) * 1000,
    Math.max(...resets.filter(Number.isFinite)),
  ].find(Number.isFinite);
  return hint === undefined ? undefined : Math.max(0, hint);
}
