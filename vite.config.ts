import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

// The tests' settings. What is built, and how, is in electron/launcher/targets.js.
export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/interop/**'] } },
      { extends: true, test: { name: 'interop', include: ['test/interop/**/*.test.ts'], fileParallelism: false } },
    ],
  },
});
