import { ZTF } from "@aab/surveys";
import { expect, it } from "vitest";
import { briefing, fieldDefinitions, promptText } from "../src/index.ts";

const linesOf = (passages) => passages.flatMap((passage) => passage.items ?? passage);

it("briefs people with every line that defines a class, the image or a field for models", () => {
  const { system } = promptText({});
  const told = system
    .slice(system.indexOf("# Task"), system.indexOf("# Your answer"))
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("# "))
    .map((line) => line.replace(/^(-|\d\.) /, ""));
  const { classes, image, fields, grades } = briefing();
  expect(linesOf([...classes, ...image, ...fields])).toEqual(told);
  expect(grades.filter((meaning, grade) => system.includes(`- ${grade}: ${meaning}.`))).toHaveLength(6);
});

it("defines each field in one sentence that needs no other", () => {
  const definitions = fieldDefinitions();
  expect(Object.keys(definitions)).toEqual(ZTF.fields.map(({ name }) => name));
  expect(new Set(Object.values(definitions)).size).toBe(19);
  for (const sentence of Object.values(definitions))
    expect(sentence).not.toMatch(/\. |[^.]$|\b(that (Pan|ref)|both)/i);
  expect(definitions).toMatchObject({
    fid: "The filter; 1 is g, 2 is r and 3 is i.",
    simag1: "The i magnitude of the nearest Pan-STARRS1 source.",
  });
});
