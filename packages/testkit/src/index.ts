export * from "./real-data.ts";
export * from "./scratch.ts";
