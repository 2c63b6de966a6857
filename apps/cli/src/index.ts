#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Before anything else loads, so that the SDKs are compiled once and not at every start.
enableCompileCache();
// Our pictures use one bundled font. Canvas would first read every other on the machine, which takes a fifth of a second.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= "1";
const { main } = await import("./main.ts");
await main(process.argv);
