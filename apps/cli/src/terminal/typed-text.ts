// What was typed comes back in messages from every package, so what must not come back is hidden here.
import { existsSync } from "node:fs";
import { oneLine } from "@aab/core";

const ADDRESS_FLAG = /^--(schemas|to|(\w+-)?url)$/;
const STREAM = /^kafka:/i;
/** A scheme, a password, a login before a host and port, or a query. */
const ADDRESS = /^\w[\w+.-]+:\/|^[^/@]*:.*@|@[\w.-]+:\d|\?\w+=/s;
/** The login runs to the last @, since a password may hold any character. */
const PARTS = /^(?:\w[\w+.-]*:\/+)?(?:(.*)@)?([^/?#;]*)([^?#;]*)(.*)$/s;

type Swap = [typed: string, shown: string];

function secretsIn(address: string, flag: string): Swap[] {
  const [, login, host = "", path = "", query = ""] = PARTS.exec(address) ?? [];
  const route = path.replace(/\/(api\/?)?$/, "");
  // A stream's path is its topic, and a model's address is guarded by its provider.
  const mayHoldToken = !STREAM.test(address) && flag !== "--base-url" && /\w[.:]\w|^localhost$/.test(host);
  return [
    login && [`${login}@`, "…@"],
    query.length > 1 && [query, `${query[0]}…`],
    mayHoldToken && route && [host + route, `${host}/…`],
  ].filter((swap): swap is Swap => Array.isArray(swap));
}

/**
 * Gives a function that hides the secrets of the addresses among `args`, and keeps each argument on one line.
 * An error may be about an address in the wrong place. Elsewhere, what looks like one is a name: `llama3:8b@q4`.
 */
export function hiderFor(args: readonly string[], place: "error" | "result"): (text: string) => string {
  const swaps = args.flatMap((arg, at): Swap[] => {
    const [, flag = args[at - 1] ?? "", value = arg] = /^(--[\w-]+)=(.*)$/s.exec(arg) ?? [];
    const looksLikeOne = (place === "error" ? ADDRESS : STREAM).test(value);
    const isAddress = (ADDRESS_FLAG.test(flag) || looksLikeOne) && !existsSync(value);
    // A message may quote it as JSON does.
    const secrets = (isAddress ? secretsIn(value.trim(), flag) : []).flatMap(([typed, shown]): Swap[] => [
      [typed, shown],
      [JSON.stringify(typed).slice(1, -1), shown],
    ]);
    return /\S\s*\n\s*\S/.test(value) ? [...secrets, [value, oneLine(value)]] : secrets;
  });
  return (text) => swaps.reduce((rest, [typed, shown]) => rest.split(typed).join(shown), text);
}
