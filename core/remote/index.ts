// Pulling definitions from a real RabbitMQ and pushing them to one: all of it that needs no network.

import { z } from 'zod';
import { sortLab } from '../export';
import { withPasswordsOf } from '../export/secrets';
import type { Definitions } from '../lab/definitions';
import { type Lab, vhostsOf } from '../lab/lab';
import type { PlanEntry } from './plan';

export { type Difference, type PlanEntry, isChange, planImport, unimportable, unmadeChanges } from './plan';

/** As the user typed it. A user and a password in the address come before those beside it. */
export const loginSchema = z.object({ address: z.string(), user: z.string(), password: z.string() });
export type Login = z.infer<typeof loginSchema>;

export type AddressFault = 'malformed' | 'amqpAddress' | 'unencoded';

/** None of it holds a password. */
export type RemoteFailure =
  | { cause: AddressFault }
  | { cause: 'unknownHost' | 'closed' | 'notHttp' | 'notHttps' | 'hungUp' | 'notApi'; address: string }
  | { cause: 'wrongLogin' | 'notAdministrator' | 'loopbackOnly'; user: string }
  | { cause: 'timeout' | 'tooLarge'; address: string; limit: number }
  | { cause: 'certificate' | 'unreachable' | 'redirect' | 'status'; address: string; detail: string }
  | { cause: 'refused'; detail: string };

export type Attempt<Result> = ({ ok: true } & Result) | { ok: false; failure: RemoteFailure };

export interface Pulled {
  lab: Lab;
  /** Without the login. */
  address: string;
  user: string;
  version: string;
}

/** `lab` holds exactly what is to be sent. */
export interface PushPlan extends Pulled {
  entries: PlanEntry[];
}

export interface PushOutcome {
  /** Why the import ended early, or why it is not known whether it did. */
  failure?: RemoteFailure;
  planned: number;
  /** The planned changes that the broker does not hold afterwards. Nothing, if it could not be asked. */
  unmade?: PlanEntry[];
}

/**
 * An import resets the description, tags and default queue type of a vhost, so one that is only used keeps its own. It
 * also replaces a shovel or an upstream whole, and one that was pulled without its passwords must not lose them.
 */
export function labToPush(lab: Lab, held: Definitions): Lab {
  const { vhosts } = lab.definitions;
  const unlisted = vhostsOf(lab).filter((name) => !vhosts.some((vhost) => vhost.name === name));
  const kept = held.vhosts.filter(({ name }) => unlisted.includes(name));
  return sortLab({ ...lab, definitions: { ...withPasswordsOf(held, lab.definitions), vhosts: [...vhosts, ...kept] } });
}
