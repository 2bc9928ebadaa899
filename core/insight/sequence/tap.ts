import { weightOf } from '../../amqp/message';
import type { ClientMethod, ServerMethod } from '../../amqp/methods';
import { type Log, append, createLog, itemsFrom, latestOf, logLength, takeFirst } from '../../sim/log';
import type { Socket } from '../../sim/socket';
import type { World } from '../../world';

export const KEPT_FRAMES = 20_000;
/** A frame keeps its message alive. */
const KEPT_BYTES = 20e6;

export type Direction = 'toNode' | 'toClient';

export interface Frame {
  readonly atMs: number;
  readonly arrivesMs: number;
  /** The last event before it. */
  readonly afterEventId: number;
  readonly socketId: number;
  readonly client: string;
  readonly node: string;
  readonly direction: Direction;
  readonly channel: number;
  /** None when that end closes the socket. */
  readonly method: ClientMethod | ServerMethod | undefined;
  /** It is no new frame, but a note that nobody was there to read the one that arrived at this time. */
  readonly unheard: boolean;
}

/** The latest methods that have been sent between clients and nodes. */
export interface Tap {
  readonly frames: Log<Frame>;
  bytes: number;
}

export const createTap = (): Tap => ({ frames: createLog(), bytes: 0 });

const bytesOf = (method: Frame['method']): number => (method && 'message' in method ? weightOf(method.message) : 0);

export function abridgedTap(tap: Tap, frameCount: number): Tap {
  const frames = latestOf(tap.frames, frameCount);
  return { frames, bytes: [...itemsFrom(frames)].reduce((sum, { method }) => sum + bytesOf(method), 0) };
}

/** Call it once the frame is on its link, which then knows when it will arrive. */
export function tapFrame(
  { trace, nowMs }: World,
  socket: Socket,
  direction: Direction,
  channel: number,
  method: Frame['method'],
  unheard = false,
): void {
  const tap = trace.instruments?.tap;
  if (!tap) return;
  append(tap.frames, {
    atMs: nowMs,
    arrivesMs: unheard ? nowMs : Math.max(socket[direction].lastArrivalMs, nowMs),
    afterEventId: trace.events.end,
    socketId: socket.id,
    client: socket.client,
    node: socket.node,
    direction,
    channel,
    method,
    unheard,
  });
  tap.bytes += bytesOf(method);
  while (logLength(tap.frames) > KEPT_FRAMES || tap.bytes > KEPT_BYTES) {
    tap.bytes -= bytesOf(takeFirst(tap.frames)?.method);
  }
}

/** The frame has come to a cut link, a node that is down or a client that has gone. */
export function tapUnheard(
  world: World,
  socket: Socket,
  direction: Direction,
  channel: number,
  method: Frame['method'],
): void {
  tapFrame(world, socket, direction, channel, method, true);
}
