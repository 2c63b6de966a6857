export type { AccessOptions } from "./address.ts";
export { type ReplayOptions, replay } from "./replay.ts";
export { type StreamOptions, triageStream, type WorkerStatus } from "./worker.ts";
