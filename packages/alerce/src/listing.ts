import { compareText } from "@aab/core";
import { sha256 } from "@aab/files";
import type { AlerceClient, ListedObject, ObjectQuery } from "./client.ts";

const GROWTH = 4;
const LARGEST_PAGE = 51_200;

/**
 * Objects from the most probable down, each once.
 *
 * The broker pages by offset with no tie-breaker, so tied rows repeat or vanish between pages, and every
 * asteroid is tied at 1. So this asks only for page 1, longer each time, and orders ties itself.
 */
export async function* mostProbable(
  client: AlerceClient,
  query: ObjectQuery,
  firstPageSize: number,
): AsyncGenerator<ListedObject> {
  const seen = new Set<string>();
  for (let size = firstPageSize; ; size *= GROWTH) {
    const rows = await client.objects(query, size);
    const exhausted = rows.length < size || size >= LARGEST_PAGE;
    // The last tie may go on past the page. It waits for one longer page, but not for a whole night's asteroids.
    const cut =
      exhausted || size > firstPageSize ? -1 : Math.min(...rows.map(({ probability }) => probability));
    const ready = rows
      .filter(({ probability }) => probability > cut)
      .map((row) => ({ row, draw: sha256(row.oid) }));
    for (const { row } of ready.sort(
      (a, b) => b.row.probability - a.row.probability || compareText(a.draw, b.draw),
    )) {
      if (seen.has(row.oid)) continue;
      seen.add(row.oid);
      yield row;
    }
    if (exhausted) return;
  }
}

/** As the authors listed objects: up to eight pages of 500, in the broker's order. */
export async function* pagedLikeThePaper(
  client: AlerceClient,
  query: ObjectQuery,
): AsyncGenerator<ListedObject> {
  const seen = new Set<string>();
  for (let page = 1; page <= 8; page++) {
    const rows = await client.objects(query, 500, page);
    for (const row of rows) {
      if (seen.has(row.oid)) continue;
      seen.add(row.oid);
      yield row;
    }
    if (rows.length < 500) return;
  }
}
