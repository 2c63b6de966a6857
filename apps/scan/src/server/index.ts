import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { errorCode } from "@aab/files";
import { ChoicesFile } from "@aab/triage/choices-file";
import { LiveList, type LiveOptions } from "@aab/triage/live";
import { createAdaptorServer } from "@hono/node-server";
import { appOf } from "./app.ts";
import { Desk } from "./desk.ts";

const HOST = "127.0.0.1";
/** The same each time, so that an open page and a tunnel outlive a restart. */
const USUAL_PORT = 8642;
const WATCH_MS = 1000;

export interface ServeOptions extends LiveOptions {
  /** The choices file. By default, `choices.csv` in the first folder. */
  scanned?: string | undefined;
  port?: number | undefined;
  onNotice?: ((notice: string) => void) | undefined;
  /** Puts a notice in the caller's terms. */
  reword?: ((notice: string) => string) | undefined;
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), "listening");
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with \`port\`.`);
    await listen(server, 0);
  }
}

/** Serves the scanning page of some triage folders, which may be in use. It writes only the choices file. */
export async function serve(
  dirs: readonly [string, ...string[]],
  {
    scanned = join(dirs[0], "choices.csv"),
    port,
    onNotice = () => {},
    reword = String,
    ...options
  }: ServeOptions = {},
): Promise<{ url: string; choices: string; close(): Promise<void> }> {
  if (Number(port) > 65_535) throw new Error("`port` must be at most 65535.");
  const list = await LiveList.open(dirs, options);
  const file = await ChoicesFile.open(scanned, onNotice);
  const desk = await Desk.open(dirs, list, file, reword);
  for (const notice of desk.board.about.notices) onNotice(notice);
  const server = createAdaptorServer({ fetch: appOf(desk).fetch, overrideGlobalObjects: false }) as Server;
  await listen(server, port);
  // An editor may save over new choices when no page is open. A page is told of a file that cannot be read.
  const mend = () => file.read().catch(() => {});
  const watch = setInterval(mend, WATCH_MS);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    choices: scanned,
    async close() {
      // A write under way still ends. Its page gets no reply, and sends the change again.
      server.close().closeAllConnections();
      await once(server, "close");
      clearInterval(watch);
      await mend();
    },
  };
}
