import { threadId } from "node:worker_threads";
import { threadData } from "../src/index.ts";

if (threadData() === "broken") throw new Error("broken");

export default (number) => {
  if (number < 0) throw new Error("negative");
  return { value: number ** threadData(), threadId };
};
