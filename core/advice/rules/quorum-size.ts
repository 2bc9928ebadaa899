import { fieldOf, integerOf } from '../../amqp/table';
import type { Queue } from '../../broker/queues/queue';
import { growCluster, growTo } from '../../edits/nodes';
import { NODE_NAMES, USUAL_MEMBERS } from '../../lab/cluster';
import { outageDemo } from '../demos';
import { keyOfQueue, nodeCountOf } from '../design';
import { setArguments } from '../fixes';
import type { Rule } from '../rule';

const GROUP_SIZE = 'x-quorum-initial-group-size';

const wantedBy = (queue: Queue): number => integerOf(fieldOf(queue.arguments, GROUP_SIZE)) ?? USUAL_MEMBERS;
const isSound = (members: number): boolean => members > 1 && members % 2 === 1;
const soundAbove = (members: number): number => Math.max(members + 1, USUAL_MEMBERS);

export const quorumSize: Rule<'few-nodes' | 'single-member' | 'even-members', 'more-nodes' | 'odd-members'> = {
  severity: 'risk',
  lesson: 'majority-loss',
  title: { en: 'An even or single-member quorum', 'zh-CN': '成员数为偶数或只有一个的仲裁队列' },
  consequence: {
    en: 'A quorum queue needs more than half of its members. An even number outlives no more losses than one fewer.',
    'zh-CN': '仲裁队列需要过半数成员在线。偶数个成员能承受的故障，并不比少一个成员时更多。',
  },
  cases: {
    'few-nodes': {
      en: 'The lab has too few nodes: quorum queues such as {{queue}} get {{members}} of {{size}} members. Add nodes, and then press Restart',
      'zh-CN':
        '实验的节点太少：{{queue}} 等仲裁队列需要 {{size}} 个成员，却只有 {{members}} 个。请添加节点，再重新开始运行',
    },
    'single-member': {
      en: '{{queue}} has one member, and stops with its node',
      'zh-CN': '{{queue}} 只有一个成员，节点一停它就停',
    },
    'even-members': {
      en: '{{queue}} has {{members}} members, and stops with the loss of {{fatal}}',
      'zh-CN': '{{queue}} 有 {{members}} 个成员，失去 {{fatal}} 个就会停止工作',
    },
  },
  fixes: {
    'more-nodes': { en: 'Use {{limit}} nodes', 'zh-CN': '改为 {{limit}} 个节点' },
    'odd-members': { en: 'Give it {{limit}} members', 'zh-CN': '改为 {{limit}} 个成员' },
  },

  *find(design) {
    const { lab, queues, vhost } = design;
    if (lab.separateVhosts.some((each) => each.vhost === vhost.name)) return;
    // Definitions do not say how many nodes they are for.
    const isBare = lab.clients.length === 0 && lab.nodes.length === 1;
    const room = isBare ? NODE_NAMES.length : nodeCountOf(design);
    const quorums = queues.filter(({ type }) => type === 'quorum');
    const membersOf = (queue: Queue): number => Math.min(wantedBy(queue), room);
    const weak = quorums.filter((queue) => !isSound(membersOf(queue)));

    // These are declared well. A further argument would only make the broker refuse the programs that declare them.
    const cramped = weak.find((queue) => isSound(wantedBy(queue)));
    if (cramped) {
      const [odd, fatal] = [soundAbove(room), Math.ceil(room / 2)];
      yield {
        case: 'few-nodes',
        subject: keyOfQueue(cramped),
        values: { queue: cramped.name, members: room, size: wantedBy(cramped), fatal, limit: odd },
        fix: { name: 'more-nodes', apply: (draft) => growTo(draft, odd) },
        demo: (given) => outageDemo(given, vhost.name, cramped.name, fatal),
      };
    }

    for (const queue of weak.filter((each) => !isSound(wantedBy(each)))) {
      const count = membersOf(queue);
      const [odd, fatal] = [soundAbove(count), Math.ceil(count / 2)];
      yield {
        case: count === 1 ? 'single-member' : 'even-members',
        subject: keyOfQueue(queue),
        values: { queue: queue.name, members: count, size: wantedBy(queue), fatal, limit: odd },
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
