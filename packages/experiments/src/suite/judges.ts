import { isBaseline } from "@aab/providers";
import {
  type Config,
  DECODING_OPTIONS,
  keysOf,
  PACE_OPTIONS,
  PLACE_OPTIONS,
  REPAIR_OPTIONS,
} from "../options.ts";
import {
  apiOf,
  defined,
  entriesCalled,
  entriesOf,
  hasPlace,
  isBuiltIn,
  type Overrides,
  prefixOf,
  refuseStrayKeys,
  type StudySettings,
} from "./entries.ts";

export type JudgeSettings = StudySettings & { without?: "image" | undefined };

const HOW = [...keysOf(PACE_OPTIONS, REPAIR_OPTIONS), "structured"] as const;
const WHERE = [...keysOf(PLACE_OPTIONS), "keylessIfLocal"] as const;
const SERVING = ["name", "modelId", "server", "provider"] as const;

const picked = <Key extends keyof StudySettings>(
  entry: Partial<Pick<StudySettings, Key>>,
  keys: readonly Key[],
) => defined(Object.fromEntries(keys.map((key) => [key, entry[key]]))) as Pick<StudySettings, Key>;

/** Each model with its own settings and the shared ones, under no condition. */
function modelsOf(config: Config, overrides: Overrides): StudySettings[] {
  const models = config.models?.map((own) => (typeof own === "string" ? own : { ...own, conditions: [{}] }));
  return entriesOf({ ...config, models, conditions: [{}] }, overrides);
}

/** The suite's model that a judge is, by its name or else its spec. */
function twinOf(spec: string, models: readonly StudySettings[]): StudySettings | undefined {
  const [twin, ...others] = entriesCalled(spec, models);
  const placeOf = (entry: StudySettings) => JSON.stringify(picked(entry, [...WHERE, ...SERVING]));
  if (twin && others.some((other) => placeOf(other) !== placeOf(twin)))
    throw new Error(
      `The judge ${spec} could be any of ${others.length + 1} models of the suite. Give one entry's "name" as the judge.`,
    );
  return twin;
}

/**
 * A suite's judges. One that is a model of the suite is asked where and as that model is. Any other takes an
 * address or a key only from overrides, and only beside models of its own API.
 */
export function judgesOf(config: Config, overrides: Overrides): JudgeSettings[] {
  const given = [overrides.judge ?? config.judge ?? []].flat();
  if (given.length === 0) return [];
  const running = modelsOf(config, overrides).filter((entry) => !isBaseline(entry));
  // A config's entry also lends its address when `models` leaves it out of this command.
  const listed = (config.models ?? []).flatMap((own) => modelsOf({ ...config, models: [own] }, {}));
  const configured = [config.judge ?? []].flat().filter((own) => typeof own !== "string");
  const shared = { ...defined(config), ...defined(overrides) } as Partial<StudySettings>;

  const judges = given.map((one): JudgeSettings => {
    const own = typeof one === "string" ? (entriesCalled(one, configured)[0] ?? { model: one }) : one;
    const twin = hasPlace(own) ? undefined : (twinOf(own.model, running) ?? twinOf(own.model, listed));
    if (twin) {
      const inherited = picked(twin, [...HOW, ...keysOf(DECODING_OPTIONS), ...WHERE, ...SERVING]);
      return {
        ...inherited,
        ...picked(overrides, HOW),
        ...defined(own),
        model: twin.model,
      };
    }
    const takesProvider =
      !isBuiltIn(own.model) || running.some(({ model }) => prefixOf(model) === prefixOf(own.model));
    const judge = {
      ...picked(shared, takesProvider ? [...HOW, "provider"] : HOW),
      keylessIfLocal: true,
      ...defined(own),
    };
    // An overriding key may be meant for the address in a model's own entry.
    const isAlike = (entry: StudySettings) =>
      apiOf(entry) === apiOf(judge) && entry.baseUrl === overrides.baseUrl;
    const goesAlong =
      !hasPlace(own) && own.keyVariable === undefined && running.length > 0 && running.every(isAlike);
    const place = goesAlong ? picked(overrides, WHERE) : {};
    return { ...place, ...judge, keylessIfLocal: !("keyVariable" in place) };
  });
  refuseStrayKeys([...running, ...judges], {});
  const lost = judges.find(
    (judge) =>
      apiOf(judge) === "compatible" &&
      !judge.baseUrl &&
      !judge.provider &&
      !running.some(({ model }) => model === judge.model),
  );
  if (lost)
    throw new Error(
      `The judge ${lost.model} needs its server's address. In the config, give "judge" as an object with "model" and "baseUrl".`,
    );
  return judges;
}
