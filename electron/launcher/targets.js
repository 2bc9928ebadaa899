/** @typedef {'cli' | 'desktop' | 'preload' | 'renderer'} TargetName */

/**
 * @typedef {object} Target One folder of `dist/`.
 * @property {string[]} sources The folders that it is made from.
 * @property {() => Promise<import('vite').InlineConfig>} config
 */

/** Loading a file of the core changes nothing outside it, so each program gets only the files that it uses. */
const treeshake = { moduleSideEffects: [{ test: /[\\/]core[\\/].*\.ts$/, sideEffects: false }] };

/**
 * @param {Record<string, string>} input
 * @param {'es' | 'cjs'} format
 * @returns {Target}
 */
function nodeTarget(input, format = 'es') {
  const extension = format === 'es' ? 'js' : 'cjs';
  const output = {
    format,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `[name]-[hash].${extension}`,
    // V8 folds a `const` into the code that uses it, and a `var` it must read each time.
    topLevelVar: false,
    // Less to read at each start. Names and lines are kept, for stack traces.
    comments: false,
  };
  // `open` runs a script that lies beside it, so it has to stay in its package.
  const ssr = { noExternal: /** @type {const} */ (true), external: ['electron', 'open'] };
  return {
    sources: ['core', 'electron'],
    config: () =>
      Promise.resolve({
        ssr,
        build: { ssr: true, target: 'node20', rolldownOptions: { input, output, treeshake } },
      }),
  };
}

const CATALOGUE = { 'keep-catalogue': 'electron/host/keep-catalogue.ts' };

/** @type {Record<TargetName, Target>} */
export const TARGETS = {
  cli: nodeTarget({
    main: 'electron/cli/main.ts',
    engine: 'electron/web/engine-process.ts',
    stress: 'electron/host/stress/worker.ts',
    ...CATALOGUE,
  }),
  desktop: nodeTarget({ main: 'electron/main/main.ts', engine: 'electron/main/engine-process.ts', ...CATALOGUE }),
  // A sandboxed preload is one CommonJS file.
  preload: nodeTarget({ preload: 'electron/preload/preload.ts' }, 'cjs'),
  renderer: {
    sources: ['core', 'renderer'],
    async config() {
      const { svelte } = await import('@sveltejs/vite-plugin-svelte');
      return {
        plugins: [svelte({ configFile: false })],
        worker: { format: 'es' },
        // Inlined fonts would be `data:` URLs, which the content security policy refuses.
        build: { assetsInlineLimit: 0, rolldownOptions: { input: 'renderer/index.html', treeshake } },
      };
    },
  },
};
