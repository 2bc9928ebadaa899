import type { drawer as english } from '../en/drawer';
import type { Translation } from '../shape';

export const drawer: Translation<typeof english> = {
  label: '事件与账本',
  events: {
    title: '事件',
    show: '显示事件',
    groupLabel: '事件类别',
    group: {
      all: '全部事件',
      problems: '异常',
      publishing: '发布',
      queueing: '路由与队列',
      replication: '复制与选举',
      consuming: '消费',
      topology: '拓扑',
      clients: '客户端与节点',
    },
    search: '搜索事件',
    searchHint: '名字、路由键、方法或 #42',
    selected: '仅所选',
    latest: '回到最新',
    sampled: '事件太多，只列出一部分；账本仍会全部计入。',
    empty: '还没有任何事件。添加一个生产者，再按“播放”。',
    noMatch: '最近 {{number}} 个事件中，没有符合筛选条件的。',
    clear: '清除筛选',
  },
  ledger: {
    title: '账本',
    show: '显示账本',
    empty: '还没有发布任何消息。按“播放”后，每条消息的下落都会记在这里。',
    published: '已发布 {{number}} 条',
    copies: '共 {{number}} 份副本，每到一个队列算一份',
    lostCount: '丢失 {{number}}',
    showMe: '带我去看',
    more_other: '还有 {{count}} 个原因',
    fullest: '{{queue}} 中积压最多：{{number}} 条',
    outcome: {
      processed: { label: '已处理', help: '消费者已完成处理' },
      waiting: { label: '等待或处理中', help: '在途中、队列里或消费者手上' },
      deadLettered: { label: '已成死信', help: '已由死信交换机转走，此后尚未处理' },
      refused: { label: '被拒收', help: '没有存下，但发布者能够得知' },
      lost: { label: '丢失', help: '消失了，且无人知晓' },
    },
  },
};
