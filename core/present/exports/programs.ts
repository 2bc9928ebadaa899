import { DIALECTS, type DialectName, writeProgram } from '../code';
import type { Dialect } from '../code/dialect';
import type { ExportFormat } from './format';

const programIn = (dialect: Dialect): ExportFormat => ({
  group: 'code',
  label: { en: dialect.label, 'zh-CN': dialect.label },
  hint: dialect.hint,
  // Not after the lab: `random.py` or `shop_test.go` would not run.
  fileName: () => dialect.fileName,
  write: (lab, { vhost }) => writeProgram(dialect, lab, vhost),
});

/** A format for each dialect. */
export const programs = Object.fromEntries(
  Object.entries(DIALECTS).map(([name, dialect]) => [name, programIn(dialect)]),
) as Record<DialectName, ExportFormat>;
