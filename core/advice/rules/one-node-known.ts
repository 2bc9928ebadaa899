import { findClient } from '../../edits/find';
import { clientKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { type Demo, at, ofType, staged } from '../demo';
import { nodeCountOf } from '../design';
import { clientFix } from '../fixes';
import type { Rule } from '../rule';

const KILL_MS = 2000;

/** It runs with nothing to publish or read, so that only its connection is in question. */
function losesItsNode(lab: Lab, name: string, node: string): Demo {
  const client = findClient(lab, name);
  const idle =
    client?.kind === 'consumer' ? { ...client, queues: [], subscriptions: [] } : client && { ...client, targets: [] };
  return {
    lab: staged(lab, ...(idle ? [{ ...idle, redeclare: false }] : [])),
    journal: at(KILL_MS, { type: 'node', node, action: 'kill' }),
    forMs: 20_000,
    find(events) {
      const last = ofType(events, 'client').at(-1);
      return last?.change === 'disconnected' ? last : undefined;
    },
  };
}

export const oneNodeKnown: Rule<'one-node-known', 'list-nodes'> = {
  severity: 'risk',
  lesson: 'cluster-failover',
  title: { en: 'A client that knows one node', 'zh-CN': '只知道一个节点的客户端' },
  consequence: {
    en: 'While that node is away it is cut off, though the rest of the cluster works.',
    'zh-CN': '该节点不可用时它就连不上，即使集群的其余部分正常。',
  },
  cases: { 'one-node-known': { en: '{{client}} connects to {{node}} alone', 'zh-CN': '{{client}} 只连接 {{node}}' } },
  fixes: { 'list-nodes': { en: 'List every node', 'zh-CN': '列出所有节点' } },

  *find(design) {
    if (nodeCountOf(design) === 1) return;
    const all = design.lab.nodes.map(({ name }) => name).sort();
    for (const client of design.clients) {
      const [node = all[0] ?? '', ...others] = client.nodes;
      if (others.length > 0 || !all.includes(node)) continue;
      yield {
        case: 'one-node-known',
        subject: clientKey(client.name),
        values: { client: client.name, node },
        fix: clientFix('list-nodes', client, { nodes: [...new Set([node, ...all])], reconnect: true }),
        demo: (lab) => losesItsNode(lab, client.name, node),
      };
    }
  },
};
