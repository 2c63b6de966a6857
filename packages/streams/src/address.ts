import { readText } from "@aab/files";
import { readDotenv } from "@aab/providers/dotenv";
import type { BaseOptions } from "@platformatic/kafka";

const MECHANISMS = ["SCRAM-SHA-512", "SCRAM-SHA-256"] as const;
const [USERNAME, PASSWORD] = ["AAB_KAFKA_USERNAME", "AAB_KAFKA_PASSWORD"];

export interface AccessOptions {
  /** With a username in the environment. SCRAM-SHA-512, if absent. */
  sasl?: (typeof MECHANISMS)[number] | undefined;
  tls?: boolean | undefined;
  /** A PEM file of the authority that signed the brokers' certificates. It implies `tls`. */
  ca?: string | undefined;
  /** By default, the process's own, and then those in .env. */
  variables?: Record<string, string | undefined> | undefined;
}

export interface Address {
  /** As it may be shown. */
  text: string;
  brokers: string;
  /** Names, in which * stands for any characters. */
  topics: string[];
  client: BaseOptions;
}

const FORM = "Write a stream as kafka://HOST:PORT/TOPIC, with commas between several hosts or topics.";
const ADDRESS =
  /^kafka:\/\/((?:(?:[\w.-]+|\[[\da-f:]+\]):\d{1,5},?)+)\/([\w.*-]{1,249}(?:,[\w.*-]{1,249})*)\/?$/i;

function loginOf({
  sasl,
  variables = { ...readDotenv("."), ...process.env },
}: AccessOptions): BaseOptions["sasl"] {
  const [username, password] = [variables[USERNAME], variables[PASSWORD]];
  if (username && password) return { mechanism: sasl ?? MECHANISMS[0], username, password };
  if (username || password || sasl)
    throw new Error(
      `Logging in to Kafka needs both ${USERNAME} and ${PASSWORD}, in the environment or in .env.`,
    );
  return undefined;
}

function authorityIn(path: string): string {
  const pem = readText(path);
  if (pem.includes("-----BEGIN CERTIFICATE-----")) return pem;
  throw new Error(`${path} holds no certificate in PEM form, which begins -----BEGIN CERTIFICATE-----.`);
}

/** No message repeats the text, which may hold a password. */
export function parseAddress(text: string, access: AccessOptions = {}): Address {
  if (text.includes("@"))
    throw new Error(`A stream's address takes no login. Put it in ${USERNAME} and ${PASSWORD}.`);
  const [, brokers, topics] = ADDRESS.exec(text.trim()) ?? [];
  const hosts = (brokers?.match(/[^,]+/g) ?? []).map((one) => {
    const colon = one.lastIndexOf(":");
    return { host: one.slice(0, colon).replace(/^\[|\]$/g, ""), port: Number(one.slice(colon + 1)) };
  });
  if (!brokers || !topics || hosts.some(({ port }) => port < 1 || port > 65_535)) throw new Error(FORM);
  const tls = access.ca === undefined ? access.tls && {} : { ca: authorityIn(access.ca) };
  return {
    text: `kafka://${brokers}/${topics}`,
    brokers,
    topics: topics.split(","),
    client: {
      clientId: "aab",
      bootstrapBrokers: hosts,
      sasl: loginOf(access),
      ...(tls && { tls }),
      retries: 2,
      retryDelay: 300,
    },
  };
}

export function topicsMatching({ topics }: Address, existing: readonly string[]): string[] {
  const pattern = new RegExp(
    `^(${topics.map((topic) => topic.replaceAll(".", "\\.").replace(/\*+/g, ".*")).join("|")})$`,
  );
  return existing.filter((topic) => pattern.test(topic)).sort();
}
