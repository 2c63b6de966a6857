import { hash } from "node:crypto";
import { messageOf } from "@aab/core";
import { reasonOf } from "@aab/triage";
import { changesSchema } from "@aab/triage/choices";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { pageAssets, servedPageOf } from "../page/page.tsx";
import { MOST_MIB, TOO_LARGE, type WhyMessage } from "../wire.ts";
import type { Desk } from "./desk.ts";

/** With any port, since a tunnel's may differ. Another name is a web site that has pointed its own at this machine. */
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** No route reads a path, so no other file can be served. */
export function appOf(desk: Desk): Hono {
  const app = new Hono();
  app.use(async (c, next) => {
    const [host = "", origin] = [c.req.header("host"), c.req.header("origin")];
    if (!LOOPBACK.test(host)) return c.text("This page answers only as 127.0.0.1 or localhost.", 403);
    const isReading = c.req.method === "GET" || c.req.method === "HEAD";
    if (origin !== `http://${host}` && (origin !== undefined || !isReading))
      return c.text("Only the scanning page itself may ask this.", 403);
    c.header("cache-control", "no-store");
    return next();
  });
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      // With none at all, a browser would not name the origin of a change.
      referrerPolicy: "same-origin",
      contentSecurityPolicy: {
        defaultSrc: ["'none'"],
        scriptSrc: [`'sha256-${hash("sha256", pageAssets().js, "base64")}'`],
        styleSrc: ["'unsafe-inline'"],
        imgSrc: ["'self'", "data:"],
        connectSrc: ["'self'"],
        frameAncestors: ["'none'"],
      },
    }),
  );
  app.onError((error, c) => c.text(messageOf(error), error instanceof HTTPException ? error.status : 500));

  app.get("/", async (c) => {
    await desk.refresh();
    return c.html(servedPageOf(desk.message, desk.stateAfter(undefined)));
  });
  app.use("/api/*", compress(), async (c, next) =>
    c.req.query("desk") === desk.id
      ? next()
      : c.text("This address now serves other folders or another file.", 409),
  );
  app.get("/api/state", async (c) => {
    await desk.refresh();
    return c.json(desk.stateAfter(c.req.query("version")));
  });
  app.post(
    "/api/state",
    bodyLimit({
      maxSize: MOST_MIB * 2 ** 20,
      onError: (c) => c.text(TOO_LARGE, 413),
    }),
    async (c) => {
      const { data } = changesSchema.safeParse(await c.req.json().catch(() => null));
      if (!data) return c.text("Those are no choices.", 400);
      await desk.apply(data);
      return c.json(desk.stateAfter(undefined));
    },
  );
  app.get("/api/board", (c) => c.json(desk.message));
  app.get("/api/target", (c) => c.json(desk.board.target(c.req.query("id") ?? "") ?? null));
  app.get("/api/montage", async (c) => {
    const png = await desk.board.montage(c.req.query("id") ?? "");
    if (!png) return c.notFound();
    // Its address names the alert too.
    return c.body(new Uint8Array(png), 200, {
      "content-type": "image/png",
      "cache-control": "private, max-age=86400",
    });
  });
  app.get("/api/why", async (c) => {
    const { verdict, alerts } = await desk.board.why(c.req.query("id") ?? "");
    const lines = alerts.map((line) => `${line.oid}, alert ${line.candid}: ${reasonOf(line)}`);
    return c.json({ verdict, lines } satisfies WhyMessage);
  });
  return app;
}
