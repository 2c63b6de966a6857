#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Before anything else loads, so that the SDKs are compiled once and not at every start.
enableCompileCache();
const { main } = await import("./main.ts");
await main(process.argv);
