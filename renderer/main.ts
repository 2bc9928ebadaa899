import { mount } from 'svelte';
import { z } from 'zod';
import { languageOf, translator } from '../core/present/language';
import { HostGoneError } from './host/calls';

// The content security policy forbids the code that zod would generate.
z.config({ jitless: true });

try {
  // Loading these asks the host for the settings and the first lab.
  const [{ default: App }, { startUp }] = await Promise.all([import('./App.svelte'), import('./files/start')]);
  await startUp();
  mount(App, { target: document.body });
} catch (error) {
  if (!(error instanceof HostGoneError)) throw error;
  document.body.textContent = translator(languageOf(navigator.language))('files.noHost');
}
