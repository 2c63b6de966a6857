// What the client's nested errors come to.
import { messageOf } from "@aab/core";
import { errorCode } from "@aab/files";
import type { Address } from "./address.ts";

function causesOf(error: unknown): unknown[] {
  if (!(error instanceof Error)) return [];
  const inner = [...(error instanceof AggregateError ? error.errors : []), error.cause];
  return [error, ...inner.flatMap(causesOf)];
}

interface Fault {
  message: string;
  /** Waiting will not mend it. */
  isLasting: boolean;
}

export function faultOf(error: unknown, { brokers, client: { sasl, tls } }: Address): Fault {
  const causes = causesOf(error);
  const marks = causes
    .map((cause) => `${errorCode(cause)} ${Object(cause).apiId} ${messageOf(cause)}`)
    .join("\n");
  const deepest = messageOf(causes.at(-1) ?? error).replace(/\.$/, "");
  const lasting = (message: string) => ({ message, isLasting: true });

  if (/ILLEGAL_SASL_STATE|UNSUPPORTED_SASL_MECHANISM/.test(marks))
    return lasting(
      `${brokers} does not take a ${sasl?.mechanism} login. Check the port, try the other \`sasl\`, or unset AAB_KAFKA_USERNAME and AAB_KAFKA_PASSWORD.`,
    );
  // A connection that drops in the middle of a login is no refusal.
  if (/SASL_AUTHENTICATION_FAILED/.test(marks))
    return lasting(
      `${brokers} refused the username or password, under ${sasl?.mechanism}. Check AAB_KAFKA_USERNAME, AAB_KAFKA_PASSWORD and \`sasl\`.`,
    );
  if (/_AUTHORIZATION_FAILED/.test(marks))
    return lasting(
      `${brokers} does not let this account use that topic or group (${deepest}). Some streams assign a group's name.`,
    );
  if (/^\S*(CERT|SELF_SIGNED|UNABLE_TO_VERIFY)/m.test(marks))
    return lasting(
      `The certificate of ${brokers} is not trusted (${deepest}). Name its authority with \`ca\`.`,
    );
  if (/Broker requires TLS/.test(marks)) return lasting(`${brokers} needs TLS. Add \`tls\`.`);
  if (
    /INCONSISTENT_GROUP_PROTOCOL|INVALID_GROUP_ID|INVALID_SESSION_TIMEOUT|PLT_KFK_UNSUPPORTED|MESSAGE_TOO_LARGE|INVALID_TOPIC/.test(
      marks,
    )
  )
    return lasting(`${brokers} refused: ${deepest}.`);

  if (/UNKNOWN_TOPIC/.test(marks)) return { message: `A topic has gone from ${brokers}.`, isLasting: false };
  const lacking = [!sasl && "a login", !tls && "`tls`"].filter(Boolean).join(" or ");
  const closed = /Connection closed/.test(marks) && lacking ? `; if it is up, it may need ${lacking}` : "";
  const hint = /TLS handshake/.test(marks) ? "; it may not speak TLS" : closed;
  return { message: `${brokers} is not answering (${deepest}${hint}).`, isLasting: false };
}
