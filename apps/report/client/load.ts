const loads = new Map<string, Promise<unknown>>();
const receivers = new Map<string, (value: unknown) => void>();

Object.assign(window, { aabReceive: (name: string, value: unknown) => receivers.get(name)?.(value) });

/** Loads one of the generator's data files, once it succeeds. A page opened from disk may add scripts, but may not fetch. */
export function load<Value>(name: string): Promise<Value> {
  const loading =
    loads.get(name) ??
    new Promise((resolve, reject) => {
      receivers.set(name, resolve);
      // A file that loads without handing anything over was cut short.
      const fail = () => reject(new Error(`${name}.js is missing or damaged. Copy the whole report folder.`));
      document.head.append(
        Object.assign(document.createElement("script"), { src: `${name}.js`, onerror: fail, onload: fail }),
      );
    });
  loads.set(name, loading);
  loading.catch(() => loads.delete(name));
  return loading as Promise<Value>;
}
