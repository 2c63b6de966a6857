// This file imports nothing, so that a command can list the formats without loading them.
export const FORMAT_NAMES = ["csv", "tom", "keck", "palomar", "requests"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];
