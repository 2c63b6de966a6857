export type ResponseHeaders = Readonly<Record<string, string | string[] | undefined>>;

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** "6m0s", "34s", or a timestamp. */
function millisecondsUntil(text: string): number {
  const parts = /^(\d+(\.\d+)?(ms|[smh]))+$/.test(text) ? [...text.matchAll(/([\d.]+)(ms|[smh])/g)] : null;
  if (!parts) return /\d\d:\d\d/.test(text) ? Date.parse(text) - Date.now() : Number.NaN;
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}

/** How long the server asks us to wait, in milliseconds. */
export function waitHint(headers: ResponseHeaders, body: string): number | undefined {
  const header = (name: string) => String(headers[name] ?? "none").slice(0, 100);
  // Each limit says when it will be whole again, which matters only for one that is used up.
  const resets = Object.keys(headers)
    .filter((name) => name.includes("ratelimit") && name.includes("remaining") && header(name) === "0")
    .map((name) => millisecondsUntil(header(name.replace("remaining", "reset"))));
  const hint = [
    Number(header("retry-after-ms")),
    Number(header("retry-after")) * 1000,
    millisecondsUntil(header("retry-after")),
    millisecondsUntil(/"retryDelay"\s*:\s*"([\d.]{1,20}s)"/.exec(body)?.[1] ?? ""),
    // OpenRouter also gives its headers inside the error, where they outlast a proxy.
    Number(/"Retry-After"\s*:\s*"(\d{1,9})"/.exec(body)?.[1]) * 1000,
    Math.max(...resets.filter(Number.isFinite)),
  ].find(Number.isFinite);
  return hint === undefined ? undefined : Math.max(0, hint);
}
