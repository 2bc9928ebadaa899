import { authenticate } from '../../../broker/access/login';
import { type UserChange, deleteUser, putUser } from '../../access';
import { byName } from '../cells';
import { type Job, NO_HEADERS, TIMEOUT, command, many, optional } from '../command';
import { EXIT, Failure, badArgument, error, must, tooFew } from '../failures';
import { tableIn } from '../json';

const ADDED =
  "Done. Don't forget to grant the user permissions to some virtual hosts! See 'rabbitmqctl help set_permissions' to learn more.";

const doesNotExist = (name: string): Failure => error(`User "${name}" does not exist`, EXIT.noUser);
export const noSuchUser = (name: string): Failure => error(`{:no_such_user, ${JSON.stringify(name)}}`);

const alreadyExists = ({ options, target }: Job, name: string): Failure =>
  options.get('formatter') === 'json'
    ? new Failure(
        EXIT.unavailable,
        JSON.stringify({ message: `User ${name} already exists`, node: target, result: 'error' }),
      )
    : error(`User "${name}" already exists`, EXIT.software);

/** From the command line, or else from the standard input. */
function passwordOf({ rest, call }: Job): string {
  const password = rest[0] ?? call.input?.trim();
  if (password === undefined) throw tooFew({});
  if (rest.length === 0 && password === '') throw tooFew();
  return password;
}

function change({ world, node }: Job, given: UserChange, missing = doesNotExist): void {
  if (!node.metadata.users.has(given.name)) throw missing(given.name);
  must(putUser(world, given, node.broker));
}

const limitsOf = ({ node }: Job, name: string): Readonly<Record<string, number>> =>
  node.metadata.users.get(name)?.limits ?? {};

export const users = {
  list_users: command({
    usage: `${NO_HEADERS} ${TIMEOUT}`,
    banner: () => 'Listing users ...',
    run: ({ node }) => ({ rows: byName(node.metadata.users.values()).map(({ name, tags }) => ({ user: name, tags })) }),
  }),
  add_user: command({
    usage: '<username> [<password>] [<password_hash> --pre-hashed-password]',
    words: ['text'],
    rest: optional('text'),
    options: { 'pre-hashed-password': 'flag' },
    changes: 'definitions',
    banner: (_, name) => `Adding user "${name}" ...`,
    run(job, name) {
      const { world, node, options } = job;
      if (name === '') throw badArgument('user cannot be an empty string');
      const password = passwordOf(job);
      if (node.metadata.users.has(name)) throw alreadyExists(job, name);
      const secret = options.has('pre-hashed-password') ? { passwordHash: password } : { password };
      must(putUser(world, { name, ...secret }, node.broker));
      const isQuiet = options.has('quiet') || options.has('silent');
      return { text: isQuiet ? undefined : ADDED, json: { message: ADDED, node: node.name, status: 'ok' } };
    },
  }),
  delete_user: command({
    usage: '<username>',
    words: ['user'],
    changes: 'definitions',
    banner: (_, name) => `Deleting user "${name}" ...`,
    act: ({ world, node }, name) => must(deleteUser(world, name, node.broker)),
  }),
  change_password: command({
    usage: '<username> <password>',
    words: ['user'],
    rest: optional('text'),
    changes: 'definitions',
    banner: (_, name) => `Changing password for user "${name}" ...`,
    act: (job, name) => change(job, { name, password: passwordOf(job) }),
  }),
  clear_password: command({
    usage: '<username>',
    words: ['user'],
    changes: 'definitions',
    banner: (_, name) => `Clearing password for user "${name}" ...`,
    act: (job, name) => change(job, { name, passwordHash: '' }, noSuchUser),
  }),
  authenticate_user: command({
    usage: '<username> <password>',
    words: ['user'],
    rest: optional('text'),
    banner: (_, name) => `Authenticating user "${name}" ...`,
    run(job, name) {
      if (authenticate(job.world, job.target, name, passwordOf(job))) return 'Success';
      throw error(`Error: failed to authenticate user "${name}"\nuser '${name}' - invalid credentials`, EXIT.data);
    },
  }),
  set_user_tags: command({
    usage: '<username> <tag> [...]',
    words: ['user'],
    rest: many(['administrator', 'monitoring', 'policymaker', 'management', 'impersonator']),
    changes: 'definitions',
    banner: ({ rest }, name) => `Setting tags for user "${name}" to [${rest.join(', ')}] ...`,
    act: (job, name) => change(job, { name, tags: job.rest }),
  }),
  set_user_limits: command({
    usage: '<username> <definition>',
    words: ['user', 'text'],
    changes: 'definitions',
    banner: (_, name, limits) => `Setting user limits to "${limits}" for user "${name}" ...`,
    act: (job, name, limits) =>
      change(job, { name, limits: { ...limitsOf(job, name), ...tableIn(limits) } }, noSuchUser),
  }),
  clear_user_limits: command({
    usage: '<username> <limit_type> | all',
    words: ['user', ['max-connections', 'max-channels', 'all']],
    changes: 'definitions',
    banner: (_, name, type) =>
      type === 'all' ? `Clearing all limits for user "${name}" ...` : `Clearing "${type}" limit for user "${name}" ...`,
    act(job, name, type) {
      const kept = Object.entries(limitsOf(job, name)).filter(([key]) => type !== 'all' && key !== type);
      change(job, { name, limits: Object.fromEntries(kept) }, noSuchUser);
    },
  }),
};
