import { narrowLab } from '../../export';
import { writeLab } from '../../formats';
import { fileNameFor } from '../file-names';
import type { ExportFormat } from './format';

export const lab: ExportFormat = {
  group: 'data',
  label: { en: 'Warren lab', 'zh-CN': 'Warren 实验' },
  hint: {
    en: 'The whole lab, with its clients, notes and layout, for someone else to open in Warren.',
    'zh-CN': '整个实验，包括客户端、便签和布局，供别人在 Warren 中打开。',
  },
  fileName: (labName) => fileNameFor(labName, 'lab'),
  write: (whole, { vhost }) => writeLab(narrowLab(whole, { vhost })),
};
