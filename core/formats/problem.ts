import type { printParseErrorCode } from 'jsonc-parser';

export type JsonPath = readonly (string | number)[];

export type SyntaxFault =
  | Exclude<ReturnType<typeof printParseErrorCode>, '<unknown ParseErrorCode>' | 'InvalidCommentToken'>
  | 'CutShort'
  | 'Placeholder'
  | 'CodeFence';

export type ValueType = 'string' | 'number' | 'int' | 'boolean' | 'array' | 'object';

/** Each `found` is the start of the offending value, as JSON. */
type Cause =
  | { cause: 'not-utf8' | 'empty' | 'unknown-format' | 'missing' | 'text-too-short' | 'unknown-key' | 'repeated-key' }
  | { cause: 'not-a-node' | 'duplicate-node' | 'not-a-host' | 'own-host' | 'needless-port' | 'invalid' }
  | { cause: 'too-large' | 'too-deep' | 'list-too-long' | 'name-too-long' | 'text-too-long'; limit: number }
  | { cause: 'syntax'; fault: SyntaxFault; found: string }
  | { cause: 'newer-version'; version: number; supported: number }
  | { cause: 'wrong-type'; expected: ValueType; found: string }
  | { cause: 'not-one-of'; options: string; found: string }
  | { cause: 'too-small' | 'too-big'; limit: number; found: string }
  | { cause: 'duplicate-client' | 'duplicate-note' | 'repeated-item' | 'unknown-name'; name: string };

/** Why a file cannot be read, or what in it was passed over. Lines and columns count from 1. */
export type FileProblem = Cause & { path?: JsonPath; line?: number; column?: number };

/** Ends the reading of a file. It never leaves `readLab`. */
export class Unreadable extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.cause);
  }
}

const MAX_EXCERPT_LENGTH = 40;

export const excerpt = (text: string): string =>
  text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH).toWellFormed()}…` : text;
