import { appendFileSync } from 'node:fs';
import { growCluster, writeLab } from '../../core';
import { PATTERN_IDS, patternLab } from '../../core/life/patterns';
import { createDice, monkeyPlan } from '../monkey/dice';
import { markupLab } from '../monkey/markup-lab';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { disagreements } from './monkey/agreement';
import { openInLockstep } from './monkey/lockstep';
import { createMonkey } from './monkey/moves';
import { createTally } from './monkey/tally';
import { startWeb } from './programs';

const { seed, actionCount } = monkeyPlan(1, 150);
const MAX_OVERTIME = 500;
const ACTIONS_PER_COMPARISON = 100;
const PAUSES_MS = [50, 50, 100, 100, 250, 250, 500, 1500];

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

test('a monkey breaks nothing, and leaves a canvas that agrees with the broker', async ({
  page,
  home,
  servers,
}, info) => {
  test.setTimeout(150_000 + 1000 * (actionCount + MAX_OVERTIME));
  const dice = createDice(seed);
  const files = PATTERN_IDS.map((id, index) =>
    jsonFile(`${id}.warren.json`, JSON.parse(writeLab(growCluster(patternLab(id), index % 2 ? 3 : 1)))),
  );
  const withMarkup = jsonFile('markup.warren.json', markupLab());
  files.push(withMarkup, withMarkup, withMarkup, jsonFile('no-lab.json', { queues: 1 }));
  const fileDice = createDice(seed);
  page.on('filechooser', (chooser) => chooser.setFiles(fileDice.pick(files)));
  const server = await startWeb(home, [jsonFile('first.warren.json', markupLab())]);
  servers.push(server);
  const lockstep = await openInLockstep(page, server.url);
  const monkey = createMonkey(lockstep, dice);
  const tally = createTally(lockstep);
  const log = (line: string) => appendFileSync(info.outputPath('actions.log'), `${line}\n`);

  async function compare() {
    await lockstep.settle(1000);
    for (let left = 10; lockstep.hasLayer && left > 0; left--) {
      await monkey.press('Escape');
      await lockstep.settle(50);
    }
    for (const key of ['1', 'Shift+A', 'Shift+End']) {
      // A field or a row of tabs would take the key for itself.
      await monkey.click('h1');
      await monkey.press(key);
      await lockstep.settle();
    }
    lockstep.engine.send({ type: 'pause' });
    while (lockstep.engine.playing) await lockstep.settle(250);
    await lockstep.settle(1000);
    lockstep.troubles.push(...(await disagreements(page, lockstep.engine.live.world)));
    lockstep.commands.length = lockstep.calls.length = 0;
  }

  await compare();
  let count = 0;
  // A short run goes on a little, if it must, until it has done one of each kind.
  const isOver = () => count >= actionCount && (tally.missing().length === 0 || count >= actionCount + MAX_OVERTIME);
  while (!isOver()) {
    const done = await monkey.act();
    if (!done) continue;
    log(`${++count} at ${lockstep.engine.live.world.nowMs} ms: ${done}`);
    await lockstep.settle(dice.pick(PAUSES_MS), { lags: dice.below(10) === 0 });
    tally.count(done);
    if (count % ACTIONS_PER_COMPARISON === 0 || isOver()) await compare();
    if (lockstep.troubles.length > 0) await lockstep.screenshot(info.outputPath(`${count}.png`));
    for (const trouble of lockstep.troubles.splice(0)) {
      log(`TROUBLE ${trouble}`);
      expect.soft(trouble, `action ${count}`).toBeUndefined();
    }
  }
  console.log(`Seed ${seed}, ${count} actions:`, JSON.stringify(tally.counts));
  expect(tally.missing()).toEqual([]);
});
