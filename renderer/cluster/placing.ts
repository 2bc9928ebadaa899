import type { Box } from '../../core/present/geometry/boxes';

export const styleOf = ({ x, y, width, height }: Box): string =>
  `position: absolute; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
