import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLASS_NAMES } from "./answers.ts";

/**
 * Writes a config and a provider that play `count` made-up models of rising skill, for looking at a full report.
 * They are told the labels, so their scores mean nothing.
 */
export function writeMadeUpModels(
  dir: string,
  dataset: string,
  count: number,
  evidence = "A round residual lies 1.2 arcsec from a galaxy. ",
): void {
  const provider = `
    import { hash } from "node:crypto";
    import { readFileSync } from "node:fs";
    import { answerText } from ${JSON.stringify(new URL("answers.ts", import.meta.url).href)};
    const alerts = readFileSync(${JSON.stringify(join(dataset, "alerts.jsonl"))}, "utf8").trim().split("\\n").map(JSON.parse);
    const labels = new Map(alerts.map(({ oid, label }) => [oid, label]));
    const classes = ${JSON.stringify(CLASS_NAMES)};
    export const createProvider = ({ model, decoding }) => ({
      async complete({ user }) {
        const { text } = user.at(-1);
        const [a, b, c] = hash("sha256", model.id + decoding.reasoning + text, "buffer");
        const size = Number(model.id.replace(/\\D/g, "")) + (decoding.reasoning === "high" ? 1 : 0);
        const isRight = a < 40 + 22 * size;
        const truth = labels.get(/Object ID: (\\S+)/.exec(text)[1]);
        const grade = Math.min(5, 3 + (b % 2) + Number(isRight && c < 30 * size));
        const said = answerText(isRight && truth ? truth : classes[c % 5], { scores: [grade, 4 + (a % 2), 3 + (c % 2)], evidence: ${JSON.stringify(evidence)}.repeat(8) });
        return { text: b < 10 - size ? "I cannot tell." : said, usage: { inputTokens: 3000, outputTokens: 300 * size + b } };
      },
    });`;
  writeFileSync(join(dir, "made-up.mjs"), provider);
  const models = Array.from({ length: count }, (_, index) => ({
    model: `made-up/size-${1 + Math.floor(index / 2)}`,
    reasoning: index % 2 ? "none" : "high",
  }));
  const prices = Object.fromEntries(
    models.map(({ model }, index) => [model, { input: 1 + (index % 5), output: 10 }]),
  );
  writeFileSync(
    join(dir, "aab.config.json"),
    JSON.stringify({ dataset, provider: "./made-up.mjs", models, prices }),
  );
}
