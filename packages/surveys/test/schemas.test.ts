import { serve } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { RegistryOutage, schemasAt } from "../src/packets/index.ts";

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

it.each([
  [404, false],
  [403, true],
])("takes a registry's %i for an outage: %s", async (status, isOutage) => {
  const registry = await serve(() => ({ status, body: {} }));
  onTestFinished(registry.close);
  const error = await schemasAt(registry.origin)(7).catch((thrown) => thrown);
  expect([error.message, error instanceof RegistryOutage]).toEqual([
    expect.stringContaining(`${status}`),
    isOutage,
  ]);
});
