import { baseNameOf } from '../file-names';
import { drawPicture } from '../picture';
import type { ExportFormat } from './format';

export const svg: ExportFormat = {
  group: 'picture',
  label: { en: 'SVG', 'zh-CN': 'SVG' },
  hint: { en: 'A picture of the topology that stays sharp at any size.', 'zh-CN': '拓扑图，任意缩放都清晰。' },
  fileName: (labName) => `${baseNameOf(labName)}.svg`,
  write: drawPicture,
};
