import type { AlertClass } from "@aab/core/classes";

/** The class with over half of the votes, where null votes count in the total. */
export function strictMajority(votes: readonly (AlertClass | null)[]): AlertClass | null {
  const winner = [...Map.groupBy(votes, (vote) => vote)].find(([, same]) => 2 * same.length > votes.length);
  return winner?.[0] ?? null;
}
