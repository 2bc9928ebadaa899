export { PATTERN_IDS, type PatternId, patternLab } from './patterns';
