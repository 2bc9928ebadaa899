import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_DEPTH, MAX_LIST_LENGTH } from './limits';
import { numberFrom, respellNumbers } from './numbers';
import { type FileProblem, type SyntaxFault, Unreadable, excerpt } from './problem';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const printJson = (value: unknown): string => `${respellNumbers(JSON.stringify(value, null, 2))}\n`;

/** Reads JSON as people edit it, with comments and trailing commas. Of a key given twice it keeps the first. */
export function parseJson(text: string, warnings: FileProblem[]): unknown {
  const document: unknown[] = [];
  const open: (unknown[] | JsonObject)[] = [];
  let key = '';

  function add(value: unknown, line: number, column: number): void {
    const parent = open.at(-1) ?? document;
    if (!Array.isArray(parent)) setOnce(parent, key, value);
    else if (parent.push(value) > MAX_LIST_LENGTH) {
      throw new Unreadable({ cause: 'list-too-long', limit: MAX_LIST_LENGTH, ...placeOf(line, column) });
    }
  }

  function begin(container: unknown[] | JsonObject, line: number, column: number): void {
    add(container, line, column);
    if (open.push(container) > MAX_DEPTH) {
      throw new Unreadable({ cause: 'too-deep', limit: MAX_DEPTH, ...placeOf(line, column) });
    }
  }

  const visitor: JSONVisitor = {
    onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
    onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(name, _offset, _length, line, column, pathSoFar) {
      key = name;
      if (!Object.hasOwn(open.at(-1) ?? {}, name)) return;
      warnings.push({ cause: 'repeated-key', path: [...pathSoFar(), name], ...placeOf(line, column) });
    },
    onLiteralValue(value: unknown, offset, length, line, column) {
      add(typeof value === 'number' ? numberFrom(text.slice(offset, offset + length)) : value, line, column);
    },
    onError(code, offset, length, line, column) {
      const fault = printParseErrorCode(code) as SyntaxFault;
      const found = JSON.stringify(excerpt(text.slice(offset, offset + length)));
      throw new Unreadable({ cause: 'syntax', fault, found, ...placeOf(line, column) });
    },
  };
  visit(text, visitor, { allowTrailingComma: true, allowEmptyContent: true });
  if (document.length === 0) throw new Unreadable({ cause: 'empty' });
  return document[0];
}

const placeOf = (line: number, column: number): { line: number; column: number } => ({
  line: line + 1,
  column: column + 1,
});

function setOnce(object: JsonObject, key: string, value: unknown): void {
  if (Object.hasOwn(object, key)) return;
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
