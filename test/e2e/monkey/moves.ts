// A user with no plan. It keeps to the Lab: no lessons, no stress runs, no real clients, no real brokers and no links.
import { itemKeysOf } from '../../../core';
import { LANGUAGES, translator } from '../../../core/present/language';
import { TEXTS, type createDice } from '../../monkey/dice';
import type { Lockstep } from './lockstep';

const inEachLanguage = (key) => LANGUAGES.map((language) => translator(language)(key));
const labelled = (key) => `:is(${inEachLanguage(key).map((label) => `[aria-label="${label}"]`)})`;

const SHUNNED = {
  selector: `a, header [role=group], .pair:has([role=switch]), [data-value^="learn."], [data-command-input]`,
  names: ['app.menu.learn', 'real.title', 'remote.pull.action', 'remote.push.action', 'stress.start'].flatMap(
    inEachLanguage,
  ),
};

const CONTROLS =
  ':is(button, summary, select, textarea, input, [role=menuitem], [role=option]):not(:disabled, [data-disabled])';
const LAYERS = ':is([role=dialog], [role=menu])';
const ITEM = '.svelte-flow__node';
/** In a much larger lab the page would hold only the items that are in sight, and the rest could not be compared. */
const MAX_ITEMS = 30;

const KEYS = {
  add: ['p', 'x', 'q', 'q', 'c', 's', 'u', 'n', 'Control+d', 'Control+v'],
  item: ['l', 'l', 'm', 'F2', 'Delete', 'Delete', 'Control+c', 'Control+x', 'ArrowLeft', 'Tab', 'Escape'],
  undo: ['Control+z', 'Control+z', 'Control+Shift+z'],
  run: ['.', '.', ',', '[', ']', 'Shift+R', 'Shift+Home', 'Shift+End', 'Shift+End', 'Shift+PageUp', 'Shift+PageDown'],
  view: ['1', '1', '1', '1', 'f', 'f', '=', '-', 'Shift+L', 'Shift+M', 'o', 'Control+f', 'Control+a'],
  lens: ['Shift+F', '/', 'Shift+A', 'Shift+A'],
};

/** Each move is one action. It says what it did, or nothing if it found nothing to do. */
export function createMonkey(lockstep: Lockstep, { pick, below }: ReturnType<typeof createDice>) {
  const { mouse, keyboard } = lockstep.page;
  const aim = (selector: string) => lockstep.inPage('aim', selector, below(1e6), SHUNNED);

  async function press(key: string) {
    await keyboard.press(key);
    return `press ${key}`;
  }

  /** Leaves a field first, by a click on the app's name. */
  async function shortcut(key: string) {
    if (lockstep.isTyping) await click('h1');
    return press(key);
  }

  async function click(selector: string, options?: Parameters<typeof mouse.click>[2]) {
    const target = await aim(selector);
    if (target) await mouse.click(target.x, target.y, options);
    return target && `click ${target.name}`;
  }

  async function use(selector: string) {
    const target = await aim(selector);
    if (!target) return undefined;
    if (target.isList) return `${await press(pick(['ArrowDown', 'ArrowUp', 'End', 'Home']))} in ${target.name}`;
    await mouse.click(target.x, target.y, { clickCount: 1 });
    if (!target.isField) return `click ${target.name}`;
    const text = pick(TEXTS);
    await press('Control+a');
    await keyboard.insertText(text);
    // What is left unfinished has to be taken in by whatever comes next.
    if (below(4) > 0) await press('Enter');
    return `type ${text} in ${target.name}`;
  }

  /** Two gestures, of which the first opens what the second needs. */
  async function inTurn(first: () => Promise<string>, second: () => Promise<string>) {
    const opened = await first();
    if (!opened) return undefined;
    await lockstep.settle();
    return `${opened}, ${(await second()) ?? 'nothing'}`;
  }

  const useLayer = () => use(`${LAYERS} ${CONTROLS}`);
  const menu = (button: string) => inTurn(() => click(button), useLayer);

  async function drag(fromSelector: string, toSelector: string) {
    const [from, to] = [await aim(fromSelector), await aim(toSelector)];
    if (!from || !to) return undefined;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x + below(20), to.y, { steps: 2 });
    await mouse.up();
    return `drag ${from.name} to ${to.name}`;
  }

  async function scrub() {
    const bar = await aim(`${labelled('history.scrubber')}:enabled`);
    const share = below(100) / 100;
    if (bar) await mouse.click(bar.x + (share - 0.5) * bar.width, bar.y);
    return bar && `scrub to ${share}`;
  }

  const playOrPause = () => click(`${labelled('timeline.label')} .primary`);

  async function watch() {
    if (!lockstep.engine.playing) await playOrPause();
    await lockstep.settle();
    await lockstep.settle(2000);
    return 'watch';
  }

  const startOver = () =>
    inTurn(
      () => press('Control+o'),
      () => click('[role=dialog] button:last-child'),
    );

  /** How often, and what. */
  const moves: [number, () => Promise<string | undefined>][] = [
    [8, () => shortcut(pick(KEYS.add))],
    [8, () => shortcut(pick(KEYS.item))],
    [7, () => shortcut(pick(KEYS.undo))],
    [7, () => shortcut(pick(KEYS.run))],
    [8, () => shortcut(pick(KEYS.view))],
    [2, () => shortcut(pick(KEYS.lens))],
    [2, () => press('Control+s')],
    [1, () => press('Control+o')],
    [2, playOrPause],
    [4, watch],
    [2, () => click('.side .pattern')],
    [4, scrub],
    [10, () => click(`${ITEM} .name, .edge.label button`)],
    [6, () => drag(pick([`${ITEM} .source`, `${ITEM} .source`, ITEM]), ITEM)],
    [1, () => inTurn(() => click(ITEM, { button: 'right' }), useLayer)],
    [16, () => use(`.inspector ${CONTROLS}`)],
    [4, () => use(`[role=tab], [role=tabpanel] ${CONTROLS}`)],
    [10, () => use(CONTROLS)],
    [
      3,
      () =>
        inTurn(
          () => shortcut('2'),
          () => use(`main section[aria-busy] ${CONTROLS}`),
        ),
    ],
    [1, () => menu('header > .quiet[aria-haspopup]')],
    [1, () => menu(labelled('app.language.label'))],
    [1, () => menu('[aria-haspopup=menu]')],
    [1, () => inTurn(() => press('Control+k'), useLayer)],
  ];
  const weighted = moves.flatMap(([weight, move]) => Array(weight).fill(move));
  const layerMoves = [() => press('Escape'), useLayer, useLayer];

  function act() {
    if (lockstep.hasLayer) return pick(layerMoves)();
    return itemKeysOf(lockstep.engine.live.lab).length > MAX_ITEMS ? startOver() : pick(weighted)();
  }

  return { press, click, act };
}
