export * from "./append-log.ts";
export * from "./content.ts";
export * from "./file-kinds.ts";
export * from "./files.ts";
export * from "./json-log.ts";
export * from "./lock.ts";
export * from "./save.ts";
