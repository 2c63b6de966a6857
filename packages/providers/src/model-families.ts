/** The words by which each line of models, and its maker, is known. */
export const MODEL_FAMILIES: readonly (readonly string[])[] = [
  ["gpt", "chatgpt", "openai"],
  ["claude", "anthropic", "opus", "sonnet", "haiku"],
  ["gemini", "gemma", "google", "deepmind"],
  ["qwen", "qwq", "qvq", "alibaba", "tongyi"],
  ["kimi", "moonshot"],
  ["llama", "meta ai"],
  ["mistral", "pixtral", "mixtral", "ministral", "magistral"],
  ["grok", "xai"],
  ["deepseek"],
];

/** A name's runs of letters and of digits, in lower case. */
export const wordsOfName = (name: string): string[] => name.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
