import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** What a fake server sends: a response, a cut connection, or nothing ever. */
export type Outgoing =
  | {
      status?: number;
      headers?: Record<string, string>;
      body: unknown;
      /** Cuts the connection half way. */
      cut?: boolean;
    }
  | "drop"
  | "stall";

export interface Incoming {
  method: string;
  url: URL;
  headers: IncomingMessage["headers"];
  body: Buffer;
}

export interface Loopback {
  origin: string;
  close(): Promise<void>;
}

export async function serve(handle: (incoming: Incoming) => Outgoing | Promise<Outgoing>): Promise<Loopback> {
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => null);
    if (body === null) return;
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    send(response, await handle({ method: request.method ?? "GET", url, headers: request.headers, body }));
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function send(response: ServerResponse, outgoing: Outgoing): void {
  if (outgoing === "drop") response.destroy();
  if (typeof outgoing === "string") return;
  const { status = 200, headers, body } = outgoing;
  response.writeHead(status, { "content-type": "application/json", ...headers });
  const content = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  if (outgoing.cut) response.write(content.slice(0, content.length / 2), () => response.destroy());
  else response.end(content);
}
