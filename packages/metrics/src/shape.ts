// Records often come from untyped files, where a missing key or "supernova" for "SN" would otherwise be scored.
import { ALERT_CLASSES, type AlertClass } from "@aab/core/classes";

export type Keyed = Readonly<Record<string, unknown>>;
/** The key that is wrong, with dots between levels, and what it should hold. */
export type Fault = readonly [key: string, expected: string];

export const A_CLASS = `${ALERT_CLASSES.join(", ")} or null`;

export function isKeyed(value: unknown): value is Keyed {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isClassOrNull(value: unknown): boolean {
  return value === null || ALERT_CLASSES.includes(value as AlertClass);
}

export function isAmount(value: unknown, most = Number.MAX_VALUE): boolean {
  return typeof value === "number" && value >= 0 && value <= most;
}

export function firstNotText(record: Keyed, keys: readonly string[]): Fault | undefined {
  const key = keys.find((name) => typeof record[name] !== "string");
  return key === undefined ? undefined : [key, "a string"];
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) {
    const items = value.slice(0, 5).map((item) => (Array.isArray(item) ? "[…]" : shown(item)));
    return `[${items.join(", ")}${value.length > 5 ? ", …" : ""}]`;
  }
  return isKeyed(value) ? `{${Object.keys(value).slice(0, 8).join(", ")}}` : String(value);
}

/** `which` is how the message names the record. */
function refusal(which: string, record: unknown, [key, expected]: Fault): Error {
  const value = key.split(".").reduce((held, step) => (held as Keyed | null)?.[step], record);
  return value === undefined
    ? new TypeError(`${which} has no ${key}; expected ${expected}. It is ${shown(record)}.`)
    : new RangeError(`${which} has ${key} ${shown(value)}; expected ${expected}.`);
}

export function checkOne(record: unknown, faultOf: (record: Keyed) => Fault | undefined): void {
  if (!isKeyed(record)) throw new TypeError(`The record is ${shown(record)}; expected an object.`);
  const fault = faultOf(record);
  if (fault) throw refusal("The record", record, fault);
}

/** Throws for the first record with a fault, naming it by its index and ID. */
export function checkEach(
  records: unknown,
  noun: string,
  faultOf: (record: Keyed) => Fault | undefined,
): void {
  if (!Array.isArray(records))
    throw new TypeError(`Expected an array of ${noun.toLowerCase()}s, not ${shown(records)}.`);
  for (let index = 0; index < records.length; index++) {
    const record: unknown = records[index];
    if (!isKeyed(record)) throw new TypeError(`${noun} ${index} is ${shown(record)}; expected an object.`);
    const fault = faultOf(record);
    if (fault)
      throw refusal(
        `${noun} ${index}${typeof record.id === "string" ? ` (${record.id})` : ""}`,
        record,
        fault,
      );
  }
}
