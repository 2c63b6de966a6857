const loads = new Map<string, Promise<unknown>>();
const receivers = new Map<string, (value: unknown) => void>();

Object.assign(window, { aabReceive: (name: string, value: unknown) => receivers.get(name)?.(value) });

/** Loads one of the generator's data files, once. A page opened from disk may add scripts, but may not fetch. */
export function load<Value>(folder: string, name: string): Promise<Value> {
  const loading =
    loads.get(name) ??
    new Promise((resolve, reject) => {
      receivers.set(name, resolve);
      const onerror = () =>
        reject(new Error(`${folder}/${name}.js is missing. Copy the whole report folder.`));
      document.head.append(
        Object.assign(document.createElement("script"), { src: `${folder}/${name}.js`, onerror }),
      );
    });
  loads.set(name, loading);
  return loading as Promise<Value>;
}
