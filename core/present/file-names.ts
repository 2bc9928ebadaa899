export const FILE_FORMATS = ['definitions', 'lab'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

const ENDINGS: Record<FileFormat, string> = { definitions: '.definitions.json', lab: '.warren.json' };

/** Windows has the strictest rules for a name, and a file may travel there. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** The name without its ending, in a form that every system takes. */
export const baseNameOf = (name: string): string =>
  name
    .trim()
    .replace(/(\.warren|\.definitions)?(\.json)?$/i, '')
    .replace(FORBIDDEN, '_')
    .replace(DEVICE, '$1_');

/** `shop.json` as a lab is `shop.warren.json`, so that one format is never offered the other's name. */
export const fileNameFor = (name: string, format: FileFormat): string => baseNameOf(name) + ENDINGS[format];
