import * as z from "zod";
import { type Incoming, type Loopback, type Outgoing, serve } from "./loopback.ts";
import { Portal, type PortalSource, type PortalUser, Refusal } from "./skyportal/portal.ts";

export const SKYPORTAL_TOKEN = "made-up-0000-4000-8000-skyportal";

export interface SkyPortalServer extends Loopback {
  portal: Portal;
  requests: Incoming[];
  /** Answers in the portal's place. `act` does what the request asks. */
  intercept?: ((incoming: Incoming, act: () => Outgoing) => Outgoing | undefined) | undefined;
}

interface Call {
  user: PortalUser;
  body: unknown;
  query: URLSearchParams;
  /** Those that the path names. */
  source(): PortalSource;
  oid: string;
  id: number;
}

const failure = (message: string, status = 400) => ({ status, body: { status: "error", message } });

/** Each with the permission that it needs. */
function routesOf(portal: Portal): Record<string, [string | null, (call: Call) => unknown]> {
  const named = ({ groups }: { groups: number[] }) => portal.groups.filter(({ id }) => groups.includes(id));
  const seenBy = <Row extends { groups: number[] }>(user: PortalUser, rows: Row[]) =>
    rows.filter((row) => portal.canSee(user, row)).map((row) => ({ ...row, groups: named(row) }));
  return {
    "GET /groups": [
      null,
      ({ user }) => ({
        user_groups: named(user),
        user_accessible_groups: named(user),
        all_groups: portal.groups,
      }),
    ],
    "GET /instrument": [null, () => portal.instruments],
    "GET /internal/profile": [
      null,
      ({ user }) => ({
        id: user.id,
        tokens: [
          { id: "made-up-another-token", acls: [] },
          { id: user.token, acls: user.permissions },
        ],
      }),
    ],
    // It counts a save that has been undone, which nothing else shows.
    "HEAD /sources/:oid": [
      null,
      ({ user, source }) => {
        if (!source().saves.some(({ group }) => user.groups.includes(group))) throw new Refusal("", 404);
      },
    ],
    "GET /sources/:oid": [
      null,
      ({ user, source, query }) => ({
        groups: source()
          .saves.filter(({ group }) => user.groups.includes(group))
          .filter(({ active, requested }) => active || (requested && query.has("includeRequested")))
          .map(({ group, ...state }) => ({ id: group, ...state })),
        ...(query.has("includeThumbnails") && {
          thumbnails: source().thumbnails.map(({ type }) => ({ type })),
        }),
        ...(query.has("includeComments") && { comments: seenBy(user, source().comments) }),
      }),
    ],
    "GET /sources/:oid/annotations": [null, ({ user, source }) => seenBy(user, source().annotations)],
    "GET /sources/:oid/photometry": [
      null,
      ({ user, source, query }) =>
        seenBy(user, source().photometry).map(({ flux, fluxerr, ...rest }) =>
          query.get("format") === "flux" ? { ...rest, flux, fluxerr } : rest,
        ),
    ],
    "POST /sources": ["Upload data", ({ user, body }) => portal.save(user, body)],
    "PUT /photometry": ["Upload data", ({ user, body }) => portal.putPhotometry(user, body)],
    "POST /thumbnail": ["Upload data", ({ body }) => portal.addThumbnail(body)],
    "POST /sources/:oid/comments": ["Comment", ({ user, oid, body }) => portal.comment(user, oid, body)],
    "PUT /sources/:oid/comments/:id": [
      "Comment",
      ({ user, source, id, body }) =>
        portal.update(user, source().comments, id, z.object({ text: z.string().optional() }), body),
    ],
    "POST /sources/:oid/annotations": ["Annotate", ({ user, oid, body }) => portal.annotate(user, oid, body)],
    "PUT /sources/:oid/annotations/:id": [
      "Annotate",
      ({ user, source, id, body }) =>
        portal.update(user, source().annotations, id, z.object({ data: z.looseObject({}).optional() }), body),
    ],
  };
}

/** SkyPortal's API. Its first user has `SKYPORTAL_TOKEN`, and is in the groups 1, 7 and 9. */
export async function startSkyPortalServer(): Promise<SkyPortalServer> {
  const portal = new Portal();
  portal.addUser({ token: SKYPORTAL_TOKEN, groups: [1, 7, 9] });
  const routes = routesOf(portal);

  function act({ method, url, headers, body }: Incoming): Outgoing {
    if (!url.pathname.startsWith("/api/"))
      return { headers: { "content-type": "text/html" }, body: "<!doctype html><title>SkyPortal</title>" };
    const user = portal.users.find(({ token }) => headers.authorization === `token ${token}`);
    if (!user) return failure(`Invalid token: ${headers.authorization}`, 401);
    const [, encoded = "", part = "", id] =
      /^\/api\/sources\/([^/]+)(\/\w+)?(?:\/(\d+))?$/.exec(url.pathname) ?? [];
    const path = encoded ? `/sources/:oid${part}${id ? "/:id" : ""}` : url.pathname.slice("/api".length);
    const [permission, route] = routes[`${method} ${path}`] ?? [];
    if (!route) return failure("Invalid API endpoint");
    if (permission && !user.permissions.includes(permission)) return failure("HTTP 401: Unauthorized", 401);
    try {
      if (permission && headers["content-type"] !== "application/json") throw new Refusal("Send JSON");
      const oid = decodeURIComponent(encoded);
      const data = route({
        user,
        body: permission && JSON.parse(body.toString()),
        query: url.searchParams,
        source: () => portal.source(oid),
        oid,
        id: Number(id),
      });
      return { body: { status: "success", data: data ?? {} } };
    } catch (error) {
      return error instanceof Refusal ? failure(error.message, error.status) : failure(String(error));
    }
  }

  const loopback = await serve((incoming) => {
    server.requests.push(incoming);
    return server.intercept?.(incoming, () => act(incoming)) ?? act(incoming);
  });
  const server: SkyPortalServer = { ...loopback, portal, requests: [] };
  return server;
}
