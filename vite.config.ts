import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

// The tests' settings. What is built, and how, is in electron/launcher/targets.js.
export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    // Only a guard against a hang: a busy machine must not fail a test.
    testTimeout: 60_000,
    // The tests share no state, and loading the core anew for each file would take a third of the time.
    isolate: false,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/interop/**'] } },
      {
        extends: true,
        test: {
          name: 'interop',
          include: ['test/interop/**/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
