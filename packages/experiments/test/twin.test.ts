import { join } from "node:path";
import { answerText } from "@aab/testkit";
import { expect, it } from "vitest";
import { askSecondPass, askServer, scratch, startServer } from "./setup.ts";

const idsOf = ({ loaded }) => loaded.plan.map(({ id }) => id);

it.each([
  { control: false, limit: 38, drawn: 35 },
  { control: true, limit: 38, drawn: 35 },
  { control: false, limit: 20, drawn: 20 },
])(
  "a second pass and its control ask the same alerts, though the run grew between them: %o",
  async ({ control, limit, drawn }) => {
    const server = await startServer({ reply: () => answerText("SN", { scores: [2, 2, 2] }) });
    const [{ dir }, folder] = [await askServer(server, { limit }), scratch.dir()];
    const follow = (control, more) =>
      askSecondPass(server, dir, { control, out: join(folder, String(control)), ...more });
    const earlier = await follow(control);
    await askServer(server, { out: dir });
    const later = await follow(!control);
    expect([later.received, idsOf(later)]).toEqual([drawn, idsOf(earlier)]);

    const larger = await follow(!control, { count: 40 });
    expect([larger.received, idsOf(await follow(control))]).toEqual([40 - drawn, idsOf(larger)]);
  },
);
