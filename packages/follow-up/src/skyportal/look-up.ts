// From the names that a user gives to SkyPortal's own numbers.
import { type SurveyName, someOf } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import * as z from "zod";
import type { SkyPortalClient } from "./client.ts";

const namedSchema = z.object({ id: z.int(), name: z.string() });
type Named = z.infer<typeof namedSchema>;

const groupsSchema = z.object({ user_accessible_groups: z.array(namedSchema) });
const instrumentsSchema = z.array(namedSchema.extend({ filters: z.array(z.string()).nullish() }));

const listOf = (all: readonly Named[]) =>
  someOf(
    all.map(({ id, name }) => `${name} (${id})`),
    20,
  ) || "none";

/** A number is an ID before it is a name. */
function pick<Row extends Named>(kind: string, text: string, all: readonly Row[]): Row {
  const wanted = text.trim();
  const tests = [
    ({ id }: Row) => String(id) === wanted,
    ({ name }: Row) => name === wanted,
    ({ name }: Row) => name.toLowerCase() === wanted.toLowerCase(),
  ];
  const [only, another] = tests.map((test) => all.filter(test)).find((found) => found.length > 0) ?? [];
  if (only && !another) return only;
  const cause = only ? `More than one ${kind} is` : `No ${kind} that this token can use is`;
  throw new Error(
    `${cause} called ${JSON.stringify(wanted)}. Give \`${kind}\` as one of these names or numbers: ${listOf(all)}.`,
  );
}

export async function groupsNamed(client: SkyPortalClient, names: readonly string[]): Promise<Named[]> {
  const { user_accessible_groups: all } = await client.get("/groups", groupsSchema);
  return [...new Set(names.map((name) => pick("group", name, all)))];
}

/** For each survey, the given instrument that has its filters, or else the one with its usual name. Only the `needed` must have one. */
export async function instrumentsFor(
  client: SkyPortalClient,
  surveys: ReadonlySet<SurveyName>,
  needed: ReadonlySet<SurveyName>,
  names: readonly string[],
): Promise<Map<SurveyName, number>> {
  if (surveys.size === 0) return new Map();
  const all = await client.get("/instrument", instrumentsSchema);
  const given = names.map((name) => pick("instrument", name, all));
  return new Map(
    [...surveys].flatMap((survey): [SurveyName, number][] => {
      const { title, bands, instrument } = surveyNamed(survey);
      const filter = instrument.filterPrefix + (bands.includes("r") ? "r" : bands[0]);
      const able = all.filter(({ filters }) => filters?.includes(filter));
      const found =
        given.find((one) => able.includes(one)) ??
        (surveys.size > given.length
          ? able.find(({ name }) => instrument.names.includes(name.toLowerCase()))
          : undefined);
      if (found) return [[survey, found.id]];
      if (!needed.has(survey)) return [];
      throw new Error(
        `${title}'s photometry needs an instrument with the filter ${filter}. Name one with \`instrument\`. The portal has: ${listOf(able)}.`,
      );
    }),
  );
}
