// Keeps the tests' files in memory where there is room, since most of what they write is flushed to disk.
import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";

const MEMORY = "/dev/shm";
const ROOM = 2 * 2 ** 30;

function hasRoom(): boolean {
  if (!existsSync("/proc/mounts")) return false;
  const mount = readFileSync("/proc/mounts", "utf8")
    .split("\n")
    .findLast((line) => line.includes(` ${MEMORY} tmpfs rw`));
  // Some tests run a program that they wrote.
  if (!mount || mount.includes("noexec")) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize >= ROOM;
}

export default function setup(): void {
  if (process.env.TMPDIR || !hasRoom()) return;
  const dir = mkdtempSync(join(MEMORY, "aab-tests-"));
  process.env.TMPDIR = dir;
  // Ctrl-C skips a teardown, but not this.
  process.once("exit", () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
}
