// Runs inside the page, before the app does, so it stands alone.

/**
 * Takes the wall clock and the engine's line away from the page, and gives both to the test as `harness`. Whatever else
 * takes its own time (the host, the layout's worker, reading a file) is waited for.
 */
export function installHarness() {
  const realFrame = requestAnimationFrame.bind(window);
  const yieldTask = () => scheduler.yield();
  const troubles: string[] = [];

  const [startMs, timers, frames] = [Date.UTC(2030, 0), new Map(), new Map()];
  let [nowMs, lastId] = [0, 0];
  const keep = (kept: Map<number, unknown>, value: unknown) => (kept.set(++lastId, value), lastId);
  Object.assign(window, {
    setTimeout: (run, ms = 0, ...args) => keep(timers, { run: () => run(...args), atMs: nowMs + ms }),
    setInterval: (run, ms) => keep(timers, { run, atMs: nowMs + ms, everyMs: ms }),
    requestAnimationFrame: (run) => keep(frames, run),
    clearTimeout: (id) => timers.delete(id),
    clearInterval: (id) => timers.delete(id),
    cancelAnimationFrame: (id) => frames.delete(id),
  });
  performance.now = () => nowMs;
  Date.now = () => startMs + nowMs;

  const underWay = new Set<Promise<unknown>>();
  function waitFor(target: EventTarget, type: string, isIt: (event) => boolean = () => true) {
    const { promise, resolve } = Promise.withResolvers();
    underWay.add(promise);
    target.addEventListener(type, function hear(event) {
      if (!isIt(event)) return;
      target.removeEventListener(type, hear);
      underWay.delete(promise);
      resolve(undefined);
    });
  }

  const [commands, calls]: string[][] = [[], []];
  let engineLine;
  window.WebSocket = class extends WebSocket {
    constructor(url: string) {
      if (url.includes('/lines/engine')) {
        engineLine = { readyState: WebSocket.OPEN, send: (json) => commands.push(json) };
        return engineLine;
      }
      super(url);
    }

    send(json: string) {
      const { id, name } = JSON.parse(json);
      if (['pull', 'planPush', 'push', 'stress'].includes(name)) return void troubles.push(`held back: ${name}`);
      calls.push(name);
      waitFor(this, 'message', ({ data }) => JSON.parse(data).id === id);
      super.send(json);
    }
  };
  window.Worker = class extends Worker {
    postMessage(message) {
      waitFor(this, 'message', ({ data }) => data.id === message.id);
      super.postMessage(message);
    }
  };
  window.FileReader = class extends FileReader {
    readAsDataURL(blob: Blob) {
      waitFor(this, 'loadend');
      super.readAsDataURL(blob);
    }
  };
  HTMLInputElement.prototype.click = function () {
    if (this.type === 'file') waitFor(this, 'change');
    HTMLElement.prototype.click.call(this);
  };

  /** As a task of its own would: an error is the page's, and promises are kept before the next one. */
  async function asTask(run: () => void) {
    try {
      run();
    } catch (error) {
      reportError(error);
    }
    await yieldTask();
  }

  async function runDue() {
    do {
      await Promise.all(underWay);
      await yieldTask();
      for (const [id, timer] of timers) {
        if (timer.atMs > nowMs) continue;
        if (timer.everyMs) timer.atMs = nowMs + timer.everyMs;
        else timers.delete(id);
        await asTask(timer.run);
      }
    } while (underWay.size > 0);
  }

  async function drawFrame() {
    for (const id of [...frames.keys()]) {
      await asTask(() => frames.get(id)?.(nowMs));
      frames.delete(id);
    }
    // Sizes are observed only in a real one.
    await new Promise(realFrame);
    await runDue();
  }

  window.harness = {
    /** Lets time pass, hands over the engine's updates, and gives what the window has said since. */
    async exchange(updates: string[], elapsedMs: number) {
      nowMs += elapsedMs;
      while (!engineLine) await new Promise(realFrame);
      for (const data of updates) await asTask(() => engineLine.onmessage({ data }));
      await runDue();
      if (commands.length === 0) await drawFrame();
      if (document.querySelector('img[src=x]')) troubles.push('text became markup');
      return {
        commands: commands.splice(0),
        calls: calls.splice(0),
        troubles: troubles.splice(0),
        language: document.documentElement.lang,
        isTyping: document.activeElement.matches('textarea, select, input:not([type=range])'),
        hasLayer: document.querySelector('[role=dialog], [role=menu]') !== null,
      };
    },

    /** The middle of an element that a mouse can reach, once its pane has been scrolled to it. */
    aim(selector: string, draw: number, shunned: { selector: string; names: string[] }) {
      const all = document.querySelectorAll<HTMLElement>(selector);
      for (let tries = 0; tries < Math.min(all.length, 30); tries++) {
        const element = all[(draw + tries) % all.length];
        const name = element.ariaLabel ?? element.textContent.trim();
        if (element.closest(shunned.selector) || shunned.names.some((each) => name.startsWith(each))) continue;
        if (!element.closest('.svelte-flow')) element.scrollIntoView({ block: 'nearest' });
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (!element.contains(document.elementFromPoint(x, y))) continue;
        // Its list would be a window of its own, which opens when it likes.
        const isList = element.matches('select');
        if (isList) element.focus();
        const isField = element.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])');
        return { x, y, width, isField, isList, name: name.replace(/\s+/g, ' ').slice(0, 50) };
      }
      return undefined;
    },
  };
}
