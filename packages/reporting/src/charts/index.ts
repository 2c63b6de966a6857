export type { Figure } from "./canvas.ts";
export * from "./figures.ts";
