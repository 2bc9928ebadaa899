import { describe, expect, test } from 'vitest';
import { nodeViews, placementViews } from '../../core/control/cluster-views';
import { clientViews } from '../../core/engine/items';
import { NODE_NAMES } from '../../core/lab/cluster';
import { clientKey, queueKey } from '../../core/lab/keys';
import { splitName, wordProgress } from '../../core/present/cluster/faces';
import { waitingNodes } from '../../core/present/cluster/members';
import { troubleOf } from '../../core/present/graph/faces';
import { translator } from '../../core/present/language';
import { consumer, producer, queue, start } from '../run/labs';

const t = translator('en');
const [N1, N2, N3, N4] = NODE_NAMES;
const named = (...names) => names.map((name) => ({ name }));

function cluster(options) {
  const lab = start({ paceMs: 400, nodes: named(N1, N2, N3), queues: [queue('q')], ...options });
  const { world } = lab.run;
  /** What the consumer's card says over this time, without repeats. */
  function troubles(forMs) {
    const seen = new Set();
    for (let ms = 0; ms < forMs; ms += 50) {
      lab.wait(50);
      seen.add(troubleOf(t, clientViews(world).get(clientKey('c'))));
    }
    return [...seen];
  }
  return { ...lab, world, troubles, strike: (node, action) => lab.input({ type: 'node', node, action }) };
}

describe('a client’s card', () => {
  test.each(['classic', 'quorum', 'stream'])('shows no trouble on a sound start with a %s queue', (type) => {
    for (const paceMs of [0, 400, 2000]) {
      const queues = [queue('q', { 'x-queue-type': type })];
      const lab = cluster({ paceMs, queues, clients: [consumer({ nodes: [N3], prefetch: 1 })] });
      expect(lab.troubles(20_000)).toEqual([undefined]);
    }
  });

  test('says that it is connecting to a frozen node', () => {
    const lab = cluster({ clients: [consumer({ nodes: [N2] })] });
    lab.wait(100);
    lab.strike(N2, 'freeze');
    expect(lab.troubles(80_000)).toEqual([undefined, 'knows only node2', 'connecting…']);
  });

  test('says that it gets no answer from a queue whose node is down', () => {
    const lab = cluster({ clients: [consumer({ nodes: [N2], resubscribe: true })] });
    lab.wait(3000);
    lab.strike(N1, 'kill');
    expect(lab.troubles(10_000)).toEqual([undefined, 'no answer yet']);
  });

  test.each(['stop', 'kill'])('names its only node after a %s, while another runs', (action) => {
    const lab = cluster({ clients: [consumer()] });
    lab.wait(100);
    lab.strike(N1, action);
    expect(lab.troubles(1900)).toEqual(['knows only node1']);
    lab.strike(N2, 'kill');
    lab.strike(N3, 'kill');
    expect(lab.troubles(1000)).not.toContain('knows only node1');
  });
});

test.each([
  [{ profile: '4.2' }, true, 'kill', '3 on its disk'],
  [{ profile: '3.13' }, true, 'kill', '3 on its disk'],
  [{}, false, 'stop', 'none on its disk'],
  [{}, true, 'wipe', 'none on its disk'],
])('a classic queue that is down counts its disk: %o, persistent %s, %s', (options, persistent, action, text) => {
  const clients = [producer({ shape: 'count', count: 3, persistent })];
  const lab = cluster({ ...options, clients });
  lab.wait(10_000);
  lab.strike(N1, action);
  expect(wordProgress(t, placementViews(lab.world).get(queueKey('/', 'q')).replicas[0])).toBe(text);
});

test('nodes wait to join or leave where the lab and the cluster differ', () => {
  expect(waitingNodes(named(N1, N2, N4), nodeViews(cluster().world))).toEqual({ join: [N4], leave: [N3] });
});

test('a long name keeps its tail, in whole letters', () => {
  expect(['tasks', 'payments.retry.30s', 'payments.🇨🇳.retr'].map(splitName)).toEqual([
    ['tasks', ''],
    ['payments.ret', 'ry.30s'],
    ['payments.', '🇨🇳.retr'],
  ]);
});
