export * from "./shortlist.ts";
