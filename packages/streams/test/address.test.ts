import { expect, it } from "vitest";
import { parseAddress, topicsMatching } from "../src/address.ts";

it("reads hosts, and topics with patterns", () => {
  const address = parseAddress("kafka://a.example:9092,[::1]:9094/ztf_*_programid1,fink.sn", {
    variables: {},
  });
  expect(address.client.bootstrapBrokers).toEqual([
    { host: "a.example", port: 9092 },
    { host: "::1", port: 9094 },
  ]);
  const existing = [
    "ztf_20250314_programid1",
    "ztf_20250314_programid1_zuds",
    "ztf_20250314_programid2",
    "fink.sn",
    "fink_sn",
  ];
  expect(topicsMatching(address, existing)).toEqual(["fink.sn", "ztf_20250314_programid1"]);
});

it.each([
  ["kafka://me:hunter2@127.0.0.1:9092/t", {}, /takes no login/],
  ["kafka://127.0.0.1:9092/t?password=hunter2", {}, /HOST:PORT/],
  ["kafka://127.0.0.1/t", {}, /HOST:PORT/],
  ["kafka://127.0.0.1:99999/t", {}, /HOST:PORT/],
  ["kafka://127.0.0.1:9092", {}, /HOST:PORT/],
  ["kafka://127.0.0.1:9092/t", { AAB_KAFKA_PASSWORD: "hunter2" }, /needs both/],
])("refuses %s, and repeats no secret", (text, variables, message) => {
  expect(() => parseAddress(text, { variables })).toThrow(message);
  expect(() => parseAddress(text, { variables })).not.toThrow(/hunter2/);
});
