import type { Configured, withConfig } from "@aab/experiments/suite";
import { flagFor } from "@aab/reporting";
import { note } from "./terminal/output.ts";

type Parameter<At extends number> = Parameters<typeof withConfig>[At];

/** A command's flags with what its config adds, which is said on stderr. */
export async function configured<Flags extends Parameter<1>>(
  step: Parameter<0>,
  flags: Flags,
  follows?: string,
): Promise<Configured<Flags>> {
  const result = (await import("@aab/experiments/suite")).withConfig(step, flags, follows);
  result.remarks.forEach(note);
  return result;
}

/** An option that either a flag or the config must give. */
export function required(key: string, value: string | undefined): string {
  if (value === undefined) throw new Error(`Give ${flagFor(key)}, since no config names one.`);
  return value;
}
