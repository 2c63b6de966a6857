// Whose the token is, and what it may do.
import * as z from "zod";
import { lacking, type Permission, type SkyPortalClient, unlessRefused } from "./client.ts";

const profileSchema = z.object({
  id: z.int().optional(),
  tokens: z.array(z.object({ id: z.unknown(), acls: z.array(z.string()) })).default([]),
});

/**
 * Throws if the token lacks a permission, and returns its user's ID. The profile is no part of SkyPortal's
 * public API, so where a portal keeps it back, each request finds out for itself.
 */
export async function checkAccount(
  client: SkyPortalClient,
  needed: readonly Permission[],
): Promise<number | undefined> {
  const profile = profileSchema.safeParse(await unlessRefused(client.call("GET", "/internal/profile"))).data;
  const held = profile?.tokens.find(({ id }) => client.hasToken(id))?.acls;
  const missing = !held || held.includes("System admin") ? [] : needed.filter((one) => !held.includes(one));
  if (missing.length > 0) throw new Error(`${lacking(missing)} Nothing was sent.`);
  return profile?.id;
}
