export * from "./answers.ts";
export * from "./cli.ts";
export * from "./loopback.ts";
export type { Api } from "./model-server/requests.ts";
export * from "./model-server/responses.ts";
export * from "./model-server/server.ts";
export * from "./real-data.ts";
export * from "./scratch.ts";
