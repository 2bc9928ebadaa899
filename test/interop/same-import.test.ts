// Importing Warren's export of a file leaves RabbitMQ as importing the file itself does.

import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { beforeAll, describe, expect, test } from 'vitest';
import { playableLessons } from '../../core/course/lesson';
import { rehearse } from '../../core/course/playing/rehearsal';
import { writeSortedDefinitions } from '../../core/export';
import { vhostsOf } from '../../core/lab/lab';
import { SOURCES } from '../course/sources';
import { acceptableFile } from '../export/generated';
import { asSets } from '../export/sets';
import { SAMPLES, fixtureText, opened } from '../formats/files';
import { PUBLIC_FILES, publicFile } from './public-files';
import { freePorts } from './rabbitmq';
import { rabbit } from './shared-rabbitmq';

const REFUSED = 'refused';

let closedPort: number;

beforeAll(async () => {
  closedPort = await freePorts();
  await rabbit.reset();
}, 60_000);

/**
 * The test logs in as guest, so that user stays as it is. Shovels and links are sent to a closed port: there they
 * reach nobody's broker, and declare no queues in a race with the import.
 */
function harmless(file) {
  const sections = ['users', 'permissions', 'topic_permissions'].map((section) => [
    section,
    file[section]?.filter(({ name, user }) => (name ?? user) !== 'guest'),
  ]);
  return JSON.stringify({ ...file, ...Object.fromEntries(sections) }).replace(
    /"amqps?:\/\/[^/"?]*/g,
    `"amqp://me:pw@127.0.0.1:${closedPort}`,
  );
}

/** Making a vhost is most of what an import costs, so `/` is only emptied. */
async function empty(held) {
  const remove = (entries, path) => Promise.all(entries.map((entry) => rabbit.api('DELETE', path(entry))));
  const inRoot = (section) => held[section].filter(({ vhost }) => vhost === '/');
  if (held.bindings.some(({ destination }) => destination.startsWith('amq.'))) return rabbit.reset();
  await remove(inRoot('parameters'), ({ component, name }) => ['parameters', component, '/', name]);
  for (const section of ['policies', 'queues']) await remove(inRoot(section), ({ name }) => [section, '/', name]);
  // One that is auto-delete has gone with its bindings.
  await remove(inRoot('exchanges'), ({ name }) => ['exchanges', '/', name]).catch(() => rabbit.reset());
  const left = await rabbit.exportDefinitions();
  for (const [section, kept] of [['vhosts', '/'], ['users', 'guest'], ['global_parameters']]) {
    const others = left[section].filter(({ name }) => name !== kept);
    await remove(others, ({ name }) => [section.replace('_', '-'), name]);
  }
  await rabbit.api('PUT', ['vhosts', '/'], '{"description": "", "tags": "", "default_queue_type": "classic"}');
}

/** All that RabbitMQ holds after importing it, unless it refuses. */
async function outcomeOf(json: string, vhost?: string) {
  const refusal = await rabbit.importDefinitions(json, vhost).catch((error) => error);
  const held = await rabbit.exportDefinitions();
  await (refusal ? rabbit.reset() : empty(held));
  if (refusal) return REFUSED;
  const hashed = new Set(parse(json).users?.flatMap((user) => ('password' in user ? [] : user.name)));
  return asSets({
    ...held,
    // They name the cluster as it was called a moment ago.
    explanation: undefined,
    original_cluster_name: undefined,
    // Warren gives the empty key to a binding that has none.
    bindings: held.bindings.map((binding) => ({ routing_key: '', ...binding })),
    // A plain password is hashed with a new salt each time.
    users: held.users.map((user) => (hashed.has(user.name) ? user : { ...user, password_hash: undefined })),
  });
}

async function expectSameOutcome(file) {
  const json = harmless(file);
  const { original_vhost_name: name, metadata } = file;
  // An export of a single vhost goes into a vhost that exists.
  if (name) await rabbit.importDefinitions(JSON.stringify({ vhosts: [{ name, metadata }] }));
  const direct = await outcomeOf(json, name);
  expect(await outcomeOf(writeSortedDefinitions(opened(json).lab))).toEqual(direct);
  return direct;
}

test.each(SAMPLES)('the sample %s', async (name) => {
  const outcome = await expectSameOutcome(JSON.parse(fixtureText(`definitions/${name}`)));
  expect(outcome === REFUSED).toBe(name.startsWith('mirrored'));
});

test.for(PUBLIC_FILES)("another project's %s", async (name) => {
  await expectSameOutcome(parse(new TextDecoder().decode(publicFile(name))));
});

test.each(fc.sample(acceptableFile, { seed: 1, numRuns: 8 }))('generated lab %#', async (file) => {
  expect(await expectSameOutcome(file)).not.toBe(REFUSED);
});

describe('the solutions and the last lab of the lesson', () => {
  /** 4.2 has no mirroring, and this broker lacks the plugin for delayed messages. */
  const isBeyondBroker = ({ policies, exchanges }) =>
    policies.some(({ definition }) => Object.keys(definition).some((key) => key.startsWith('ha-'))) ||
    exchanges.some(({ type }) => type === 'x-delayed-message');

  test.for(playableLessons(SOURCES))('$id', async ({ plan }) => {
    const scenes = [...rehearse(plan)].filter(({ step }, index) => step.goal || index === plan.steps.length - 1);
    const files = scenes.map(({ endingLab: lab }) => {
      const listed = (name) => lab.definitions.vhosts.find((vhost) => vhost.name === name) ?? { name };
      return JSON.stringify({ ...lab.definitions, vhosts: vhostsOf(lab).map(listed) });
    });
    for (const file of Array.from(new Set(files), (text) => JSON.parse(text))) {
      const outcome = await expectSameOutcome(file);
      expect(outcome === REFUSED).toBe(isBeyondBroker(file));
      if (outcome !== REFUSED) expect(outcome.queues.size).toBe(file.queues.length);
    }
  });
});
