// The commands that call a service, against fakes that answer at once.
import {
  hasRealData,
  hubFilesOf,
  type Scratch,
  startBrokerServer,
  startHubServer,
  startXmatchServer,
} from "@aab/testkit";
import { renamedPackets } from "@aab/testkit/real-packets";
import { measureCli, timer } from "./measure.ts";
import { largeDataset } from "./run.ts";

export default async function remote(scratch: Scratch): Promise<void> {
  const time = timer(scratch);
  for (const count of [50, 1500]) {
    console.log(`${count} alerts`);
    const hub = await startHubServer(hubFilesOf(await largeDataset(scratch, count)));
    await time("dataset pull", `dataset pull --hub-url ${hub.origin} --out ${scratch.path()}`);
    await hub.close();
    if (!hasRealData) continue;

    const objects = Array.from(renamedPackets(count), ({ oid, candid, bytes: packet }) => ({
      oid,
      verdicts: [{ class: "SN", probability: 0.9 }],
      detections: [{ candid, packet, mjd: 60_000, fid: 1, magpsf: 19, sigmapsf: 0.1, isdiffpos: 1 }],
    }));
    const broker = await startBrokerServer(objects);
    const xmatch = await startXmatchServer({ "I/355/gaiadr3": [], "II/328/allwise": [] });
    const [set, night] = [scratch.path(), scratch.path()];
    const oids = scratch.file("oids.txt", objects.map(({ oid }) => oid).join("\n"));
    const api = `--api-url ${broker.origin}`;
    await time(
      "dataset alerce",
      `dataset alerce --recipe paper --oids ${oids} ${api} --avro-url ${broker.origin} --out ${set}`,
    );
    await time("dataset enrich", `dataset enrich ${set} ${api} --xmatch-url ${xmatch.url}`);
    await Promise.all([broker.close(), xmatch.close()]);
    await measureCli(scratch, "triage", set, "--out", night, "--top", "500");
    await time(
      "skyportal, as a dry run",
      `skyportal ${night} --url http://127.0.0.1:1 --group 1 --all --dry-run`,
    );
  }
}
