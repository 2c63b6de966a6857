// Our requests as chat messages: what an export writes, and what a log must show to rank with our runs.
import { EVIDENCE_KINDS, LEAKS, type Prompt } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { sha256 } from "@aab/files";
import { firstPromptOf } from "@aab/runner";
import * as z from "zod";
import { firstPass } from "../run/first-pass.ts";
import { type Study, solverFor } from "../run/study.ts";
import { NO_DECODING } from "./answer.ts";

/** In a sample's metadata. */
export const NOTE_KEY = "aab";

/** All that is needed to write the same requests again, but for the datasets. */
export const askedSchema = z.object({
  blind: z.boolean().optional(),
  without: z.enum(["image", "metadata"]).optional(),
  confidence: z.boolean().optional(),
  context: z.array(z.enum(EVIDENCE_KINDS)).optional(),
  horizon: z.number().optional(),
  allow: z.array(z.enum(LEAKS)).optional(),
  system: z.string().optional(),
  user: z.string().optional(),
  shots: z.int().positive().optional(),
  shotNotes: z.record(z.string(), z.string()).optional(),
});
export type Asked = z.infer<typeof askedSchema>;

export function studyAsking(
  { shots, shotNotes = {}, ...asked }: Asked,
  {
    dataset,
    shotsFrom,
    limit,
  }: { dataset: Dataset; shotsFrom?: Dataset | undefined; limit?: number | undefined },
): Study {
  if (shots !== undefined && !shotsFrom)
    throw new Error("Examples need their dataset. Name it with `shotsFrom`.");
  return firstPass({
    ...asked,
    dataset,
    limit,
    shots:
      shots && shotsFrom
        ? { perClass: shots, from: shotsFrom, notes: new Map(Object.entries(shotNotes)) }
        : undefined,
    settings: { name: "", model: { api: "", id: "", provider: null }, decoding: NO_DECODING },
    toolVersion: "",
  });
}

export interface Message {
  role: string;
  content: { type: string; text?: string; image?: string }[];
}

/** The system message is a list of parts too, so that a column of messages has one type. */
function messagesOf({ system, user }: Prompt): Message[] {
  const content = user.map((part) =>
    part.type === "text"
      ? part
      : { type: "image", image: `data:image/png;base64,${Buffer.from(part.png).toString("base64")}` },
  );
  return [
    { role: "system", content: [{ type: "text", text: system }] },
    { role: "user", content },
  ];
}

export const messagesFor = async (study: Study, id: string): Promise<Message[]> =>
  messagesOf(await firstPromptOf(solverFor(study, []), { id, repeat: 0 }));

export const hashOfMessages = (messages: readonly Message[]): string =>
  sha256(
    JSON.stringify(
      messages.map(({ role, content }) => [
        role,
        content.map(({ type, text, image }) => [type, text || image]),
      ]),
    ),
  );
