import type { advice as english } from '../en/advice';
import type { Translation } from '../shape';

export const advice: Translation<typeof english> = {
  title: '建议',
  show: '显示建议',
  count_other: '{{count}} 条建议',
  reviewing: '正在审查设计…',
  empty: '还没有可审查的内容。添加一个队列，或打开一个定义文件。',
  sound: '这个设计没有发现问题。可以用“故障压测”让它经受随机故障。',
  severity: { loss: '可能丢消息', risk: '可能出问题' },
  select: '选中它',
  showMe: '演示给我看',
  fixAll: '全部修复（{{count}}）',
  more: '再显示 {{count}} 条',
  fixed: '已修复。可以撤销。',
  unshown: '在这个实验里试了一次，并没有发生：设计中的其他部分阻止了它。',
  excursion: {
    note: '这是副本，你的实验没有改动。',
    leave: '回到我的实验',
  },
};
