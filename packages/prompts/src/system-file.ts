import { readText } from "@aab/core/files";

/** A user's own system message. It is plain text, and is the same message however the file's lines end. */
export function readSystemMessage(path: string): string {
  const text = readText(path).replace(/\r\n?/g, "\n").trim();
  if (text === "") throw new Error(`${path} is empty. Put the system message in it.`);
  if (text.includes("\uFFFD") || text.includes("\0"))
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}
