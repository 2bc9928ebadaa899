import type { ProfileName } from '../../broker/profiles';
import type { Translate } from '../../present/language';
import { COMMANDS, commandNames, toolsOf } from './commands';
import { EXIT, Failure } from './failures';
import { overview } from './help';
import type { Invocation } from './invocation';
import type { Hint } from './messages';

/** Jaro's measure, from 0 to 1, by which RabbitMQ guesses what was meant. */
function likeness(a: string, b: string): number {
  const reach = Math.floor(Math.max(a.length, b.length) / 2) - 1;
  const taken = new Set<number>();
  const inA = a.split('').filter((letter, at) => {
    const match = b.split('').findIndex((other, i) => other === letter && Math.abs(i - at) <= reach && !taken.has(i));
    return match >= 0 && taken.add(match);
  });
  const inB = b.split('').filter((_, at) => taken.has(at));
  const swaps = inA.filter((letter, at) => letter !== inB[at]).length / 2;
  return inA.length && (inA.length / a.length + inA.length / b.length + 1 - swaps / inA.length) / 3;
}

const LEAST_LIKENESS = 0.77;
const LONGEST_TYPO = 100;

/** RabbitMQ's own commands that have nothing to act on in a simulated node. */
const NOT_SIMULATED =
  /^(eval|exec|environment|report|rotate_logs|set_log_level|trace_o(n|ff)|force_(gc|boot)|(de|en)code|wait|peek|restart_\w+|\w+_feature_flags?|\w+_listeners|\w+_cluster_node(_type|s)?|hash_password|cancel_sync_queue|memory_breakdown|log_tail)$/;

function hintFor(name: string, profile: ProfileName): Hint | undefined {
  const elsewhere = commandNames(profile).includes(name) && COMMANDS.get(name);
  if (elsewhere) return { about: 'otherTool', values: { name, tool: toolsOf(elsewhere).join(', ') } };
  if (NOT_SIMULATED.test(name)) return { about: 'notSimulated', values: { name } };
  return /^(add|create|declare|publish|bind)/.test(name) && /queue|exchange|bind|^publish|^declare$/.test(name)
    ? { about: 'noDeclaring' }
    : undefined;
}

export function notFound(t: Translate, invocation: Invocation, name: string, profile: ProfileName): Failure {
  const { tool, isToolNamed } = invocation;
  const failure = (advice: string, hint?: Hint): Failure =>
    new Failure(EXIT.usage, `\nCommand '${name}' not found. \n${advice}`, { hint });
  const hint = hintFor(name, profile);
  if (hint?.about === 'notSimulated') return failure(`${t('ctl.hint.notSimulated', { name })}\n`);
  const typed = name.slice(0, LONGEST_TYPO);
  const offered = commandNames(profile, isToolNamed ? tool : undefined);
  const [nearest = ''] = offered.sort((a, b) => likeness(typed, b) - likeness(typed, a));
  const isNear = likeness(typed, nearest) > LEAST_LIKENESS;
  return failure(isNear ? `Did you mean '${nearest}'? \n` : `\n${overview(t, invocation, profile)}`, hint);
}
