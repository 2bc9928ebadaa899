/** The row of a list that a key leads to from the row `at`, which may lie just outside it. None, for any other key. */
export function rowAfterKey(key: string, at: number, rowCount: number, pageRows?: number): number | undefined {
  const pages = pageRows !== undefined && { PageUp: at - pageRows, PageDown: at + pageRows };
  const rows: Partial<Record<string, number>> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    Home: 0,
    End: rowCount - 1,
    Enter: at,
    ...pages,
  };
  const row = rows[key];
  return row === undefined ? undefined : Math.max(Math.min(row, rowCount - 1), 0);
}
