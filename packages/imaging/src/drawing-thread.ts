// A worker thread's entry. A bundle must keep it as a file beside the code of threads.ts.
import { workerData } from "node:worker_threads";
import { type Drawing, drawMontage } from "./montage.ts";

// Tinypool puts its own data first.
const [, backdrop] = workerData as [unknown, Uint8Array];

export default (drawing: Drawing): Uint8Array => drawMontage(backdrop, drawing);
