import type { code as english } from '../en/code';
import type { Translation } from '../shape';

export const code: Translation<typeof english> = {
  same: {
    title: '对应的代码',
    language: '编程语言',
    copy: '复制',
    enlarge: '放大',
    part: '“导出”里有可以直接运行的完整程序。',
  },
  picture: {
    title: 'RabbitMQ 拓扑',
    elsewhere: '位于 {{name}}',
    empty: '没有交换机或队列',
    confirms: '发布确认',
    tooLarge: '图太大，导出为 PNG 会看不清。请导出为 SVG，或只选一个虚拟主机。',
  },
};
