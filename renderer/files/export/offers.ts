import {
  EXPORT_FORMATS,
  EXPORT_FORMAT_NAMES,
  type ExportFormat,
  type ExportFormatName,
} from '../../../core/present/exports';
import { baseNameOf } from '../../../core/present/file-names';
import { pngOf } from '../png';

export interface Offer extends ExportFormat {
  name: ExportFormatName | 'png';
  /** Makes the file from the text that the preview shows. */
  convert?: (text: string) => Promise<Blob>;
}

/** Only a window can paint, so PNG is no format of the command line. */
const PNG: Offer = {
  ...EXPORT_FORMATS.svg,
  name: 'png',
  label: { en: 'PNG', 'zh-CN': 'PNG' },
  hint: {
    en: 'A picture of the topology to paste into a document or a chat.',
    'zh-CN': '拓扑图，可以贴进文档或聊天。',
  },
  fileName: (labName) => `${baseNameOf(labName)}.png`,
  convert: pngOf,
};

export const OFFERS: Offer[] = [...EXPORT_FORMAT_NAMES.map((name) => ({ name, ...EXPORT_FORMATS[name] })), PNG];

export const FIRST_OFFER: Offer = { name: 'definitions', ...EXPORT_FORMATS.definitions };
