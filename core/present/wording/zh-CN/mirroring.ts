import type { mirroring as english } from '../en/mirroring';
import type { Translation } from '../shape';

export const mirroring: Translation<typeof english> = {
  profile: { choose: '按 RabbitMQ {{version}} 运行' },
  handling: {
    ignore: {
      label: '分区时两侧各自运行（ignore）',
      help: '两侧各自运行，直到你重启其中一侧。重启的一侧会丢失其镜像队列在此期间收到的消息。',
    },
    pause_minority: {
      label: '分区时少数派暂停（pause_minority）',
      help: '节点能联系到的节点没有超过半数时自行暂停，超过半数后自行启动。',
    },
    autoheal: {
      label: '分区恢复后一侧重启（autoheal）',
      help: '两侧各自运行。网络恢复后，客户端较少的一侧重启，并丢失其镜像队列在此期间收到的消息。',
    },
  },
  mirror: {
    added: { text: '{{queue}} 在 {{node}} 上增加了一个镜像', why: '它起初是空的，只接收此后的新消息' },
    removed: { text: '{{queue}} 移除了 {{node}} 上的副本', why: '该节点已失联，或不在策略范围内' },
    synchronised: { text: '{{queue}} 在 {{node}} 上的镜像已同步', why: '主副本有的消息它都有' },
    promoted: {
      text: '{{node}} 上的镜像被提升为 {{queue}} 的主副本',
      why: '它不知道哪些消息投递过，于是全部标记为重新投递',
    },
    'promoted-unsynchronised': {
      text: '{{node}} 上未同步的镜像被提升为 {{queue}} 的主副本',
      why: '早于这个镜像到达的消息，队列里不再有了',
    },
    'not-promoted': {
      text: '{{node}} 上的镜像没有接管 {{queue}}',
      why: '它尚未同步，所以主副本恢复之前队列不可用',
    },
  },
  revived: { text: '{{queue}} 的另一个主副本仍持有{{message}}', why: '它不知道这条消息已经离开了队列' },
  split: {
    paused: { text: '{{node}} 自行暂停了', why: 'pause_minority：它能联系到的节点没有超过半数' },
    apart: { text: '{{node}} 仍处于分区状态', why: '两侧已各自运行，必须有一侧重启才能重新加入' },
    lost: { text: '{{node}} 必须重启', why: 'autoheal 保留客户端最多的一侧，其次看节点数' },
    rejoined: { text: '{{node}} 重新加入了另一侧', why: '它采用对方的定义，丢弃自己的' },
  },
};
