// What every client reads in an address or a response. It loads no client.
import { unescape as percentDecode } from "node:querystring";

export type ResponseHeaders = Readonly<Record<string, string | string[] | undefined>>;

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Of "6m0s", "34s" or a timestamp. NaN for anything else. */
export function millisecondsUntil(text: string): number {
  const parts = /^(\d+(\.\d+)?(ms|[smh]))+$/.test(text) ? [...text.matchAll(/([\d.]+)(ms|[smh])/g)] : null;
  if (!parts) return /\d\d:\d\d/.test(text) ? Date.parse(text) - Date.now() : Number.NaN;
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}

/** How long `Retry-After` asks us to wait, in seconds or by a date, if it says. */
export function retryAfterMs(headers: ResponseHeaders): number | undefined {
  const text = String(headers["retry-after"]).slice(0, 100);
  const ms = [1000 * Number(text), millisecondsUntil(text)].find(Number.isFinite);
  return ms && Math.max(0, ms);
}

export const isLoopback = (address = ""): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(address)?.hostname ?? "");

/** An address's user name and password as Basic authorization takes them, since undici sends neither. */
export function loginIn({ username, password }: URL): string | null {
  // A password may hold a bare %, which decodeURIComponent refuses.
  const login = `${percentDecode(username)}:${percentDecode(password)}`;
  return username || password ? Buffer.from(login).toString("base64") : null;
}
