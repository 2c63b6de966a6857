import { setTimeout as sleep } from "node:timers/promises";
import { MAX_REPLY_BYTES, messageOf, oneLine, parseJson, validate } from "@aab/core";
import { isLoopback, retryAfterMs } from "@aab/download/http";
import { errorCode } from "@aab/files";
import { EnvHttpProxyAgent, request } from "undici";
import * as z from "zod";

export const TOKEN_VARIABLE = "SKYPORTAL_TOKEN";

/**
 * `unsure`: it may or may not have been done. `refused`: it was not. `duplicate`: it was not, since there is
 * one already. `fatal`: no request can succeed now. `forbidden`: none can with this token.
 */
export class SkyPortalError extends Error {
  readonly kind: "unsure" | "refused" | "duplicate" | "fatal" | "forbidden";
  readonly status: number | undefined;

  constructor(kind: SkyPortalError["kind"], message: string, status?: number) {
    super(message);
    [this.kind, this.status] = [kind, status];
  }
}

export function unlessRefused<Result>(answer: Promise<Result>): Promise<Result | null> {
  return answer.catch((error) => {
    if (error instanceof SkyPortalError && error.kind === "refused") return null;
    throw error;
  });
}

export type Permission = "Upload data" | "Comment" | "Annotate";

const permissionToWrite = (path: string): Permission =>
  path.includes("/comments") ? "Comment" : path.includes("/annotations") ? "Annotate" : "Upload data";

export function lacking(permissions: readonly Permission[]): string {
  const [noun, them] = permissions.length > 1 ? ["permissions", "them"] : ["permission", "it"];
  const names = permissions.map((name) => `"${name}"`).join(" and ");
  return `The token lacks the ${noun} ${names}. Make one with ${them} in your SkyPortal profile; if your account cannot, ask the portal's administrator.`;
}

export interface ClientOptions {
  url: string;
  token: string | undefined;
  /** Waits, for so many milliseconds. */
  wait?: ((ms: number) => Promise<unknown>) | undefined;
  onWait?: ((reason: string, ms: number) => void) | undefined;
}

/** From one answer to the next request, which keeps under five a second. */
const GAP_MS = 200;
const ATTEMPTS = 4;
const ATTEMPTS_WHEN_LIMITED = 8;
const LONGEST_WAIT_MS = 120_000;

const replySchema = z.object({
  status: z.enum(["success", "error"]),
  message: z.string().optional(),
  data: z.unknown().optional(),
});

function replyIn(text: string) {
  try {
    return replySchema.parse(parseJson(text, "The reply"));
  } catch {
    return null;
  }
}

/** The address of the portal, without its /api. No message quotes the text, which may hold a token. */
export function portalAt(text: string): string {
  const url = URL.parse(/^\w+:\/\//.test(text.trim()) ? text : `https://${text.trim()}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    throw new Error(
      `Give \`url\` as the portal's address alone, such as https://fritz.science. The token goes in ${TOKEN_VARIABLE}.`,
    );
  if (url.protocol === "http:" && !isLoopback(url.href))
    throw new Error(
      `The token would travel to ${url.host} unencrypted. Give \`url\` with https://, or tunnel to localhost.`,
    );
  return url.origin + url.pathname.replace(/\/(api\/?)?$/, "");
}

/** One request at a time. It follows no redirect, so the token reaches no other address. */
export class SkyPortalClient {
  readonly #portal: string;
  readonly #token: string;
  readonly #wait: NonNullable<ClientOptions["wait"]>;
  readonly #onWait: ClientOptions["onWait"];
  readonly #dispatcher = new EnvHttpProxyAgent({
    maxResponseSize: MAX_REPLY_BYTES,
    headersTimeout: 120_000,
    bodyTimeout: 120_000,
  });
  #isTokenKnown = false;

  constructor({ url, token = "", wait = sleep, onWait }: ClientOptions) {
    this.#portal = portalAt(url);
    this.#token = token
      .trim()
      .replace(/^(["'])(.*)\1$/, "$2")
      .replace(/^token\s+/i, "");
    if (!this.#token) throw new Error(`Set ${TOKEN_VARIABLE} to a token from your SkyPortal profile.`);
    if (!/^[!-~]+$/.test(this.#token))
      throw new Error(`${TOKEN_VARIABLE} has a space or an unusual character. Copy the token again.`);
    [this.#wait, this.#onWait] = [wait, onWait];
  }

  async get<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
    return validate(schema, await this.call("GET", path), `SkyPortal's answer to GET /api${path}`);
  }

  hasToken(token: unknown): boolean {
    return token === this.#token;
  }

  async exists(path: string): Promise<boolean> {
    return (await unlessRefused(this.call("HEAD", path))) !== null;
  }

  /** Tries again only after a 429, which says that nothing was done. */
  async call(method: "HEAD" | "GET" | "POST" | "PUT", path: string, body?: object): Promise<unknown> {
    const what = `${method} ${this.#portal}/api${path.replace(/\?.*/, "")}`;
    for (let attempt = 1; ; attempt++) {
      const { status, headers, text } = await this.#send(method, path, body).catch((error) => {
        throw new SkyPortalError(
          "unsure",
          `${what} failed (${this.#hidden(messageOf(error) || String(errorCode(error)))}).`,
        );
      });
      if (status === 429 && attempt < ATTEMPTS_WHEN_LIMITED) {
        await this.#pause("SkyPortal's rate limit", retryAfterMs(headers) || 500 * 2 ** attempt);
        continue;
      }
      const reply = replyIn(text);
      if (status === 200 && (method === "HEAD" || reply?.status === "success")) {
        this.#isTokenKnown = true;
        return reply?.data;
      }
      const said = reply?.message
        ? `: ${oneLine(this.#hidden(reply.message)).replace(/\s+/g, " ").slice(0, 300).replace(/\.$/, "")}`
        : "";
      const fault = (kind: SkyPortalError["kind"], remedy = "") =>
        new SkyPortalError(kind, `${what} answered ${status}${said}.${remedy}`, status);
      if (status >= 500 || status === 408) throw fault("unsure");
      if (status === 429) throw fault("fatal", " Repeat the command later.");
      // SkyPortal answers a missing permission as it does a wrong token.
      if (status === 401 && !this.#isTokenKnown) throw fault("forbidden", ` Check ${TOKEN_VARIABLE}.`);
      if (status === 401 && body) throw fault("forbidden", ` ${lacking([permissionToWrite(path)])}`);
      if (status >= 300 && status < 400)
        throw fault(
          "fatal",
          " The token is not sent on through a redirect. Give `url` as the address that your browser ends at.",
        );
      if (/already exists|duplicate key|unique/i.test(said)) throw fault("duplicate");
      if (reply || (this.#isTokenKnown && status !== 200)) throw fault("refused");
      throw fault("fatal", " That is not SkyPortal's API answering. Check `url`.");
    }
  }

  /** Runs `work` again from its start when a request's fate is unknown, so `work` must look before it adds. */
  async persist<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof SkyPortalError) || error.kind !== "unsure") throw error;
        if (attempt === ATTEMPTS)
          throw new SkyPortalError("fatal", `${error.message} It was tried ${ATTEMPTS} times.`);
        await this.#pause(error.message, 1000 * 2 ** attempt);
      }
    }
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #send(method: string, path: string, body: object | undefined) {
    await this.#wait(GAP_MS);
    const response = await request(`${this.#portal}/api${path}`, {
      dispatcher: this.#dispatcher,
      method,
      headers: {
        authorization: `token ${this.#token}`,
        "user-agent": "aab",
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
    });
    return { status: response.statusCode, headers: response.headers, text: await response.body.text() };
  }

  #pause(reason: string, ms: number): Promise<unknown> {
    const capped = Math.min(ms, LONGEST_WAIT_MS);
    this.#onWait?.(reason, capped);
    return this.#wait(capped);
  }

  /** A server may quote the token in its error. */
  #hidden(text: string): string {
    return text.replaceAll(this.#token, "[token]");
  }
}
