/** tsdown's settings for a script that runs in a reader's browser. It is a classic script, since a page opened from disk cannot load modules. */
export function browserBundle(name: string) {
  return {
    entry: `client/${name}.tsx`,
    outDir: "dist/client",
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    dts: false,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    outputOptions: {
      entryFileNames: `${name}.js`,
      postBanner: "/*! Includes Preact, © Jason Miller, under the MIT licence. */",
    },
    copy: [`client/${name}.css`],
  };
}
