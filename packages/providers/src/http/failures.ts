import { type FailureDetails, type FailureKind, type ModelReply, messageOf, ProviderError } from "@aab/core";
import * as z from "zod";
import { errorBodyIn } from "../calls/arguments.ts";
import { TOOL_PARSER_ADVICE } from "../calls/in-text.ts";
import type { Endpoint } from "../endpoint.ts";
import type { WholeResponse } from "./exchange.ts";
import { waitHint } from "./wait-hint.ts";

const errorSchema = z.union([
  z.string().transform((message) => ({ message, code: undefined, param: undefined })),
  z.object({ message: z.string().catch(""), code: z.unknown().optional(), param: z.unknown().optional() }),
]);
type ServerError = z.output<typeof errorSchema>;

export const QUEUE_FULL = /token_limit_exceeded|enqueued.{0,10}token/i;
const IN_FLIGHT_BUDGET = /in_flight_budget/;
const SPENT_CREDIT =
  /insufficient_quota|credit_balance_exhausted|spend_limit_(exceeded|reached)|usage_limit_exceeded|credit balance|usage limits|spend(ing)? cap|prepayment|insufficient.balance/i;
const SPENT_DAILY_QUOTA = /"quotaId"\s*:\s*"[^"]{0,200}PerDay|limit: 0\b(?!\.\d)|-per-day/;
const NEVER_FITS = /Request too large for/;
const READS_NO_IMAGES = /mmproj|missing data required for image input/;
const READS_NO_CALLS = /enable-auto-tool-choice|tool-call-parser|requires --jinja/;
const HAS_NO_TOOLS =
  /(not|n't) support (tool|function)|support tool use|(tools?|function).{0,12}(is|are) not (supported|enabled)/i;
const TOO_MANY_IMAGES = /At most \d+ image|limit.mm.per.prompt|Too many images/i;
const BROKE_SCHEMA = /json_validate_failed/;
const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key not valid/;
const UNKNOWN_MODEL = /model_not_found|is not a valid model/;
const REJECTED_SETTING =
  /(unsupported|unknown)_(parameter|value)|temperature|thinking|reasoning|effort|budget_tokens|max_?(completion_|output_?)?tokens|response_format|schema|grammar|output_config|chat_template/i;
export const CONTENT_BLOCK =
  /"(content_filter|(image_)?content_policy_violation|ResponsibleAIPolicyViolation|data_inspection_failed)"|input was flagged for|flagged as potentially violating|blocked by content filtering/;

/** A gateway's timeout says nothing of the model behind it, which may have gone on. */
const TIMEOUTS = [408, 504, 524];

/** An error that a server answered with. Its `body` may quote a key, and never leaves the provider. */
export class HttpFailure extends ProviderError {
  readonly body: string;

  constructor(kind: FailureKind, message: string, body: string, waitMs?: number, details?: FailureDetails) {
    super(kind, message, waitMs, details);
    this.body = body;
  }
}

/** A filter's verdict on one alert. Asking again gives the same, so it is that alert's reply. */
export class ContentBlocked extends ProviderError {
  declare readonly reply: ModelReply;

  constructor(message: string, made: Partial<ModelReply>) {
    const reply = { ...made, text: message, finish: "refused", finishReason: "content_filter" } as const;
    super("request", message, undefined, { reply });
  }
}

function diagnose(
  status: number,
  body: string,
  error: ServerError | undefined,
  { keyVariable }: Endpoint,
): [kind: FailureKind, advice?: string, mayPass?: boolean] {
  if (status === 401 || BAD_KEY.test(body)) return ["fatal", `Check ${keyVariable}.`];
  if (IN_FLIGHT_BUDGET.test(body)) return ["rate-limit"];
  if (status === 402 || SPENT_CREDIT.test(body))
    return ["fatal", "The account's credit or spending limit is used up. Raise it.", true];
  if (READS_NO_CALLS.test(body)) return ["fatal", TOOL_PARSER_ADVICE];
  if (HAS_NO_TOOLS.test(body))
    return ["fatal", "This server gives the model no tools. Use `context` in place of `tools`."];
  if (TOO_MANY_IMAGES.test(body))
    return ["request", "Raise the server's limit on images (vLLM: --limit-mm-per-prompt)."];
  if (BROKE_SCHEMA.test(body))
    return ["request", "The server did not hold the reply to the schema. Leave out `structured`."];
  if (status === 403) return ["fatal", `Check that ${keyVariable} may use this model.`];
  if (status === 404 || UNKNOWN_MODEL.test(body))
    return ["fatal", "Check the model's name and the base URL."];
  if (status === 429 && SPENT_DAILY_QUOTA.test(body))
    return ["fatal", "The daily quota is used up. Wait for it to reset, or raise it.", true];
  if (status === 429 && NEVER_FITS.test(body))
    return [
      "fatal",
      "One request is over the account's limit for a minute. Lower `maxTokens`, or raise the limit.",
    ];
  if (status === 500 && READS_NO_IMAGES.test(body))
    return ["fatal", "The server cannot read images. Serve a model that can; llama.cpp needs --mmproj."];
  if (status >= 300 && status < 400)
    return ["fatal", "A redirect could take the key elsewhere. Give the final address with `baseUrl`."];
  if (status === 429 || status === 503 || status === 529) return ["rate-limit"];
  if (status === 408 || status === 409 || status >= 500) return ["transient"];
  return REJECTED_SETTING.test(error ? `${error.code} ${error.param} ${error.message}` : body)
    ? ["fatal", "The server rejects one of this run's settings. Change it, or leave it out."]
    : ["request"];
}

function failureFor(
  { status, headers, body }: WholeResponse,
  given: unknown,
  endpoint: Endpoint,
  made?: ModelReply,
) {
  const error = errorSchema.safeParse(given).data;
  // Gateways report a failure upstream inside a 200, with the real status as its code.
  const innerStatus =
    Number(error?.code) >= 400 ? Number(error?.code) : error?.code === "rate_limit_exceeded" ? 429 : 502;
  const realStatus = status < 300 ? innerStatus : status;
  const billed =
    TIMEOUTS.includes(realStatus) ||
    BROKE_SCHEMA.test(body) ||
    (status < 300 && (realStatus >= 500 || made !== undefined));
  const said = endpoint.secrets.quote(error?.message || body);
  if (CONTENT_BLOCK.test(body) && (status < 300 || status === 400 || status === 403))
    return new ContentBlocked(said, billed ? { ...made } : { costUsd: 0 });
  const [kind, advice, mayPass] = diagnose(realStatus, body, error, endpoint);
  const message = `${new URL(endpoint.baseUrl).host} answered ${status}${said ? ` (${said})` : ""}.`;
  return new HttpFailure(kind, advice ? `${message} ${advice}` : message, body, waitHint(headers, body), {
    billed,
    mayPass,
    queueFull: QUEUE_FULL.test(body),
    reply: made,
  });
}

/** The failure that a response stands for, or null if it may be a reply. */
export function failureOf(
  { status, headers, body }: WholeResponse,
  endpoint: Endpoint,
): ProviderError | null {
  const succeeded = status >= 200 && status < 300;
  const given = !succeeded || /"error"\s*:\s*[{"]/.test(body) ? errorBodyIn(body).error : undefined;
  if (succeeded && !given) return null;
  // Beside its error, a 200 may hold a model's words, which are no diagnosis.
  const about = succeeded ? JSON.stringify(given) : body;
  return failureFor({ status, headers, body: about }, given, endpoint);
}

/** The failure that an error inside a reply stands for. */
export function failureInBody(given: unknown, endpoint: Endpoint, made: ModelReply): ProviderError {
  return failureFor({ status: 200, headers: {}, body: JSON.stringify(given) }, given, endpoint, made);
}

/** The SDKs wrap what our `fetch` throws. Anything else that they throw is about a malformed body. */
export function unwrapSdkError(error: unknown): ProviderError {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof ProviderError) return cause;
  }
  // A JSON error quotes a few characters of the body, which could be part of a key.
  const reason = error instanceof SyntaxError ? "it is not JSON" : messageOf(error);
  return new ProviderError("transient", `The server's answer is not a reply: ${reason}.`);
}
