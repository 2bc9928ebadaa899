import { fieldOf, integerOf } from '../../amqp/table';
import { growCluster, growTo } from '../../edits/nodes';
import { NODE_NAMES, USUAL_MEMBERS } from '../../lab/cluster';
import { outageDemo } from '../demos';
import { keyOfQueue, nodeCountOf } from '../design';
import { setArguments } from '../fixes';
import type { Rule } from '../rule';

const GROUP_SIZE = 'x-quorum-initial-group-size';

export const quorumSize: Rule<'single-member' | 'even-members', 'odd-members'> = {
  severity: 'risk',
  lesson: 'majority-loss',
  title: { en: 'An even or single-member quorum', 'zh-CN': '成员数为偶数或只有一个的仲裁队列' },
  consequence: {
    en: 'A quorum queue needs more than half of its members. An even number outlives no more losses than one fewer.',
    'zh-CN': '仲裁队列需要过半数成员在线。偶数个成员能承受的故障，并不比少一个成员时更多。',
  },
  cases: {
    'single-member': {
      en: '{{queue}} has one member, and stops with its node',
      'zh-CN': '{{queue}} 只有一个成员，节点一停它就停',
    },
    'even-members': {
      en: '{{queue}} has {{members}} members, and stops with the loss of {{fatal}}',
      'zh-CN': '{{queue}} 有 {{members}} 个成员，失去 {{fatal}} 个就会停止工作',
    },
  },
  fixes: { 'odd-members': { en: 'Give it {{limit}} members', 'zh-CN': '改为 {{limit}} 个成员' } },

  *find(design) {
    const { lab, queues, vhost } = design;
    if (lab.separateVhosts.some((each) => each.vhost === vhost.name)) return;
    // Definitions do not say how many nodes they are for.
    const isBare = lab.clients.length === 0 && lab.nodes.length === 1;
    const room = isBare ? NODE_NAMES.length : nodeCountOf(design);
    for (const queue of queues.filter(({ type }) => type === 'quorum')) {
      const count = Math.min(integerOf(fieldOf(queue.arguments, GROUP_SIZE)) ?? USUAL_MEMBERS, room);
      if (count > 1 && count % 2 === 1) continue;
      const [odd, fatal] = [Math.max(count + 1, USUAL_MEMBERS), Math.ceil(count / 2)];
      yield {
        case: count === 1 ? 'single-member' : 'even-members',
        subject: keyOfQueue(queue),
        values: { queue: queue.name, members: count, fatal, limit: odd },
        fix: {
          name: 'odd-members',
          apply(draft) {
            if (!isBare) growTo(draft, odd);
            setArguments(draft, queue, { [GROUP_SIZE]: odd });
          },
        },
        demo: (given) => outageDemo(isBare ? growCluster(given, odd) : given, vhost.name, queue.name, fatal),
      };
    }
  },
};
