import { Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import * as z from "zod";
import { explainUnwritable, readJsonLog, readText, readVersioned } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

describe("files", () => {
  it("reads text with a byte-order mark, in UTF-8 or UTF-16", () => {
    expect(readText(scratch.file("a", "\uFEFFå"))).toBe("å");
    expect(readText(scratch.file("a", Buffer.from("\uFEFFå", "utf16le")))).toBe("å");
  });
  it("tells a torn last line from damage before it", () => {
    const row = z.object({ a: z.number() });
    const rows = [];
    const { torn } = readJsonLog(scratch.file("a", '{"a":1}\r\n\r\n{"a":2}\r{"a"'), row, ({ a }) =>
      rows.push(a),
    );
    expect([rows, torn.line, String(torn.bytes)]).toEqual([[1, 2], 4, '{"a"']);
    expect(() => readJsonLog(scratch.file("a", '{"a"\n{"a":1}\n'), row, () => {})).toThrow(
      "line 1 is not valid JSON",
    );
  });
  it("says which disk is full", () => {
    const [full, other] = ["ENOSPC", "EINVAL"].map((code) => Object.assign(new Error(code), { code }));
    expect(explainUnwritable(full, "runs/a").message).toMatch(/runs\/a is full/);
    expect(explainUnwritable(other, "runs/a")).toBe(other);
  });
  it("names a newer format version", () => {
    expect(() => readVersioned(scratch.file("a", '{"formatVersion":2}'), 1, z.unknown())).toThrow(
      /version 2.*Upgrade/,
    );
  });
});
