export * from "./cells.ts";
export { printable, toText } from "./formats/text.ts";
export * from "./run-summary.ts";
export * from "./table.ts";
export * from "./tables/class-mix.ts";
export * from "./tables/comparison.ts";
export * from "./tables/leaderboard.ts";
export * from "./tables/one-run.ts";
export * from "./tables/published.ts";
