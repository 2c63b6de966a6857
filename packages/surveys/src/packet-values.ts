// The values in a decoded packet, whichever framing it came in.

import { isDeepStrictEqual } from "node:util";
import { type AlertDetails, type FluxPoint, type Place, recordOf } from "@aab/core";
import type { PanelName, Triplet } from "@aab/imaging";
import * as z from "zod";
import { PacketFault } from "./packet-fault.ts";

/** Schemas differ in which fields exist, which may be null or NaN, and which counts are 64-bit. */
const anyNumber = z
  .union([
    // The usual values come first, since a check of our own is far slower.
    z.number(),
    z.null(),
    z.custom<number | bigint>(
      (value) => typeof value === "number" || typeof value === "bigint",
      "expected a number",
    ),
  ])
  .optional();
export type AnyNumber = z.output<typeof anyNumber>;

export const numbers = <Name extends string>(...names: Name[]) => recordOf(names, () => anyNumber);

export function finite(value: AnyNumber): number | null {
  return value === null || !Number.isFinite(Number(value)) ? null : Number(value);
}

/** An ID's digits; null if it is a float that is too large to have kept them all. */
export function exactId(value: unknown): string | null {
  const isExact = typeof value === "bigint" || typeof value === "string" || Number.isSafeInteger(value);
  return isExact && /^\d+$/.test(String(value)) ? String(value) : null;
}

/** The first of a packet's copies of its ID that is exact. */
export function requireId(name: string, ...copies: unknown[]): string {
  const id = copies.map(exactId).find((digits) => digits !== null);
  if (id !== undefined) return id;
  const rounded = copies.find((copy) => typeof copy === "number" && copy > Number.MAX_SAFE_INTEGER);
  throw new Error(
    rounded
      ? `its ${name} was saved as a float (${rounded}) and has lost digits; save it as a 64-bit integer or as text`
      : `it has no usable ${name}`,
  );
}

export function placeOf(
  ra: number | null,
  dec: number | null,
  mjd: number,
): Partial<Place> & { mjd: number } {
  const isOnSky = ra !== null && dec !== null && ra >= 0 && ra <= 360 && Math.abs(dec) <= 90;
  return isOnSky ? { ra, dec, mjd } : { mjd };
}

const isId = (name: string) => name === "candid" || name.endsWith("Id") || name.startsWith("objectidps");

/** A record's plain values, less those that are absent and IDs that have been rounded. */
export function plainFields(record: object): AlertDetails["fields"] {
  const fields: AlertDetails["fields"] = Object.create(null);
  for (const name in record) {
    const value: unknown = record[name as keyof object];
    if (isId(name)) {
      const id = exactId(value);
      if (id !== null) fields[name] = id;
    } else if (typeof value === "string" || typeof value === "boolean") fields[name] = value;
    else if (typeof value === "bigint" || Number.isFinite(value)) fields[name] = Number(value);
  }
  return fields;
}

/** In order of time, and each measurement once: a history may list the alert's own. One exposure can have two sources. */
export function lightCurveOf(points: readonly (FluxPoint | null)[]): FluxPoint[] {
  const sorted = points.filter((point) => point !== null).sort((a, b) => a.mjd - b.mjd);
  const isRepeated = (point: FluxPoint, at: number) => {
    for (let next = at + 1; sorted[next]?.mjd === point.mjd; next++)
      if (sorted[next]?.kind === point.kind && isDeepStrictEqual(sorted[next], point)) return true;
    return false;
  };
  return sorted.filter((point, at) => !isRepeated(point, at));
}

export const CUTOUT_KEYS = {
  science: "cutoutScience",
  reference: "cutoutTemplate",
  difference: "cutoutDifference",
} as const;

/** JSON has no bytes, so each program writes them its own way. */
function bytesOf(cutout: unknown): Uint8Array | null {
  if (cutout instanceof Uint8Array) return cutout;
  if (typeof cutout === "string" && /^b['"]/.test(cutout))
    throw new PacketFault("bad-cutouts", "its cutouts were saved as Python's b'…' text; save them in base64");
  if (typeof cutout === "string")
    return Buffer.from(cutout, /^[\w+/\r\n-]*={0,2}\s*$/.test(cutout) ? "base64" : "latin1");
  if (Array.isArray(cutout)) return Uint8Array.from(cutout);
  if (typeof cutout !== "object" || cutout === null) return null;
  // ZTF's own wrapping, then Node's and MongoDB's.
  const { stampData, data, $binary, base64 } = cutout as Record<string, unknown>;
  return bytesOf(stampData ?? data ?? $binary ?? base64);
}

export function cutoutsOf(packet: Readonly<Record<string, unknown>>, alert: string): Triplet<Uint8Array> {
  const [science, reference, difference] = Object.values(CUTOUT_KEYS).map((key) => bytesOf(packet[key]));
  if (science?.length && reference?.length && difference?.length) return { science, reference, difference };
  const missing = (Object.keys(CUTOUT_KEYS) as PanelName[]).filter(
    (name) => !{ science, reference, difference }[name]?.length,
  );
  const [name = "science"] = missing;
  const what = missing.length === 3 ? "cutouts" : `${name} cutout (${CUTOUT_KEYS[name]})`;
  throw new PacketFault(
    missing.length === 3 ? "no-cutouts" : "bad-cutouts",
    `${alert} has no ${what}; get the packet with its cutouts`,
  );
}
