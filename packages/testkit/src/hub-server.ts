import { createHash } from "node:crypto";
import { type Incoming, type Loopback, type Outgoing, serve } from "./loopback.ts";

export interface HubServer extends Loopback {
  /** Paths asked for under /resolve/. */
  resolved: string[];
  intercept?: ((path: string) => Outgoing | undefined) | undefined;
  /** Requests refused for passing the limit. */
  refused: number;
}

const COMMIT = "a77529de7badb1dc8fb54132df43716eeb15664b";
const PAGE_SIZE = 1000;

/** The Hub's revision, tree and resolve routes. PNGs are large files behind a redirect to a second host. */
export async function startHubServer(
  files: Record<string, Buffer>,
  limit = { requests: 3000, seconds: 300 },
): Promise<HubServer> {
  const hash = (algorithm: string, ...parts: (string | Buffer)[]) =>
    parts.reduce((sum, part) => sum.update(part), createHash(algorithm)).digest("hex");
  const tree = Object.entries(files).map(([path, bytes]) => ({
    type: "file",
    path,
    size: bytes.length,
    oid: hash("sha1", `blob ${bytes.length}\0`, bytes),
    ...(path.endsWith(".png") && { lfs: { oid: hash("sha256", bytes), size: bytes.length } }),
  }));
  const store = await serve(({ url }) => ({ body: files[url.searchParams.get("path") ?? ""] }));
  let window = { endsAt: 0, left: 0 };

  function resolve(path: string): Outgoing {
    if (Date.now() >= window.endsAt)
      window = { endsAt: Date.now() + limit.seconds * 1000, left: limit.requests };
    const allowed = window.left-- > 0;
    const headers = {
      ratelimit: `"resolvers";r=${Math.max(0, window.left)};t=${Math.ceil((window.endsAt - Date.now()) / 1000)}`,
    };
    if (!allowed) return { status: 429, headers, body: ++server.refused };
    server.resolved.push(path);
    const instead = server.intercept?.(path);
    if (instead) return instead;
    if (!files[path]) return { status: 404, headers: { "x-error-code": "EntryNotFound" }, body: "" };
    if (!path.endsWith(".png")) return { headers, body: files[path] };
    return {
      status: 302,
      headers: { ...headers, location: `${store.origin}/?${new URLSearchParams({ path })}` },
      body: "",
    };
  }

  function handle({ url }: Incoming): Outgoing {
    if (/\/revision\/(main|a77529\w+)$/.test(url.pathname)) return { body: { sha: COMMIT } };
    const path = url.pathname.split(`/resolve/${COMMIT}/`)[1];
    if (path) return resolve(decodeURIComponent(path));
    if (!url.pathname.endsWith(`/tree/${COMMIT}`) || url.searchParams.get("recursive") !== "true")
      return { status: 404, body: "" };
    const end = Number(url.searchParams.get("cursor")) + PAGE_SIZE;
    url.searchParams.set("cursor", String(end));
    return {
      headers: end < tree.length ? { link: `<${url}>; rel="next"` } : {},
      body: tree.slice(end - PAGE_SIZE, end),
    };
  }

  const hub = await serve(handle);
  const close = () => hub.close().then(store.close);
  const server: HubServer = { origin: hub.origin, close, resolved: [], refused: 0 };
  return server;
}
