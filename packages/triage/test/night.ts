import { simulateNight } from "@aab/simulate";
import { Scratch } from "@aab/testkit";
import { packetsOf } from "@aab/testkit/nights";
import { afterAll } from "vitest";

export { changed, decisionsIn, oids } from "@aab/testkit/nights";

export const scratch = new Scratch();
afterAll(scratch.remove);
export const { PACKETS, packetFor, fileOf, folderOf, releasedNights } = packetsOf(
  simulateNight(100),
  scratch,
);
