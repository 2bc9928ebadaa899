import type { Policy } from '../../../broker/policies/policy';
import { APPLY_TO } from '../../../broker/policies/validate';
import { deleteOperatorPolicy, deletePolicy, putOperatorPolicy, putPolicy } from '../../parameters';
import { byName, sortedJson } from '../cells';
import { type Command, type Job, NO_HEADERS, type Report, TIMEOUT, VHOST, command, wholeList } from '../command';
import { must, noParameter } from '../failures';
import { tableIn } from '../json';
import { findVhost, vhostOf } from '../lookups';

function listing({ vhost }: Job, listed: Iterable<Policy>): Report {
  const rows = byName(listed).map(({ name, pattern, applyTo, definition, priority }) => ({
    vhost,
    name,
    pattern,
    'apply-to': applyTo,
    definition: sortedJson(definition),
    priority,
  }));
  return wholeList(rows);
}

const priorityOf = ({ options }: Job): number => Number(options.get('priority') ?? 0);

const setting = (what: string, put: typeof putPolicy): Command =>
  command({
    usage: `${VHOST} [--priority <priority>] [--apply-to <apply-to>] <name> <pattern> <definition>`,
    words: ['text', 'text', 'text'],
    options: { priority: 'integer', 'apply-to': APPLY_TO },
    changes: 'definitions',
    banner: (job, name, pattern, definition) =>
      `Setting ${what} "${name}" for pattern "${pattern}" to "${definition}" with priority "${priorityOf(job)}" for vhost "${job.vhost}" ...`,
    act(job, name, pattern, definition) {
      const applyTo = job.options.get('apply-to') ?? 'all';
      const policy = { name, pattern, applyTo, priority: priorityOf(job), definition: tableIn(definition) };
      must(put(job.world, vhostOf(job).name, policy));
    },
  });

export const policies = {
  list_policies: command({
    usage: `${VHOST} ${NO_HEADERS} ${TIMEOUT}`,
    banner: ({ vhost }) => `Listing policies for vhost "${vhost}" ...`,
    run: (job) => listing(job, vhostOf(job).policies.values()),
  }),
  set_policy: setting('policy', putPolicy),
  clear_policy: command({
    usage: `${VHOST} <name>`,
    words: ['policy'],
    changes: 'definitions',
    banner: ({ vhost }, name) => `Clearing policy "${name}" on vhost "${vhost}" ...`,
    act(job, name) {
      if (!findVhost(job)?.policies.has(name)) throw noParameter();
      must(deletePolicy(job.world, job.vhost, name));
    },
  }),
  list_operator_policies: command({
    usage: `${VHOST} ${NO_HEADERS} ${TIMEOUT}`,
    banner: ({ vhost }) => `Listing operator policy overrides for vhost "${vhost}" ...`,
    run: (job) => listing(job, vhostOf(job).operatorPolicies.values()),
  }),
  set_operator_policy: setting('operator policy override', putOperatorPolicy),
  clear_operator_policy: command({
    usage: `${VHOST} <name>`,
    words: ['operator-policy'],
    changes: 'definitions',
    banner: ({ vhost }, name) => `Clearing operator policy "${name}" on vhost "${vhost}" ...`,
    act(job, name) {
      if (!findVhost(job)?.operatorPolicies.has(name)) throw noParameter();
      must(deleteOperatorPolicy(job.world, job.vhost, name));
    },
  }),
};
