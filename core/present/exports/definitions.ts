import { narrowLab, writeSortedDefinitions } from '../../export';
import { fileNameFor } from '../file-names';
import type { ExportFormat } from './format';

export const definitions: ExportFormat = {
  group: 'data',
  label: { en: 'RabbitMQ definitions', 'zh-CN': 'RabbitMQ 定义' },
  hint: {
    en: 'Exchanges, queues, bindings, policies and all else that came in with them. No clients.',
    'zh-CN': '交换机、队列、绑定、策略，以及随它们导入的其他内容。不含客户端。',
  },
  fileName: (labName) => fileNameFor(labName, 'definitions'),
  write: (lab, { vhost }) => writeSortedDefinitions(narrowLab(lab, { vhost })),
};
