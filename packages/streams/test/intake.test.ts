import { asJson, packet } from "@aab/testkit/packets";
import { Funnel } from "@aab/triage/funnel";
import { expect, it, onTestFinished } from "vitest";
import { Intake } from "../src/intake.ts";
import { scratch } from "./night.ts";

const brighter = packet(2, { candidate: { isdiffpos: "t" } });
const cut = packet(1, { candidate: { isdiffpos: "f" } });
const bare = { ...brighter, cutoutScience: null, cutoutTemplate: null, cutoutDifference: null };

it.each([
  ["whole packets but for their cutouts", [cut, bare], /^This stream has no cutouts/],
  ["a broker's summaries", [{ objectId: "ZTF99test1" }], /^This stream has no cutouts/],
  [
    "packets that lack one cutout",
    [cut, { ...brighter, cutoutScience: null }],
    /^This stream cannot be read/,
  ],
  [
    "another survey's, whatever it is called",
    [{ candidate: {}, publisher: "no cutouts" }],
    /^This stream cannot be read/,
  ],
  ["a cut alert and a stray message", [cut, { candidate: {}, publisher: "cutout" }], /^$/],
])("sums up a stream of %s by the kind of fault", async (_, messages, complaint) => {
  const config = { preset: "none", cuts: { negative: true } };
  const funnel = await Funnel.open(scratch.path(), false, { config });
  onTestFinished(() => funnel.writer.close());
  const intake = new Intake(funnel);
  for (const [at, message] of messages.entries())
    await intake.take({
      topic: "alerts",
      partition: 0,
      offset: BigInt(at),
      value: Buffer.from(asJson(message)),
    });
  expect(intake.uselessness ?? "").toMatch(complaint);
});
