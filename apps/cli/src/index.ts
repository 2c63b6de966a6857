#!/usr/bin/env node
// This file keeps to what an old Node can parse, so that it can say what is wrong.
import nodeModule from "node:module";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 22 || (major === 22 && minor < 22)) {
  console.error(
    `aab needs Node 22.22 or later, and this is ${process.version}. Install it from https://nodejs.org.`,
  );
  process.exit(1);
}
// Before anything else loads, so that the SDKs are compiled once and not at every start.
nodeModule.enableCompileCache();
export const finished = import("./main.ts").then(({ main }) => main(process.argv));
