export type { Figure } from "./canvas.ts";
export * from "./changes.ts";
export * from "./evidence.ts";
export * from "./figures.ts";
export * from "./people.ts";
