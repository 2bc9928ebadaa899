export { bringToLife } from './life';
export { PATTERN_IDS, type PatternId, patternLab } from './patterns';
