import { serve } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { schemasAt } from "../src/packets/index.ts";

it.each(["me:SECRET@host", "ftp://me:SECRET@host", "https://me:SE/CRET@host"])(
  "refuses %s without quoting it",
  (location) => expect(() => schemasAt(location)).toThrow(/^Give `schemas` as a folder [^@]*$/),
);

it("keeps a registry's login and path out of a failure", async () => {
  const registry = await serve(() => ({ status: 404, body: {} }));
  onTestFinished(registry.close);
  const schemas = schemasAt(`${registry.origin.replace("//", "//me:SECRET@")}/TOKEN/`);
  await expect(schemas(7)).rejects.toThrow(/give: 127[\d.:]+\/…\/schemas\/ids\/7 answered 404$/);
});
