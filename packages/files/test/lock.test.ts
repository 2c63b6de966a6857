import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Scratch, until } from "@aab/testkit";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { LOCK_FOLDER, lockFolder, whileLocked } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

/** As another process does, once this one's heartbeat has stopped. */
function takeOver(place) {
  rmdirSync(join(place, LOCK_FOLDER));
  mkdirSync(join(place, LOCK_FOLDER));
  utimesSync(join(place, LOCK_FOLDER), 1000, 1000);
}

it("makes the folder, refuses a second writer, and admits one after it is released", async () => {
  const dir = join(scratch.path(), "new");
  const lock = await lockFolder(dir);
  await expect(lockFolder(dir)).rejects.toThrow(`Another aab process is writing ${dir}.`);
  expect(lock.fault).toBeNull();
  lock.check();
  await lock.release();
  await (await lockFolder(dir)).release();
  expect(readdirSync(dir)).toEqual([]);
});

it("holds against another process, and is taken over once that is killed", async () => {
  const dir = scratch.dir();
  const entry = new URL("../dist/index.js", import.meta.url);
  const code = `await (await import("${entry}")).lockFolder(process.argv[1]); console.log(); process.stdin.resume();`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", code, dir]);
  onTestFinished(() => child.kill("SIGKILL"));
  await once(child.stdout, "data");
  await expect(lockFolder(dir)).rejects.toThrow("Another aab process is writing");
  child.kill("SIGKILL");
  await once(child, "exit");
  // Saves waiting for it to go stale.
  utimesSync(join(dir, LOCK_FOLDER), 1000, 1000);
  await (await lockFolder(dir)).release();
  expect(readdirSync(dir)).toEqual([]);
});

it("says when it is lost, and leaves the new holder's alone", async () => {
  const dir = scratch.dir();
  const lock = await lockFolder(dir);
  takeOver(dir);
  await until(() => lock.fault !== null);
  expect(lock.check).toThrow(`Another aab process took over ${dir}`);
  await lock.release();
  expect(existsSync(join(dir, LOCK_FOLDER))).toBe(true);
});

it("names a file that stands where the folder should", async () => {
  const file = scratch.path();
  writeFileSync(file, "");
  await expect(lockFolder(file)).rejects.toThrow(`${file} is a file, where a folder is needed.`);
  await expect(lockFolder(join(file, "below"))).rejects.toThrow("a file stands where it needs a folder");
});

it("holds for the length of a job, and leaves only what the job kept", async () => {
  const dir = scratch.dir();
  expect(await whileLocked(dir, "work", async () => readdirSync(join(dir, "work")))).toEqual([LOCK_FOLDER]);
  expect(readdirSync(dir)).toEqual([]);
  const failing = whileLocked(dir, "work", async () => {
    writeFileSync(join(dir, "work/kept"), "");
    throw Object.assign(new Error("write"), { code: "ENOSPC" });
  });
  await expect(failing).rejects.toThrow(`The disk that holds ${dir} is full.`);
  expect(readdirSync(join(dir, "work"))).toEqual(["kept"]);
});

it("puts a job's failure down to the lock, if that was lost", async () => {
  const dir = scratch.dir();
  const job = whileLocked(dir, "work", async (lock) => {
    takeOver(join(dir, "work"));
    await until(() => lock.fault !== null);
    throw new Error("My draft has gone.");
  });
  await expect(job).rejects.toThrow(`took over ${dir} while this one was paused. Repeat the command.`);
});
