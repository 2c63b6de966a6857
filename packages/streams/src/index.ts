export type { AccessOptions } from "./address.ts";
export { type ReplayOptions, replay } from "./replay.ts";
export type { WorkerStatus } from "./shift.ts";
export { type StreamOptions, triageStream } from "./worker.ts";
