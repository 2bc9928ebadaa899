import { split } from 'shlex';

// What is typed or pasted into the console, as tutorials write it, made into the arguments of each command.

export const MAX_SCRIPT_LENGTH = 20_000;

type ScriptProblem = 'openQuote' | 'noShell' | 'notHere' | 'tooLong';

export interface ScriptLine {
  /** As it is run: without its prompt, and with plain quotes. */
  text: string;
  args: string[];
  problem?: ScriptProblem;
}

const TOOL = String.raw`rabbitmq(?:ctl|-queues|-streams|-diagnostics|-plugins)`;

/** `$`, `[root@host ~]#`, `me@host:~$`, `C:\sbin>`. A bare `#` starts a comment, unless a tool comes next. */
const PROMPT = new RegExp(
  String.raw`^(?:[$%>]\s+|\$(?=\w)|#\s*(?=(?:sudo\s+)?(?:\S*/)?${TOOL}\s+[\w-]*[_-])|\[[^\]]*\][$#]\s*|\S+@\S+[$#]\s*|(?:PS\s+)?[A-Z]:\\[^>]*>\s*)`,
);

/** All that leads up to the tool: `sudo`, `docker exec rabbit`, a folder. After it may come `.bat`. */
const LAUNCHER = new RegExp(
  String.raw`^(?:(?:sudo|docker|podman|kubectl)\s(?:.*?\s)??)?(?:\S*[/\\])?(${TOOL})(?:\.bat|\.cmd)?(?=\s|$)`,
  's',
);
const WARREN = /^(?:npm run (?:-s )?warren --|warren)\s+ctl(?:\s+--http-port[\s=]+\d+)?(?=\s|$)/;
const OTHER_PROGRAM = /^(?:sudo\s+)?(?:curl|rabbitmqadmin|rabbitmq-server|systemctl|service|docker|brew|apt|cd|ls)\b/;

/** A shell's backslash, the Windows prompt's caret, and PowerShell's backtick. */
const CONTINUATION = /(?:\\|(?<=\s)[`^])[ \t]*$/;

/** Quoted text, an escaped character, or a run of neither. */
const PIECE = /'[^']*'?|"(?:\\.|[^"\\])*"?|\\.?|[^'"\\]+/gs;

const straightened = (text: string): string => text.replace(/[“”„＂]/g, '"').replace(/[‘’＇]/g, "'");

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Undoes what a blog's typography does to a command. Inside real quotes only JSON that this mends is touched. */
function asTyped(piece: string): string {
  if (piece.startsWith('\\')) return piece;
  if (piece.startsWith('"'))
    return piece.replace(/\\(.)/gs, (pair, next: string) => ('$`'.includes(next) ? next : pair));
  if (piece.startsWith("'"))
    return !isJson(piece.slice(1, -1)) && piece.startsWith("'{") && isJson(straightened(piece.slice(1, -1)))
      ? piece.replace(/[“”„＂]/g, '"')
      : piece;
  return straightened(piece)
    .replace(/[\u00a0\u3000]/g, ' ')
    .replace(/(?<=\s)[–—](?=[a-z]{2})/g, '--')
    .replace(/(?<=\s)[–—](?=[a-z])/g, '-');
}

/** On Windows a quote inside quotes is written twice. */
const withShellQuotes = (text: string): string =>
  text.replace(/(?<=\s")\{\s*"".*\}(?=")/s, (json) => json.replaceAll('""', '\\"'));

/** The same length, with all that is quoted blanked out, so that what a shell would act on can be found. */
const unquoted = (text: string): string =>
  text.replace(PIECE, (piece) => (/^['"\\]/.test(piece) ? '_'.repeat(piece.length) : piece));

function commandsIn(line: string): string[] {
  const [code = ''] = unquoted(line).split(/(?:^|\s)#/);
  return Array.from(code.matchAll(/(?:[^;&]|(?<!&)&(?!&))+/g), ({ 0: { length }, index }) =>
    line.slice(index, index + length).trim(),
  ).filter(Boolean);
}

function lineOf(text: string): ScriptLine {
  const bare = text.replace(WARREN, '').trim().replace(LAUNCHER, '$1');
  if (OTHER_PROGRAM.test(bare)) return { text, args: [], problem: 'notHere' };
  if (/\s(?:\||\d?>|<\s)/.test(unquoted(bare))) return { text, args: [], problem: 'noShell' };
  try {
    return { text, args: split(bare) };
  } catch {
    return { text, args: [], problem: 'openQuote' };
  }
}

const cleaned = (text: string): string => withShellQuotes(text.trim().replace(PROMPT, '')).replace(PIECE, asTyped);

function hasOpenQuote(text: string): boolean {
  const last = commandsIn(cleaned(text)).at(-1) ?? '';
  return lineOf(last).problem === 'openQuote';
}

/** A command goes on past the end of a line after a continuation mark, and inside quotes. */
function logicalLines(script: string): string[] {
  const lines: string[] = [];
  let open = '';
  for (const line of script.split(/\r?\n/)) {
    const text = open + line;
    const unmarked = text.replace(CONTINUATION, '');
    if (hasOpenQuote(unmarked)) open = `${text}\n`;
    else if (unmarked !== text) open = unmarked;
    else {
      lines.push(text.trim());
      open = '';
    }
  }
  return [...lines, open.trim()];
}

export function readScript(script: string): ScriptLine[] {
  if (script.length > MAX_SCRIPT_LENGTH) return [{ text: `${script.slice(0, 80)}…`, args: [], problem: 'tooLong' }];
  return logicalLines(script).flatMap((text) => commandsIn(cleaned(text)).map(lineOf));
}

/** For any POSIX shell. shlex's own `quote` mixes both kinds of quote, which its `split` misreads next to a backslash. */
export const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export const commandLine = (words: readonly string[]): string => words.map(quote).join(' ');

/** The words before the one that the text ends in, that one so far, and where it starts. */
export function lastWordOf(text: string): { before: string[]; typed: string; start: number } {
  const start = /^.*\s/s.exec(unquoted(text))?.[0].length ?? 0;
  const before = readScript(text.slice(0, start)).at(-1)?.args ?? [];
  return { before, typed: text.slice(start).replace(/['"\\]/g, ''), start };
}
