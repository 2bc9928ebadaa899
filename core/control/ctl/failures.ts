import type { Outcome } from '../admin';
import { Rejection } from '../rejection';
import type { CtlAnswer, Hint } from './messages';

/** The codes of sysexits.h, as RabbitMQ's tools use them. */
export const EXIT = { usage: 64, data: 65, noUser: 67, unavailable: 69, software: 70, temporary: 75 } as const;

interface Details extends Pick<CtlAnswer, 'hint' | 'wants'> {
  /** The command has not started: there is no banner, and its usage follows the message. */
  showsUsage?: true;
}

/** Ends a command. The message is what it prints to stderr. */
export class Failure extends Error {
  constructor(
    readonly exitCode: number,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export const error = (text: string, exitCode: number = EXIT.unavailable, hint?: Hint): Failure =>
  new Failure(exitCode, `Error:\n${text}`, { hint });

export const misuse = (text: string): Failure => new Failure(EXIT.usage, `Error: ${text}`, { showsUsage: true });

export const invalid = (text: string, exitCode: number = EXIT.usage, wants?: CtlAnswer['wants']): Failure =>
  new Failure(exitCode, `Error (argument validation): ${text}`, { showsUsage: true, wants });

export const badArgument = (text?: string): Failure =>
  invalid(text === undefined ? 'Bad argument.' : `Bad argument: ${text}`, EXIT.data);

export const tooFew = (wants?: CtlAnswer['wants']): Failure => invalid('not enough arguments.', EXIT.usage, wants);

export const noVhost = (name: string): Failure => new Failure(EXIT.data, `Virtual host '${name}' does not exist`);

export const noObject = (): Failure => new Failure(EXIT.data, 'Object (queue, stream, exchange, etc) was not found');

export const noParameter = (): Failure => error('Parameter does not exist');

export function unreachable(node: string, running: readonly string[], hint: Hint): Failure {
  const [name, host = 'localhost'] = node.split('@');
  const text = `Error: unable to perform an operation on node '${node}'. Please see diagnostics information and suggestions below.

Most common reasons for this are:

 * Target node is unreachable (e.g. due to hostname resolution, TCP connection or firewall issues)
 * CLI tool fails to authenticate with the server (e.g. due to CLI tool's Erlang cookie not matching that of the server)
 * Target node is not running

In addition to the diagnostics info below:

 * See the CLI, clustering and networking guides on https://rabbitmq.com/documentation.html to learn more
 * Consult server logs on node ${node}
 * If target node is configured to use long node names, don't forget to use --longnames with CLI tools

DIAGNOSTICS
===========

attempted to contact: [${node}]

${node}:
  * connected to epmd (port 4369) on ${host}
  * epmd reports: node '${name}' not running at all
                  other nodes: [${running.join()}]
  * suggestion: start the node
`;
  return new Failure(EXIT.unavailable, text, { hint });
}

/** Ends the command if the broker has refused. */
export function must(outcome: Outcome): void {
  if (outcome !== undefined) throw error(outcome, outcome.startsWith('Khepri') ? EXIT.temporary : EXIT.unavailable);
}

/** The same, for what the management API shares with the tools. */
export function mustGoThrough(act: () => void): void {
  try {
    act();
  } catch (thrown) {
    if (!(thrown instanceof Rejection)) throw thrown;
    must(thrown.message);
  }
}
