// Says once why some tests skip.
export { warnWithoutRealData as default } from "./packages/testkit/src/real-data.ts";
