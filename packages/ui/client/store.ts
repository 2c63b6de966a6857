/** Now, but after `previous` even if the clock was put back, since a person's latest word stands. */
export const timeAfter = (previous: number | null) => Math.max(Date.now(), (previous || 0) + 1);

interface Schema<Value> {
  parse(stored: unknown): Value;
}

/**
 * A person's work in this browser. Where storage is forbidden, full or cleared, it lasts as long as the tab.
 * Each value has its own key, and each change starts from what is stored, so no tab undoes another's work.
 */
export class Store<Value> {
  readonly #prefix: string;
  readonly #schema: Schema<Value>;
  readonly #values = new Map<string, Value>();
  readonly #unstored = new Set<string>();
  #isForbidden = false;

  /** A value's key is `prefix` and then its name. */
  constructor(prefix: string, schema: Schema<Value>) {
    this.#prefix = prefix;
    this.#schema = schema;
    try {
      localStorage.setItem("aab", "");
      localStorage.removeItem("aab");
    } catch {
      this.#isForbidden = true;
    }
    this.refresh();
  }

  /** Whether the work will outlast the tab. */
  get isSafe(): boolean {
    return !this.#isForbidden && this.#unstored.size === 0;
  }

  get all(): Value[] {
    return [...this.#values.values()];
  }

  of(name: string): Value | undefined {
    return this.#values.get(name);
  }

  /** Takes in what other tabs have stored: under one key, or under all. */
  refresh(key: string | null = null): void {
    try {
      for (const one of key === null ? Object.keys(localStorage) : [key])
        if (one.startsWith(this.#prefix)) this.#read(one.slice(this.#prefix.length));
    } catch {
      this.#isForbidden = true;
    }
  }

  /** Takes in what other tabs have stored of one value. */
  reread(name: string): void {
    this.refresh(this.#prefix + name);
  }

  change(name: string, next: (old: Value | undefined) => Value): void {
    this.reread(name);
    const value = next(this.of(name));
    this.#values.set(name, value);
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify(value));
      this.#unstored.delete(name);
    } catch {
      this.#unstored.add(name);
    }
  }

  #read(name: string): void {
    const stored = localStorage.getItem(this.#prefix + name);
    if (stored === null || this.#unstored.has(name)) return;
    try {
      this.#values.set(name, this.#schema.parse(JSON.parse(stored)));
    } catch {
      // A damaged value is no value, and must not cost the others.
      this.#values.delete(name);
    }
  }
}
