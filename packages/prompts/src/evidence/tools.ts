import {
  type Evidence,
  type JsonSchema,
  messageOf,
  parseJson,
  type ToolCall,
  type ToolResult,
  type ToolSpec,
  type Variant,
  validate,
} from "@aab/core";
import { PANEL_NAMES, renderCloseUp } from "@aab/imaging";
import type { Survey } from "@aab/surveys";
import * as z from "zod";
import { type InformedAlert, lightCurveParts, MOST_CALLS_IN_A_TURN, type Shown } from "./context.ts";
import { plotPoints } from "./light-curve.ts";
import { matchesText } from "./matches.ts";

type Alert = InformedAlert & { evidence: Evidence };

interface Tool {
  description: string;
  arguments: z.ZodType;
  /** Checks the arguments, and gives the work to do. A fault in that work is ours, and not the model's. */
  prepare(given: unknown): (alert: Alert, variant: Variant) => Shown[];
}

function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (given: z.output<z.ZodObject<Shape>>, alert: Alert, variant: Variant) => Shown[],
): Tool {
  const schema = z.strictObject(shape);
  return {
    description,
    arguments: schema,
    prepare(given) {
      const checked = validate(schema, given, "The arguments are wrong");
      return (alert, variant) => run(checked, alert, variant);
    },
  };
}

const text = (words: string): Shown => ({ type: "text", text: words });
const number = (description: string, schema = z.number()) => schema.optional().describe(description);

function toolsFor({ without }: Variant, { bands }: Survey): Map<string, Tool> {
  const tools = new Map<string, Tool>();
  tools.set(
    "light_curve",
    tool(
      "The brightness at the candidate's position over time. With no argument, it gives all that is known.",
      {
        band: z.enum(bands).optional().describe("Only this band."),
        from_days: number("Only from this many days after the alert. Negative is before it."),
        to_days: number("Only up to this many days after the alert."),
      },
      (
        { band, from_days = Number.NEGATIVE_INFINITY, to_days = Number.POSITIVE_INFINITY },
        { evidence },
        variant,
      ) =>
        lightCurveParts(
          // The slack is the table's rounding, so that a bound of 0 takes in the alert itself.
          plotPoints(evidence).filter(
            ({ days, band: its }) =>
              its === (band ?? its) && days >= from_days - 5e-4 && days <= to_days + 5e-4,
          ),
          variant,
        ),
    ),
  );
  tools.set(
    "nearby_sources",
    tool(
      "Catalogued sources near the candidate, with their distances and measurements.",
      { radius_arcsec: number("Only sources within this distance. By default, all.", z.number().positive()) },
      ({ radius_arcsec = Number.POSITIVE_INFINITY }, { evidence }) => [
        text(matchesText(evidence.matches.filter(({ distance }) => (distance ?? 0) <= radius_arcsec))),
      ],
    ),
  );
  if (without === "image") return tools;
  return tools.set(
    "look_at_stamp",
    tool(
      "One panel of the image, enlarged, with its greys spread over only the part in view. The candidate stays at the centre.",
      {
        stamp: z.enum(PANEL_NAMES).describe("Which panel."),
        zoom: number(
          "From 1, the whole panel, to 6, its middle sixth. By default, 2.",
          z.number().min(1).max(6),
        ),
        stretch: z
          .enum(["percentile", "asinh", "zscale"])
          .optional()
          .describe(
            "percentile is linear, and the default; asinh shows a bright core and faint wings together; zscale shows faint structure.",
          ),
      },
      ({ stamp, zoom = 2, stretch = "percentile" }, { pixels }) => {
        if (!pixels) throw new Error("A run with tools needs each alert's pixels.");
        return [
          text(`The ${stamp} panel at zoom ${zoom}, with the ${stretch} stretch.`),
          { type: "image", png: renderCloseUp(pixels(), stamp, zoom, stretch) },
        ];
      },
    ),
  );
}

/** Only the keywords that every API takes. The descriptions state the bounds. */
function parametersOf(schema: z.ZodType): JsonSchema {
  const left = /^(\$schema|additionalProperties|minimum|maximum|exclusiveMinimum)$/;
  return JSON.parse(
    JSON.stringify(z.toJSONSchema(schema), (key, value) => (left.test(key) ? undefined : value)),
  );
}

export function toolSpecs(variant: Variant, survey: Survey): ToolSpec[] {
  return [...toolsFor(variant, survey)].map(([name, { description, arguments: schema }]) => ({
    name,
    description,
    parameters: parametersOf(schema),
  }));
}

/** Models write null for an argument that they leave out, and sometimes nothing at all for none. */
export function argumentsOf(call: ToolCall): unknown {
  const given = call.arguments.trim() === "" ? null : parseJson(call.arguments, "The text of the arguments");
  if (given !== null && (typeof given !== "object" || Array.isArray(given)))
    throw new Error("The arguments must be a JSON object.");
  return Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== null));
}

type Answer = Omit<ToolResult, "parts"> & { parts: Shown[] };
export type ToolBox = (calls: readonly ToolCall[], alert: InformedAlert, turnsLeft: number) => Answer[];

/** Answers a turn's calls from the alert alone. A bad call gets an error that the model can read. */
export function createToolBox(variant: Variant, survey: Survey): ToolBox {
  const tools = toolsFor(variant, survey);

  function workFor(call: ToolCall, place: number): ReturnType<Tool["prepare"]> {
    if (place >= MOST_CALLS_IN_A_TURN)
      throw new Error(`Make at most ${MOST_CALLS_IN_A_TURN} calls in one reply.`);
    const called = tools.get(call.name);
    if (called) return called.prepare(argumentsOf(call));
    const fault =
      call.name === ""
        ? "The call could not be read"
        : `There is no tool ${JSON.stringify(call.name.slice(0, 60))}`;
    throw new Error(`${fault}. The tools are ${[...tools.keys()].join(", ")}.`);
  }

  return (calls, { evidence, ...alert }, turnsLeft) => {
    if (!evidence) throw new Error("A run with tools needs each alert's evidence.");
    const results: Answer[] = [];
    for (const [place, call] of calls.entries()) {
      let work: ReturnType<Tool["prepare"]>;
      try {
        work = workFor(call, place);
      } catch (error) {
        results.push({ call, isError: true, parts: [text(`Error: ${messageOf(error).slice(0, 400)}`)] });
        continue;
      }
      results.push({ call, isError: false, parts: work({ ...alert, evidence }, variant) });
    }
    if (turnsLeft === 1)
      results
        .at(-1)
        ?.parts.push(text("Your next reply is your last. Give the JSON answer, and call no tool."));
    return results;
  };
}
