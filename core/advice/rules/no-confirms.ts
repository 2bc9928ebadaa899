import { clientKey } from '../../lab/keys';
import { type Lab, TEACHING_PACE_MS } from '../../lab/lab';
import { type Demo, START_MS, at, ofType, producerIn, publish, staged } from '../demo';
import { clientFix } from '../fixes';
import type { Rule } from '../rule';

const cutOnTheWay = (lab: Lab, client: string): Demo => ({
  lab: staged(lab, ...producerIn(lab, client, { reconnect: true })),
  journal: [
    ...at(START_MS, publish(1, undefined, client)),
    ...at(START_MS + TEACHING_PACE_MS / 2, { type: 'client-link', client, cut: true }),
    ...at(2 * START_MS, { type: 'client-link', client }),
  ],
  forMs: 15_000,
  find: (events) => (ofType(events, 'routed').length > 0 ? undefined : ofType(events, 'discarded')[0]),
});

export const noConfirms: Rule<'no-confirms', 'confirms'> = {
  severity: 'loss',
  lesson: 'confirms',
  title: { en: 'No publisher confirms', 'zh-CN': '没有发布确认' },
  consequence: {
    en: 'What is on its way when a link or a node fails is gone, and the producer never knows.',
    'zh-CN': '网络或节点出故障时，途中的消息会丢失，而生产者毫不知情。',
  },
  cases: { 'no-confirms': { en: '{{client}} publishes without confirms', 'zh-CN': '{{client}} 没有开启发布确认' } },
  fixes: { confirms: { en: 'Confirm and resend', 'zh-CN': '开启确认并重发' } },

  *find({ producers }) {
    for (const producer of producers) {
      const { name, confirms, rpc, transaction, targets } = producer;
      // A reply or a commit tells it as much as a confirm would.
      if (confirms || rpc || transaction || targets.length === 0) continue;
      yield {
        case: 'no-confirms',
        subject: clientKey(name),
        values: { client: name },
        fix: clientFix('confirms', producer, { confirms: true, resend: true }),
        demo: (lab) => cutOnTheWay(lab, name),
      };
    }
  },
};
