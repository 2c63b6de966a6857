import { hasOwnAddress } from "@aab/providers/vendors";
import type { RunInfo } from "@aab/runner/folder";

/** A host and port. Null is the vendor's own address, and undefined one that is not known. */
export type Host = string | null | undefined;

/** Where a run was asked. Only a vendor's SDK has an address of its own, so elsewhere an empty record says nothing. */
export function hostOf({ host, origin, model }: RunInfo): Host {
  if (origin === "import") return undefined;
  return host || (hasOwnAddress(model.api) && model.provider === null ? null : undefined);
}

export const hostIn = (baseUrl = ""): string | null => URL.parse(baseUrl)?.host || null;

export const isOtherHost = (was: Host, now: Host): boolean => was !== undefined && was !== (now ?? null);

/** Two servers may serve different weights under one name, and their replies must not be ranked as one model's. */
export function checkHost(subject: string, was: Host, now: Host): void {
  if (!isOtherHost(was, now)) return;
  const [before, here] = [was, now].map((host) => host ?? "the vendor's own address");
  throw new Error(
    `${subject} was asked at ${before}, not at ${here}, so nothing was sent. If both serve the same model, say so with \`sameModel\`. To measure this server apart, start a run with its own \`name\`.`,
  );
}
