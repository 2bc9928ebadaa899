// Records what three real nodes answer to every probe: record.mjs PREFIX DIR BASE_PORT [SITUATION…]
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ClientConnection } from '../../conformance/real/lib/client.mjs';
import {
  LISTEN_SECONDS,
  LOOK,
  PROBES,
  RETURN_SECONDS,
  SETTLE_SECONDS,
  SITUATIONS,
  STEP_SECONDS,
  describeFrame,
  describeLate,
  describeLook,
  setUp,
} from './probes.mjs';

const [prefix, dir, basePort, ...only] = process.argv.slice(2);
const TABLE = new URL('../nodes-down.json', import.meta.url);
const SCRIPT = new URL('nodes.sh', import.meta.url).pathname;
const AT_ONCE = 3;

/** Gives the names `q`, `x`, `y` and `new` a suffix, as all probes share one vhost. */
const renamed = (step, suffix) => JSON.parse(JSON.stringify(step).replace(/"(q|x|y|new)"/g, `"$1${suffix}"`));

async function connect(node, hear) {
  const connection = new ClientConnection(hear);
  const port = Number(basePort) + node;
  await connection.open({ host: '127.0.0.1', port, vhost: '/', user: 'guest', password: 'guest' });
  return connection.openChannel(hear);
}

async function prepare(probe, suffix) {
  const perform = (channel, step) =>
    channel.call(step.is, { properties: { deliveryMode: 2 }, ...renamed(step, suffix) });
  const maker = await connect(probe.via, () => {});
  for (const step of setUp(probe)) {
    await perform(maker, step);
    // A stream delivers a whole chunk at a time, so each message must have its own.
    while (maker.isOpen && maker.unconfirmed.size > 0) await sleep(50);
  }
  if (!maker.isOpen) throw new Error(`Could not set up ${probe.id}`);
  await maker.connection.close();

  const frames = [];
  const hear = (frame) => frames.push({ frame, atMs: Date.now() });
  const channel = await connect(1, hear);
  for (const step of probe.before) await perform(channel, step);
  return { probe, suffix, frames, hear, channel };
}

async function prepareAll() {
  const waiting = [...PROBES.entries()];
  const prepared = [];
  async function work() {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      prepared[next[0]] = await prepare(next[1], `-probe${next[0]}`);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return prepared;
}

/** Takes what the probe has heard since the last time. */
const takeHeard = ({ probe, frames, suffix }, describe) =>
  frames.splice(0).map(({ frame, atMs }) =>
    describe(frame, atMs, probe)
      .replaceAll(suffix, '')
      .replace(/rabbit(\d)@localhost/g, 'rabbit@node$1'),
  );

function attempt({ probe: { step }, suffix, hear, channel }) {
  if (!channel.isOpen) return;
  if (step.is === 'connection.close') channel.wire.close(() => hear({ is: 'connection.close-ok' }));
  else if (step.is === 'channel.open') channel.connection.openChannel(hear).then(() => hear({ is: 'channel.open-ok' }));
  else channel.send(step.is, renamed(step, suffix));
}

async function record(nodes, { action, nodes: victims }) {
  const prepared = await prepareAll();
  await sleep(SETTLE_SECONDS * 1000);
  for (const { frames } of prepared) frames.length = 0;
  if (action === 'kill') await Promise.all(victims.map((node) => nodes('kill', node)));
  else for (const node of victims) await nodes('ctl', node, 'stop_app');
  await sleep(SETTLE_SECONDS * 1000);

  const heard = Object.fromEntries(PROBES.map(({ id }) => [id, []]));
  const note = (describe) => prepared.forEach((each) => heard[each.probe.id].push(...takeHeard(each, describe)));
  const sentAtMs = Date.now();
  prepared.forEach(attempt);
  await sleep(LISTEN_SECONDS * 1000);
  note((frame, atMs) => describeFrame(frame, atMs - sentAtMs));

  await Promise.all(victims.map((node) => (action === 'kill' ? nodes('boot', node) : nodes('ctl', node, 'start_app'))));
  await sleep(RETURN_SECONDS * 1000);
  note(describeLate);

  for (const { hear, suffix } of prepared) (await connect(1, hear)).send(LOOK.is, renamed(LOOK, suffix));
  await sleep(STEP_SECONDS * 1000);
  note((frame, _atMs, probe) => describeLook(frame, probe));
  return heard;
}

for (const name of only.length > 0 ? only : Object.keys(SITUATIONS)) {
  // A cluster of its own, as some probes leave queues that can be neither used nor deleted.
  const home = mkdtempSync(join(dir, 'cluster-'));
  const nodes = (...words) => promisify(execFile)('bash', [SCRIPT, prefix, home, basePort, ...words.map(String)]);
  try {
    await nodes('boot', 1);
    await Promise.all([2, 3].map((node) => nodes('boot', node)));
    for (const node of [2, 3]) await nodes('ctl', node, 'join_cluster', 'rabbit1@localhost');
    const heard = await record(nodes, SITUATIONS[name]);
    writeFileSync(TABLE, `${JSON.stringify({ ...JSON.parse(readFileSync(TABLE, 'utf8')), [name]: heard }, null, 2)}\n`);
    console.error(`Recorded: ${name}`);
  } finally {
    await nodes('end');
  }
}
