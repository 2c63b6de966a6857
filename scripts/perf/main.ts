// pnpm perf [NAME...]: prints measurements beside their targets. docs/reference/performance.md describes each.
import { cpus } from "node:os";
import { Scratch, warnWithoutRealData } from "@aab/testkit";

const BENCHMARKS = [
  "commands",
  "remote",
  "inspect",
  "pages",
  "scan",
  "metrics",
  "coverage",
  "parser",
  "import",
  "triage",
  "objects",
  "stream",
  "label",
  "run",
  "faults",
  "evidence",
  "audit",
  "report",
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
warnWithoutRealData();
const scratch = new Scratch();
try {
  for (const name of chosen) {
    if (!BENCHMARKS.includes(name))
      throw new Error(`There is no benchmark "${name}". Choose from ${BENCHMARKS.join(", ")}.`);
    console.log(`\n## ${name}`);
    await (await import(`./${name}.ts`)).default(scratch);
  }
} finally {
  await scratch.remove();
}
