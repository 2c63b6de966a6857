/** What a host puts around a model's name: an owner, a Bedrock region and maker, a routing tag, a file's type. */
const WRAPPING = [
  /^.*[/\\]/,
  /^([a-z-]+\.)?(anthropic|openai|google|qwen|meta|mistral|amazon|moonshotai)\./,
  /\.gguf$/,
  // A tag with a digit, as in Ollama's qwen3.5:4b, is part of the name, and so is one that changes the model.
  /:(?!thinking|instruct|base|chat|text|vision|mini|small|medium|large)[a-z-]+$/,
  /-(v\d+|\d):\d$|(?<=^claude.*)-v\d$/,
];

/** One name in other words. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=\d)p(?=\d)/g, "."],
  [/[-_.:@]+/g, "-"],
  [/^gpt-35/, "gpt-3-5"],
  [/^claude-(\d(?:-\d)?)-(opus|sonnet|haiku)/, "claude-$2-$1"],
  [/^(claude-[a-z]+-\d)-0(?=-|$)/, "$1"],
  [/^gpt-5-6-sol(?=-\d|$)/, "gpt-5-6"],
  [/^(grok-.*)-reasoning$/, "$1"],
];

/** A date, a revision or a number format, which a host may add to the name that it was asked for. */
const RELEASE =
  /^(-(preview|exp|latest|\d{4}-\d\d-\d\d|\d\d-\d\d(\d\d)?|\d{3,8}|gguf|awq|gptq|int[48]|(b|nv|mx)?fp?(4|8|16|32)|(ud-)?i?q\d(-([01kmsl]|xx?[sl]))*))*$/;

function plainName(id: string): string {
  const bare = WRAPPING.reduce((name, wrapping) => name.replace(wrapping, ""), id.trim().toLowerCase());
  return SPELLINGS.reduce((name, [spelling, plain]) => name.replace(spelling, plain), bare);
}

const isReleaseOf = (model: string, name: string) =>
  name.startsWith(model) && name.length < 200 && RELEASE.test(name.slice(model.length));

/** Whether a served name is the requested model's. A vendor may serve another model under a retired name. */
export function isSameModel(requested: string, served: string): boolean {
  const [asked, got] = [plainName(requested), plainName(served)];
  // Such an alias promises no particular model, but does promise a maker.
  const maker = (name: string) => (/^(chat|codex|gpt)/.test(name) ? "gpt" : /^[a-z]*/.exec(name)?.[0]);
  if (asked.endsWith("-latest") && maker(asked) === maker(got)) return true;
  // Azure may name only the family of a dated model. But a retired preview's successor drops that word.
  return isReleaseOf(asked, got) || (isReleaseOf(got, asked) && !/preview|exp/.test(asked.slice(got.length)));
}

/** Whether a reply that names this model belongs to the run. */
export function isRunsModel(names: readonly (string | undefined)[], served: string | null): boolean {
  return (
    !served || names.some((name) => name !== undefined && (name === served || isSameModel(name, served)))
  );
}
