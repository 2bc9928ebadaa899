import { describe, expect, test } from 'vitest';
import { isExcluded } from './exclusions';
import { expectEveryCopyAccountedFor } from './in-process/copy-invariant';
import { Player } from './in-process/player';
import { readScenarioFiles } from './real/lib/files.mjs';

const { WARREN_SCENARIOS } = process.env;
const folders = WARREN_SCENARIOS
  ? [WARREN_SCENARIOS]
  : ['scenarios', 'edge-cases'].map((name) => `${import.meta.dirname}/${name}`);

const scenarios = folders
  .flatMap((folder) => readScenarioFiles(folder))
  .flatMap((file) => file.scenarios)
  .filter(({ id }) => !isExcluded(id));

describe('Warren does what RabbitMQ 4.2.5 was recorded doing', () => {
  for (const { id, title, steps, wireTypes } of scenarios) {
    test(`${id}: ${title}`, () => {
      const player = new Player({ wireTypes });
      for (const [index, { expect: expected = {}, 'expect@3.13': _older, ...step }] of steps.entries()) {
        expect(player.play(step), `step ${index + 1} ${JSON.stringify(step)}`).toEqual(expected);
      }
      expectEveryCopyAccountedFor(player.world);
    });
  }
});
