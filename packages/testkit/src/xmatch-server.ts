import { type Loopback, type Outgoing, serve } from "./loopback.ts";

/** A catalogue's row. `RAJ2000` and `DEJ2000` are in degrees. */
export type VizierRow = { RAJ2000: number; DEJ2000: number } & Record<string, string | number>;

export interface XmatchServer extends Loopback {
  url: string;
  jobs: { table: string; radius: number; upload: string }[];
  intercept?: ((job: number) => Outgoing | undefined) | undefined;
}

const PATH = "/xmatch/api/v1/sync";
const refusal = (why: string, status = 400) => ({
  status,
  headers: { "content-type": "text/xml" },
  body: `<VOTABLE><RESOURCE><INFO name="QUERY_STATUS" value="ERROR">${why}</INFO></RESOURCE></VOTABLE>`,
});

/** CDS xMatch, over tables by their VizieR names. It bans a client that sends two jobs at once. */
export async function startXmatchServer(tables: Record<string, readonly VizierRow[]>): Promise<XmatchServer> {
  let [active, isBanned] = [0, false];

  async function answer(form: FormData): Promise<Outgoing> {
    const [file, radius] = [form.get("cat1"), Number(form.get("distMaxArcsec"))];
    const table = /^vizier:(.+)/.exec(String(form.get("cat2")))?.[1] ?? "";
    if (form.get("request") !== "xmatch" || form.get("RESPONSEFORMAT") !== "csv")
      return refusal("Bad request");
    if (!(file instanceof File) || !(radius > 0 && radius <= 180))
      return refusal("Bad cat1 or distMaxArcsec");
    const upload = await file.text();
    server.jobs.push({ table, radius, upload });
    const intercepted = server.intercept?.(server.jobs.length);
    if (intercepted) return intercepted;
    const rows = tables[table];
    if (!rows) return refusal(`Table "${table}" not found`);
    const [header = [], ...sent] = upload
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const [raAt = -1, decAt = -1] = ["colRA1", "colDec1"].map((key) => header.indexOf(String(form.get(key))));
    if (raAt < 0 || decAt < 0) return refusal("No such column");

    const columns = [...new Set(rows.flatMap(Object.keys))];
    const matches = sent.flatMap((cells) => {
      const [ra, dec] = [Number(cells[raAt]), Number(cells[decAt])];
      const east = (row: VizierRow) =>
        (((row.RAJ2000 - ra + 540) % 360) - 180) * Math.cos((dec * Math.PI) / 180);
      return rows
        .map((row) => ({ row, arcsec: 3600 * Math.hypot(east(row), row.DEJ2000 - dec) }))
        .filter(({ arcsec }) => arcsec <= radius)
        .sort((a, b) => a.arcsec - b.arcsec)
        .slice(0, form.get("selection") === "best" ? 1 : undefined)
        .map(({ row, arcsec }) => [arcsec.toFixed(6), ...cells, ...columns.map((name) => row[name] ?? "")]);
    });
    const lines = [["angDist", ...header, ...columns], ...matches.reverse()];
    return {
      headers: { "content-type": "text/csv" },
      body: lines.map((cells) => `${cells.join()}\n`).join(""),
    };
  }

  const loopback = await serve(async ({ method, url, headers, body }) => {
    if (url.pathname !== PATH) return { status: 404, body: "<html>Not Found</html>" };
    const type = String(headers["content-type"]);
    if (method !== "POST" || !type.startsWith("multipart/form-data")) return refusal("POST a multipart form");
    isBanned ||= active > 0;
    if (isBanned) return refusal("Too many jobs", 403);
    active++;
    try {
      await new Promise(setImmediate);
      return await answer(
        await new Response(new Uint8Array(body), { headers: { "content-type": type } }).formData(),
      );
    } finally {
      active--;
    }
  });
  const server: XmatchServer = { ...loopback, url: loopback.origin + PATH, jobs: [] };
  return server;
}
