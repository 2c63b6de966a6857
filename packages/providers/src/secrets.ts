import { unescape as percentDecode } from "node:querystring";

/** A placeholder key such as "anything" must not be cut out of a model's prose. Real keys are longer. */
const SHORTEST_IN_REPLY = 16;
const SHORTEST_IN_ERROR = 4;
/** The words of a base URL's path that are known to be no token. */
const ROUTE_WORD = /^(v\d\w{0,7}|openai|anthropic|google|deployments|models|services|inference|proxy)$/i;

/** Everything in an address that may be a token: its login, its path's parts, its query's values and its fragment. */
export function secretsInUrl(address: string | undefined): string[] {
  const url = URL.parse(address ?? "");
  if (!url) return [];
  const path = url.pathname.split("/").filter((part) => !ROUTE_WORD.test(part));
  // A query's "+" is a space to some servers, and itself to others.
  const query = [...url.searchParams].map(([name, value]) => (value || name).replaceAll(" ", "+"));
  return [
    ...[url.username, url.password, url.hash.slice(1), ...path].map((part) => percentDecode(part)),
    ...query,
  ];
}

/** A character as a server may quote it: plain, or escaped for a URL, JSON or HTML, even twice over. */
function spellingsOf(char: string): string {
  if (/[A-Za-z0-9]/.test(char)) return char;
  const hex = char.charCodeAt(0).toString(16).padStart(4, "0");
  const inUrl = [...Buffer.from(char)]
    .map((byte) => `%(?:25)?${byte.toString(16).padStart(2, "0")}`)
    .join("");
  const inHtml = `&#${char.charCodeAt(0)};|&#x0{0,3}${char.charCodeAt(0).toString(16)};|&[a-z]{2,6};`;
  return `(?:\\\\{0,3}\\u${hex}|\\\\{1,2}u${hex}|${inUrl}|${inHtml}${char === "+" ? "| |%20" : ""})`;
}

function hider(secrets: readonly string[], shortest: number): (text: string) => string {
  const patterns = secrets
    .filter((secret) => secret.length >= shortest)
    .sort((a, b) => b.length - a.length)
    .map((secret) => secret.split("").map(spellingsOf).join(""));
  const pattern = new RegExp(patterns.join("|"), "gi");
  return (text) => (patterns.length === 0 ? text : text.replace(pattern, "[hidden]"));
}

/** What must never be printed or stored. Servers quote requests in their errors, and some in their replies. */
export class Secrets {
  readonly hideInError: (text: string) => string;
  readonly hideInReply: (text: string) => string;

  /** `modelId` is no secret, though an Azure address has it in its path. */
  constructor(secrets: readonly (string | null | undefined)[], modelId?: string) {
    const kept = secrets.flatMap((secret) => (secret && secret !== modelId ? secret : []));
    this.hideInError = hider(kept, SHORTEST_IN_ERROR);
    this.hideInReply = hider(kept, SHORTEST_IN_REPLY);
  }

  /** A server's words, fit for one line of a message. They are cut only once hidden, lest half a key be left. */
  quote(text: string): string {
    return this.hideInError(text.slice(0, 100_000))
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, 300)
      .trim();
  }
}
