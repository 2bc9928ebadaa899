import type { canvas as english } from '../en/canvas';
import type { Translation } from '../shape';

export const canvas: Translation<typeof english> = {
  label: '画布',
  kind: { producer: '生产者', exchange: '交换机', queue: '队列', consumer: '消费者', note: '便签' },
  problem: {
    empty: '名称不能为空。',
    taken: '这个名称已被占用。',
    'too-long': 'AMQP 规定这里最多 255 字节。',
    reserved: '以“amq.”开头的名称由 RabbitMQ 保留。',
    'not-in-lab': '实验里没有声明它：它属于 RabbitMQ 自身或某个连接，或者并不存在。',
    'already-linked': '这条连线已经有了。',
    'default-exchange': '默认交换机不能绑定（ACCESS_REFUSED）。它本来就能按队列名把消息送到每个队列。',
    'internal-exchange': '客户端不能向内部交换机发布消息（ACCESS_REFUSED）。可以把另一个交换机绑定到它。',
    'queue-to-queue': '队列不能直接连队列。可以把它连到交换机来转发死信，或者在中间放一个消费者。',
    'client-to-client': '客户端之间不直接通信，请在中间放一个队列。',
    'into-producer': '生产者只负责发布。请从生产者开始连线，或者改连到消费者。',
    'stream-dead-letter': '流会一直保留消息，因此不能设置死信交换机。',
    'other-vhost': '不能跨虚拟主机连线。',
    itself: '连线的两端不能是同一个对象。',
    note: '便签是给人看的，消息不会经过它。',
  },
};
