// With plenty of free memory, V8 lets garbage grow to several times what is in use.
import { setFlagsFromString } from "node:v8";

/** Saves up to 120 MB, and costs no time. */
export function limitYoungGarbage(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** For work that holds or passes through much. A short run would lose a quarter of its speed to this. */
export function limitOldGarbage(): void {
  setFlagsFromString("--heap-growing-percent=15");
}

/** Optimising undici's WebAssembly parser takes 25 MB, and more time than it saves a run. */
export function leaveWasmUnoptimised(): void {
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
}
