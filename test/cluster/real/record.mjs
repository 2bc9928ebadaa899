// Records what three real nodes answer to every probe: record.mjs PREFIX DIR BASE_PORT [SITUATION…]
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ClientConnection } from '../../conformance/real/lib/client.mjs';
import { LISTEN_SECONDS, PROBES, SITUATIONS, describeFrame, setUp } from './probes.mjs';

const [prefix, dir, basePort, ...only] = process.argv.slice(2);
const TABLE = new URL('../nodes-down.json', import.meta.url);
const SCRIPT = new URL('nodes.sh', import.meta.url).pathname;
const AT_ONCE = 6;
const SETTLE_MS = 8000;

const nodes = (...words) => promisify(execFile)('bash', [SCRIPT, prefix, dir, basePort, ...words.map(String)]);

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
  for (const step of setUp(probe)) await perform(maker, step);
  while (maker.isOpen && maker.unconfirmed.size > 0) await sleep(50);
  if (!maker.isOpen) throw new Error(`Could not set up ${probe.id}`);
  await maker.connection.close();

  const frames = [];
  const channel = await connect(1, (frame) => frames.push({ frame, atMs: Date.now() }));
  for (const step of probe.before) await perform(channel, step);
  return { probe, suffix, frames, channel };
}

async function prepareAll(stamp) {
  const waiting = [...PROBES.entries()];
  const prepared = [];
  async function work() {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      prepared[next[0]] = await prepare(next[1], `-${stamp}-${next[0]}`);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return prepared;
}

function describe({ frames, suffix }, sentAtMs) {
  return frames.map(({ frame, atMs }) =>
    describeFrame(frame, Math.max(atMs - sentAtMs, 0))
      .replaceAll(suffix, '')
      .replace(/rabbit(\d)@localhost/g, 'rabbit@node$1'),
  );
}

async function record({ action, nodes: victims }) {
  const prepared = await prepareAll(Date.now().toString(36));
  await sleep(SETTLE_MS);
  for (const { frames } of prepared) frames.length = 0;
  if (action === 'kill') await Promise.all(victims.map((node) => nodes('kill', node)));
  else for (const node of victims) await nodes('ctl', node, 'stop_app');
  await sleep(SETTLE_MS);

  const sentAtMs = Date.now();
  for (const { probe, suffix, channel } of prepared)
    if (channel.isOpen) channel.send(probe.step.is, renamed(probe.step, suffix));
  await sleep(LISTEN_SECONDS * 1000);
  const heard = Object.fromEntries(prepared.map((each) => [each.probe.id, describe(each, sentAtMs)]));
  for (const { channel } of prepared) channel.connection.drop();
  return heard;
}

async function revive({ action, nodes: victims }) {
  await Promise.all(victims.map((node) => (action === 'kill' ? nodes('boot', node) : nodes('ctl', node, 'start_app'))));
  // A fresh vhost, so that the next situation does not carry these queues.
  await nodes('ctl', 1, 'delete_vhost', '/');
  await nodes('ctl', 1, 'add_vhost', '/');
  await nodes('ctl', 1, 'set_permissions', 'guest', '.*', '.*', '.*');
}

try {
  await nodes('boot', 1);
  await Promise.all([2, 3].map((node) => nodes('boot', node)));
  for (const node of [2, 3]) await nodes('ctl', node, 'join_cluster', 'rabbit1@localhost');
  let last;
  for (const name of only.length > 0 ? only : Object.keys(SITUATIONS)) {
    if (last) await revive(last);
    last = SITUATIONS[name];
    const heard = await record(last);
    writeFileSync(TABLE, `${JSON.stringify({ ...JSON.parse(readFileSync(TABLE, 'utf8')), [name]: heard }, null, 2)}\n`);
    console.error(`Recorded: ${name}`);
  }
} finally {
  await nodes('end');
}
