// A date, a revision number or a routing tag, which a server may add to the name it was asked for.
const VERSION_SUFFIX =
  /^([-@_](preview|exp|latest|\d{4}-\d\d-\d\d|\d\d-\d\d|\d{3,8})|:(latest|free|nitro|floor))*$/;

function bare(id: string): string {
  return id.toLowerCase().slice(id.lastIndexOf("/") + 1);
}

/** Vendors keep retired names alive by serving another model under them. */
export function isSameModel(requested: string, served: string): boolean {
  const [asked, got] = [bare(requested), bare(served)];
  // Such an alias promises no particular model.
  if (asked.endsWith("-latest")) return true;
  return (
    (got.startsWith(asked) && VERSION_SUFFIX.test(got.slice(asked.length))) ||
    asked.replace(/:(latest|free|nitro|floor)$/, "") === got
  );
}
