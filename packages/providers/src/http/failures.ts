import { type FailureKind, ProviderError } from "@aab/core";
import * as z from "zod";
import { type Endpoint, redact } from "../endpoint.ts";
import { type ResponseHeaders, waitHint } from "./wait-hint.ts";

const errorBody = z.object({
  error: z.union([
    z.string().transform((message) => ({ message, code: undefined })),
    z.object({ message: z.string().catch(""), code: z.unknown().optional() }),
  ]),
});

const SPENT_CREDIT =
  /insufficient_quota|credit_balance_exhausted|spend_limit_(exceeded|reached)|usage_limit_exceeded|credit balance|usage limits/i;
const SPENT_DAILY_QUOTA = /"quotaId"\s*:\s*"[^"]{0,200}PerDay|limit: 0\b(?!\.\d)/;
const BAD_KEY = /API_KEY_INVALID|API key not valid/;
const UNKNOWN_MODEL = /model_not_found|is not a valid model/;

function diagnose(status: number, body: string, { keyVariable }: Endpoint): [FailureKind, string?] {
  if (status === 401 || BAD_KEY.test(body)) return ["fatal", `Check ${keyVariable}.`];
  if (status === 402 || SPENT_CREDIT.test(body))
    return ["fatal", "The account's credit or spending limit is used up. Raise it."];
  if (status === 403) return ["fatal", `Check that ${keyVariable} may use this model.`];
  if (status === 404 || UNKNOWN_MODEL.test(body))
    return ["fatal", "Check the model's name and the base URL."];
  if (status === 429 && SPENT_DAILY_QUOTA.test(body))
    return ["fatal", "The daily quota is used up. Wait for it to reset, or raise it."];
  if (status === 500 && body.includes("mmproj"))
    return ["fatal", "The server cannot read images. Start it with --mmproj."];
  if (status >= 300 && status < 400)
    return ["fatal", "A redirect could take the key elsewhere. Give the final address with --base-url."];
  if (status === 429 || status === 503 || status === 529) return ["rate-limit"];
  return [status === 408 || status === 409 || status >= 500 ? "transient" : "request"];
}

function errorIn(body: string): z.output<typeof errorBody>["error"] | undefined {
  try {
    return errorBody.safeParse(JSON.parse(body)).data?.error;
  } catch {
    return undefined;
  }
}

/** The failure that a response stands for, or null if it may be a reply. */
export function failureOf(
  status: number,
  headers: ResponseHeaders,
  body: string,
  endpoint: Endpoint,
): ProviderError | null {
  const succeeded = status >= 200 && status < 300;
  const error = !succeeded || /"error"\s*:\s*[{"]/.test(body) ? errorIn(body) : undefined;
  if (succeeded && !error) return null;

  // Gateways report a failure upstream inside a 200, with the real status as its code.
  const innerStatus =
    Number(error?.code) >= 400 ? Number(error?.code) : error?.code === "rate_limit_exceeded" ? 429 : 502;
  const [kind, advice] = diagnose(succeeded ? innerStatus : status, body, endpoint);
  const said = redact(error?.message || body, endpoint, 4)
    .slice(0, 300)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const message = `${new URL(endpoint.baseUrl).host} answered ${status}${said ? ` (${said})` : ""}.`;
  return new ProviderError(kind, advice ? `${message} ${advice}` : message, waitHint(headers, body));
}
