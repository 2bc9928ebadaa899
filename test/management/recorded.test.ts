import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROFILE_NAMES } from '../../core';
import { play, readSteps } from './play.js';
import { manage } from './setup';

const FOLDER = join(import.meta.dirname, 'recorded');

describe.each(PROFILE_NAMES)('the management API answers as RabbitMQ %s did', (profile) => {
  test.each(readdirSync(FOLDER))('%s', async (file) => {
    const { fetch } = manage({ profile });
    for (const step of readSteps(join(FOLDER, file))) {
      if (step.only && step.only !== profile) continue;
      const answer = await play(fetch, step);
      const recorded = step[profile] ?? step['4.2'];
      // A known difference, which docs/fidelity.md lists, is held too: the mark must go when it does.
      if (step.unlike?.includes(profile)) expect.soft(answer, step.call).not.toEqual(recorded);
      else expect.soft(answer, `${step.as ?? ''} ${step.call} ${JSON.stringify(step.body ?? '')}`).toEqual(recorded);
    }
  });
});
