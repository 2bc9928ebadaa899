import type { OptionTypes, Slot } from './command';
import { FORMATTERS } from './formatters';

/** Every command takes these. */
export const GENERAL_OPTIONS: OptionTypes = {
  node: 'node',
  vhost: 'vhost',
  formatter: FORMATTERS,
  timeout: 'integer',
  quiet: 'flag',
  silent: 'flag',
  'no-table-headers': 'flag',
  'table-headers': 'flag',
  longnames: 'flag',
  'dry-run': 'flag',
  help: 'flag',
  version: 'flag',
};

const SHORT_NAMES = new Map(
  Object.entries({
    n: 'node',
    p: 'vhost',
    t: 'timeout',
    q: 'quiet',
    s: 'silent',
    l: 'longnames',
    e: 'if-empty',
    u: 'if-unused',
    '?': 'help',
  }),
);

export interface Parsed {
  words: string[];
  options: Map<string, string>;
  /** The options that are unknown or have a wrong value, as RabbitMQ lists them. */
  faults: string[];
  /** What the last option is still to be given. */
  awaited?: Slot;
}

/** A dash alone and a negative number are ordinary words. */
const isOption = (arg: string): boolean => /^-[^\d]/.test(arg);

interface Option {
  typed: string;
  name: string | undefined;
}

/** The options in one argument, which are several in `-qs`. */
const optionsIn = (head: string): Option[] =>
  head.startsWith('--')
    ? [{ typed: head, name: head.slice(2) }]
    : Array.from(head.slice(1), (letter) => ({ typed: `-${letter}`, name: SHORT_NAMES.get(letter) }));

/** Its value is `attached` with an equals sign, or else is taken from the arguments that are `left`. */
function takeOption(
  parsed: Parsed,
  types: OptionTypes,
  option: Option,
  attached: string | undefined,
  left: string[],
): void {
  const { typed, name = '' } = option;
  const type = Object.hasOwn(types, name) ? types[name] : undefined;
  if (type === 'flag') return void parsed.options.set(name, '');
  const value = attached ?? (left[0] === undefined || isOption(left[0]) ? undefined : left.shift());
  const isWrong = type === 'integer' && !/^-?\d+$/.test(value ?? '');
  if (type && value !== undefined && !isWrong) parsed.options.set(name, value);
  else parsed.faults.push(`${typed} : ${type ? (value ?? '') : ''}`);
  if (value === undefined && left.length === 0) parsed.awaited = type;
}

/** Options may stand anywhere, until `--`. */
export function parseArgs(args: readonly string[], own: OptionTypes = {}): Parsed {
  const types = { ...GENERAL_OPTIONS, ...own };
  const parsed: Parsed = { words: [], options: new Map(), faults: [] };
  const left = [...args];
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    if (arg === '--') parsed.words.push(...left.splice(0));
    else if (!isOption(arg)) parsed.words.push(arg);
    else {
      const [head = '', attached] = arg.split(/=(.*)/s);
      for (const option of optionsIn(head)) takeOption(parsed, types, option, attached, left);
    }
  }
  return parsed;
}
