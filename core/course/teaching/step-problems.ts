import { QUEUE_TYPES } from '../../broker/queues/types';
import { eventsAfter } from '../../insight/trace';
import { type Lab, vhostsOf } from '../../lab/lab';
import { hasClient, nodeNamesOf } from '../../lab/targets';
import { describeFinding } from '../../present/findings';
import { translator } from '../../present/language';
import type { Run } from '../../run/run';
import { keyToInspect, keysNamed } from '../change/named';
import type { Performance } from '../playing/perform';
import type { Scene } from '../playing/rehearsal';
import type { Problem } from '../reading/problem';
import { suggestionFor } from '../reading/spelling';
import type { Step } from '../schema/lesson';
import { namesUsedBy } from '../uses';

const t = translator('en');

/** Only a goal may open on a lab that the broker refuses, for the learner to mend. */
export function refusals({ step }: Scene, opening: Run): Problem[] {
  return step.goal ? [] : [...opening.refusals.values()].map((reason) => [[], `RabbitMQ refuses the lab: ${reason}`]);
}

const namesIn = (lab: Lab): string[] => [
  ...[...lab.clients, ...lab.definitions.queues, ...lab.definitions.exchanges].map(({ name }) => name),
  ...nodeNamesOf(lab),
];

/** A misspelt name would light nothing up, and would make "it never happens" true. */
export function strangers({ step, openingLab, endingLab }: Scene): Problem[] {
  const { inspect, vhost } = step;
  const labs = [openingLab, endingLab];
  const unknown = (name: string): string =>
    `Nothing in the lab is called "${name}"${suggestionFor(name, labs.flatMap(namesIn))}`;
  const problems = namesUsedBy(step).flatMap(({ name, isClient, path }): Problem[] => {
    if (labs.every((lab) => keysNamed(lab, name).length === 0)) return [[path, unknown(name)]];
    return isClient && !labs.some((lab) => hasClient(lab, name))
      ? [[path, `"${name}" is no producer or consumer`]]
      : [];
  });
  if (inspect !== undefined && keyToInspect(openingLab, inspect) === undefined) {
    problems.push([['inspect'], unknown(inspect)]);
  }
  if (vhost !== undefined && !vhostsOf(openingLab).includes(vhost)) {
    problems.push([['vhost'], `The lab has no vhost "${vhost}"`]);
  }
  return problems;
}

function mishap(step: Step, script: 'setup' | 'play', performance: Performance | undefined): Problem | undefined {
  if (performance?.missed === undefined) return undefined;
  const action = step[script]?.[performance.missed] ?? {};
  return [[script, performance.missed], 'until' in action ? 'This event never comes' : 'This fault finds no node'];
}

export function falsehoods({ step, preparation, performance, judge }: Scene): Problem[] {
  const problem = mishap(step, 'setup', preparation) ?? mishap(step, 'play', performance);
  if (problem) return [problem];
  return step.claims
    .map(judge)
    .flatMap((finding, index): Problem[] =>
      finding ? [[['claims', index], `The claim is false. ${describeFinding(finding, t)}`]] : [],
    );
}

/** What a lesson may do on purpose, but is the likely cause when a step fails. */
export function cluesIn({ lab, world }: Run): Problem[] {
  const closings = [...eventsAfter(world.trace, 0)].flatMap((event) =>
    event.type === 'closed' ? `RabbitMQ closed the ${event.scope} of ${event.client}: ${event.replyText}` : [],
  );
  const known = Object.values(QUEUE_TYPES).flatMap(({ capabilities }) => capabilities.queueArguments);
  const ignored = lab.definitions.queues.flatMap(({ name, arguments: table }) =>
    Object.keys(table).flatMap((key) => {
      const suggestion = !known.includes(key) && suggestionFor(key, known);
      return suggestion ? `RabbitMQ ignores "${key}" on ${name}${suggestion}` : [];
    }),
  );
  return [...closings, ...ignored].map((clue) => [[], `A likely cause: ${clue}`]);
}
