import { tagList } from '../../../broker/access/user';
import { isQueueTypeName } from '../../../broker/queues/types';
import { quote } from '../../../present/console/script';
import { deleteVhost, describeVhost, putVhost } from '../../admin';
import { type VhostInfo, vhostInfo } from '../../info/vhosts';
import { putVhostLimits } from '../../parameters';
import { byName, sortedJson } from '../cells';
import { type Columns, fields, rowsOf } from '../columns';
import { CTL_AND_DIAGNOSTICS, type Job, NO_HEADERS, type OptionTypes, TIMEOUT, VHOST, command, many } from '../command';
import { badArgument, must, noParameter, tooFew } from '../failures';
import { tableIn } from '../json';
import { vhostOf } from '../lookups';

const COLUMNS: Columns<VhostInfo> = {
  ...fields('name', 'description', 'tags', 'default_queue_type', 'tracing', 'protected_from_deletion'),
  cluster_state({ cluster_state: json }) {
    const states = Object.entries(json).map(([node, state]) => `{${node}, ${state}}`);
    return { text: `[${states.join(', ')}]`, json };
  },
};

const METADATA: OptionTypes = {
  description: 'text',
  tags: 'text',
  'default-queue-type': ['classic', 'quorum', 'stream'],
};

/** What the options leave out stays as it is. */
function put({ world, node, options }: Job, name: string): string | undefined {
  const type = options.get('default-queue-type') ?? node.metadata.vhosts.get(name)?.defaultQueueType ?? 'classic';
  if (name === '') throw badArgument('vhost cannot be an empty string');
  // RabbitMQ prints this as if it were a result, and exits with 0.
  if (!isQueueTypeName(type)) return `{:error, :invalid_queue_type, ${JSON.stringify(type)}}`;
  const tags = options.get('tags');
  must(putVhost(world, name, type, node.broker));
  must(
    describeVhost(world, name, {
      description: options.get('description'),
      tags: tags === undefined ? tags : tagList(tags),
    }),
  );
  return undefined;
}

const hasLimits = ({ limits }: { limits: object }): boolean => Object.keys(limits).length > 0;

export const vhosts = {
  list_vhosts: command({
    usage: `${NO_HEADERS} [<column> ...] ${TIMEOUT}`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(COLUMNS)),
    banner: () => 'Listing vhosts ...',
    run(job) {
      const infos = byName(job.node.metadata.vhosts.values()).map((vhost) => vhostInfo(job.world, job.node, vhost));
      return { rows: rowsOf(job, COLUMNS, ['name'], infos) };
    },
  }),
  add_vhost: command({
    usage:
      '<vhost> [--description <description> --tags "<tag1>,<tag2>,<...>" --default-queue-type <quorum|classic|stream>]',
    words: ['text'],
    options: METADATA,
    changes: 'definitions',
    banner: (_, name) => `Adding vhost "${name}" ...`,
    run(job, name) {
      const isNew = !job.node.metadata.vhosts.has(name);
      return (
        put(job, name) ?? (isNew ? { hint: { about: 'noPermissions', values: { name: quote(name) } } } : undefined)
      );
    },
  }),
  update_vhost_metadata: command({
    usage:
      '<vhost> [--description=<description>] [--tags="<tag1>,<tag2>,<...>"] [--default-queue-type=<quorum|classic|stream>] [--protected-from-deletion=<true|false>]',
    words: ['vhost'],
    options: METADATA,
    changes: 'definitions',
    banner: (_, name) => `Updating metadata of vhost "${name}" ...`,
    run(job, name) {
      if (!Object.keys(METADATA).some((option) => job.options.has(option))) throw tooFew();
      const type = job.options.get('default-queue-type');
      if (type !== undefined && !isQueueTypeName(type)) {
        throw badArgument(`Default queue type must be one of: quorum, stream, classic. Provided: ${type}`);
      }
      return put(job, vhostOf(job, name).name);
    },
  }),
  delete_vhost: command({
    usage: '<vhost>',
    words: ['vhost'],
    changes: 'definitions',
    banner: (_, name) => `Deleting vhost "${name}" ...`,
    act: (job, name) => must(deleteVhost(job.world, vhostOf(job, name).name)),
  }),
  list_vhost_limits: command({
    usage: `${VHOST} [--global] ${NO_HEADERS}`,
    options: { global: 'flag' },
    banner: ({ options, vhost }) =>
      `Listing limits for ${options.has('global') ? 'all vhosts' : `vhost "${vhost}"`} ...`,
    run(job) {
      if (!job.options.has('global')) {
        const vhost = vhostOf(job);
        return { text: hasLimits(vhost) ? sortedJson(vhost.limits) : '', json: vhost.limits };
      }
      const limited = byName(job.node.metadata.vhosts.values()).filter(hasLimits);
      return { rows: limited.map(({ name, limits }) => ({ vhost: name, limits: sortedJson(limits) })) };
    },
  }),
  set_vhost_limits: command({
    usage: `${VHOST} <definition>`,
    words: ['text'],
    changes: 'definitions',
    banner: ({ vhost }, limits) => `Setting vhost limits to "${limits}" for vhost "${vhost}" ...`,
    act: (job, limits) => must(putVhostLimits(job.world, vhostOf(job).name, tableIn(limits))),
  }),
  clear_vhost_limits: command({
    usage: VHOST,
    changes: 'definitions',
    banner: ({ vhost }) => `Clearing vhost "${vhost}" limits ...`,
    act(job) {
      if (!hasLimits(vhostOf(job))) throw noParameter();
      must(putVhostLimits(job.world, job.vhost, {}));
    },
  }),
};
