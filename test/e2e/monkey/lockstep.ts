import type { Page } from '@playwright/test';
import { commandSchema, createEngine } from '../../../core';
import { installHarness } from './harness';

/** A window that still has something to say after this many answers is going round in circles. */
const MAX_EXCHANGES = 50;

export type Lockstep = Awaited<ReturnType<typeof openInLockstep>>;

/**
 * Opens the window with an engine that runs in the test. Time passes for both only when the test says so, which makes a
 * run repeat, and spares it all waiting.
 */
export async function openInLockstep(page: Page, url: string) {
  const updates: string[] = [];
  const troubles: string[] = [];
  const engine = createEngine({
    lessons: [],
    rests: true,
    emit(update) {
      if (update.reply?.refusal) troubles.push(`a question was refused: ${update.reply.refusal}`);
      updates.push(JSON.stringify(update));
    },
  });
  page.on('pageerror', (error) => troubles.push(error.stack));
  await page.addInitScript(installHarness);
  await page.goto(url);
  // All is laid out and can be hit, but nobody looks, and filling in the pixels is a quarter of the work.
  const setOpacity = (opacity: number) => page.evaluate(`document.documentElement.style.opacity = ${opacity}`);
  await setOpacity(0);

  // Playwright's own `evaluate` costs several times as much.
  const devtools = await page.context().newCDPSession(page);
  async function inPage(name: string, ...args: unknown[]) {
    const expression = `harness.${name}(...${JSON.stringify(args)})`;
    const answer = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
    return answer.result.value;
  }

  const lockstep = {
    page,
    engine,
    troubles,
    inPage,
    /** What the window has sent to the engine, and the names of its calls to the host. Empty them as you read them. */
    commands: [],
    calls: [] as string[],
    language: '',
    hasLayer: false,
    isTyping: false,

    async screenshot(path: string) {
      await setOpacity(1);
      await page.screenshot({ path });
      await setOpacity(0);
    },

    /** Lets window and engine talk until both are silent. An engine that `lags` keeps its answers until the next time. */
    async settle(elapsedMs = 0, { lags = false } = {}) {
      for (let leftMs = elapsedMs; leftMs > 0; leftMs -= 250) engine.tick(Math.min(leftMs, 250));
      for (let count = 0; count < MAX_EXCHANGES; count++) {
        const said = await inPage('exchange', lags ? [] : updates.splice(0), count === 0 ? elapsedMs : 0);
        troubles.push(...said.troubles);
        lockstep.calls.push(...said.calls);
        lockstep.language = said.language;
        lockstep.hasLayer = said.hasLayer;
        lockstep.isTyping = said.isTyping;
        if (said.commands.length === 0) return;
        for (const json of said.commands) {
          const command = commandSchema.parse(JSON.parse(json));
          lockstep.commands.push(command);
          engine.send(command);
        }
      }
      troubles.push(`the window will not rest: ${JSON.stringify(lockstep.commands.at(-1)).slice(0, 200)}`);
    },
  };
  await lockstep.settle();
  return lockstep;
}
