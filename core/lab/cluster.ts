import { z } from 'zod';
import { MAX_DURATION_MS } from './clients';

export const NODE_NAMES = [1, 2, 3, 4, 5, 6, 7].map((number) => `rabbit@node${number}`);
export const FIRST_NODE = 'rabbit@node1';
export const MAX_LINK_DELAY_MS = 60_000;

export const ALARMS = ['memory', 'disk'] as const;
export const PARTITION_HANDLINGS = ['ignore', 'pause_minority', 'autoheal'] as const;

/** `restart` is a stop and a start in one moment. `wipe` kills the node and empties its disk. */
export const NODE_ACTIONS = ['stop', 'kill', 'start', 'restart', 'freeze', 'thaw', 'wipe'] as const;

/** A node raises `alarm` for as long as its queues hold more messages than this. */
export const backlogLimitSchema = z.strictObject({ messages: z.int().min(0), alarm: z.enum(ALARMS).default('memory') });

const nodeSchema = z.strictObject({
  name: z.string().refine((name) => NODE_NAMES.includes(name), {
    error: 'not one of rabbit@node1 to rabbit@node7',
    params: { cause: 'not-a-node' },
  }),
  backlogLimit: backlogLimitSchema.optional(),
});

export const nodesSchema = z
  .array(nodeSchema)
  .min(1)
  .refine((nodes) => new Set(nodes.map(({ name }) => name)).size === nodes.length, {
    error: 'names a node twice',
    params: { cause: 'duplicate-node' },
  });

/** What can be done to the cluster, by a click or by the lab's script. */
export const faultSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('node'), node: z.string(), action: z.enum(NODE_ACTIONS) }),
  /** Cuts these nodes from the rest. Earlier cuts stay. */
  z.strictObject({ type: z.literal('partition'), nodes: z.array(z.string()).min(1) }),
  z.strictObject({ type: z.literal('heal') }),
  z.strictObject({ type: z.literal('alarm'), node: z.string(), alarm: z.enum(ALARMS), raised: z.boolean() }),
  /** Sets the state of a client's link. With neither field it is sound again. */
  z.strictObject({
    type: z.literal('client-link'),
    client: z.string(),
    cut: z.boolean().optional(),
    /** Added to every frame, each way. */
    delayMs: z.number().min(0).max(MAX_LINK_DELAY_MS).optional(),
  }),
]);

export const scriptedFaultSchema = z.strictObject({ atMs: z.number().min(0).max(MAX_DURATION_MS), fault: faultSchema });

export type Alarm = (typeof ALARMS)[number];
export type PartitionHandling = (typeof PARTITION_HANDLINGS)[number];
export type NodeAction = (typeof NODE_ACTIONS)[number];
export type LabNode = z.infer<typeof nodeSchema>;
export type Fault = z.infer<typeof faultSchema>;
export type ScriptedFault = z.infer<typeof scriptedFaultSchema>;

/** What a quorum queue has unless it asks for more. */
export const USUAL_MEMBERS = 3;

/** With nodes under the first free names, until there are `count` or no more names. */
export function grownTo(nodes: readonly LabNode[], count: number): LabNode[] {
  const spare = NODE_NAMES.filter((name) => !nodes.some((node) => node.name === name));
  return [...nodes, ...spare.slice(0, Math.max(0, count - nodes.length)).map((name) => ({ name }))];
}
