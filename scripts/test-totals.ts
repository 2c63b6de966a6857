// Adds up the results that vitest left at the root and in each package.
import { existsSync, globSync, readFileSync } from "node:fs";

interface Results {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
  testResults: { status: string; assertionResults: { status: string }[] }[];
}

const ALL = ".test-results/test.json";
const ofPackages = globSync("{packages,apps}/*/.test-results/*.json");
// The root's results hold every package's `test`, so one that was also run alone is not added again.
const files = existsSync(ALL)
  ? [ALL, ...ofPackages.filter((file) => !file.endsWith("test.json"))]
  : ofPackages;

let [passed, failed, skipped] = [0, 0, 0];
for (const file of files) {
  const results: Results = JSON.parse(readFileSync(file, "utf8"));
  // A file that fails to load, or whose set-up throws, has no failed test of its own.
  const brokenFiles = results.testResults.filter(
    ({ status, assertionResults }) =>
      status === "failed" && !assertionResults.some((test) => test.status === "failed"),
  );
  passed += results.numPassedTests;
  failed += results.numFailedTests + brokenFiles.length;
  skipped += results.numPendingTests;
}
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
