import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { readText } from "@aab/files";
import type { Variables } from "./endpoint.ts";

export function readDotenv(dir: string): Variables {
  const path = join(dir, ".env");
  // Node drops every carriage return, which would join the lines of a file that ends them with one alone.
  return existsSync(path) ? parseEnv(readText(path).replaceAll("\r", "\n")) : {};
}
