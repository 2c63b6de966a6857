// Says once why some tests skip.
import { hasRealData, realData } from "./packages/testkit/src/real-data.ts";

export default function setup(): void {
  if (!hasRealData) console.warn(`Skipping tests on real data: ${realData()} is absent. Set AAB_TEST_DATA.`);
}
