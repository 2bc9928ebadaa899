// `npm run pictures` takes the manual's pictures again, in docs/images. It needs ffmpeg, and a machine that is not busy.
import { defineConfig } from '@playwright/test';
import { LANGUAGES } from '../../core/present/language';
import shared from '../../playwright.config';
import { chromiumPath } from '../e2e/programs';

export default defineConfig({
  ...shared,
  testDir: '.',
  outputDir: '../../.cache/pictures-results',
  globalSetup: '../e2e/build.ts',
  projects: LANGUAGES.map((locale) => ({
    name: locale,
    use: { locale, actionTimeout: 30_000, launchOptions: { executablePath: chromiumPath() } },
  })),
});
