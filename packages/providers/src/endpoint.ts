import type { Server } from "@aab/core";
import { isLoopback, loginIn } from "@aab/download/http";
import { Secrets, secretsInUrl } from "./secrets.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

export interface Endpoint {
  /** Without credentials or query. */
  baseUrl: string;
  key: string;
  /** The base URL's query, which goes with every request. */
  query: URLSearchParams;
  /** An Authorization header made of the base URL's credentials. */
  basicAuth: string | null;
  secrets: Secrets;
  /** Where the key came from, for messages. */
  keyVariable: string;
  /** It is not the vendor's own address. */
  custom: boolean;
  /** The user gave the address. */
  named: boolean;
}

/** Where a vendor is, and how its key is found. */
export interface Access {
  /** The variables that may hold the key. */
  keys: readonly [string, ...string[]];
  /** The key has a header of its own, so the address may have a login too. */
  allowsLogin?: boolean;
  /** The vendor's own address. Without one it is anybody's server: the user gives its address and its kind, and it may need no key. */
  url?: string;
  urlVariable?: string;
}

/** Given no key, the OpenAI SDK would send OPENAI_API_KEY to whatever server it is pointed at. */
const PLACEHOLDER_KEY = "no-key";

export interface EndpointOptions {
  baseUrl?: string | undefined;
  /** Defaults to `process.env`. */
  env?: Variables | undefined;
  dotenv?: Variables | undefined;
  /** Holds the key, in place of the API's usual variable. */
  keyVariable?: string | undefined;
  /** A server on this machine needs no key, so its `keyVariable` may be unset. */
  keylessIfLocal?: boolean | undefined;
}

/** Pairs a key with the address it was meant for. The environment comes before `.env`. */
export function resolveEndpoint(vendor: Access, options: EndpointOptions, modelId?: string): Endpoint {
  const { baseUrl, env = process.env, dotenv = {}, keyVariable: ownVariable, keylessIfLocal } = options;
  const { keys: usual, urlVariable = "", url: vendorUrl } = vendor;
  const keys: typeof usual = ownVariable === undefined ? usual : [ownVariable];
  const source = [env, dotenv].find((variables) => keys.some((name) => variables[name]?.trim()));
  const keyVariable = keys.find((name) => source?.[name]?.trim()) ?? keys[0];
  const key = source?.[keyVariable]?.trim();
  const mayLackKey = !vendorUrl && (ownVariable === undefined || (keylessIfLocal && isLoopback(baseUrl)));
  if (!key && !mayLackKey) {
    throw new Error(
      `${keys.join(" or ")} is not set. Set it in the environment, or in a .env file in this folder.`,
    );
  }
  if (key && !/^[!-~]+$/.test(key)) {
    throw new Error(`${keyVariable} holds spaces or other characters that no key has. Paste the key again.`);
  }

  const given = baseUrl ?? (env[urlVariable]?.trim() || undefined);
  if (!given && dotenv[urlVariable] && source !== dotenv) {
    throw new Error(
      `.env sets ${urlVariable}, but ${keyVariable} comes from the environment and may not be meant for that server. Give the address with \`baseUrl\`, or remove it from .env.`,
    );
  }
  const address = given ?? (dotenv[urlVariable] || vendorUrl);
  if (address === undefined) {
    throw new Error(
      "This model needs its server's address. Add `baseUrl`, such as http://localhost:8000/v1.",
    );
  }
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("The base URL must begin with http:// or https://.");

  const login = loginIn(url);
  if (login && key && !vendor.allowsLogin) {
    throw new Error(
      `The base URL has a user name, and ${keyVariable} is set; both need the Authorization header. Remove one.`,
    );
  }
  return {
    baseUrl: url.origin + url.pathname.replace(/\/+$/, ""),
    key: key ?? PLACEHOLDER_KEY,
    query: url.searchParams,
    basicAuth: login && `Basic ${login}`,
    secrets: new Secrets([key, login, ...secretsInUrl(address)], modelId),
    keyVariable,
    named: Boolean(given ?? dotenv[urlVariable]),
    custom: url.origin !== URL.parse(vendorUrl ?? "")?.origin,
  };
}

const HOSTED_SERVERS = new Map<string, Server>([
  ["openrouter.ai", "openrouter"],
  ["tinker.thinkingmachines.dev", "tinker"],
]);

/** The kind of server at an address, if its host says. */
export function hostedServer(baseUrl: string | undefined): Server | undefined {
  return HOSTED_SERVERS.get(URL.parse(baseUrl ?? "")?.hostname ?? "");
}
