import { NAME_PX } from '../../../core/present/geometry/plates';

export const nameFont = (): string =>
  `600 ${NAME_PX}px ${getComputedStyle(document.documentElement).getPropertyValue('--font')}`;

/** Gives the width of a name, and remembers it. */
export function createRuler(): (text: string) => number {
  const pen = document.createElement('canvas').getContext('2d');
  const widths = new Map<string, number>();
  if (pen) pen.font = nameFont();
  return (text) => {
    const width = widths.get(text) ?? pen?.measureText(text).width ?? 0;
    widths.set(text, width);
    return width;
  };
}
