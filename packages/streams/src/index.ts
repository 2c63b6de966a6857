export { type ReplayOptions, replay } from "./replay.ts";
export type { WorkerStatus } from "./shift.ts";
export { type StreamOptions, triageStream } from "./worker.ts";
