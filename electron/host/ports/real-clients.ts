import type { Socket } from 'node:net';
import {
  MAX_CONNECTIONS,
  type Octets,
  type Outlet,
  type RemoteInput,
  type Run,
  attachOutlet,
  exceedsWatermark,
} from '../../../core';
import type { Driver } from '../driver';
import { Connection, type Switchboard } from './connection';

const BEAT_MS = 250;

/** Ids are never used twice, so that none can be taken for one in an earlier run. */
let lastId = 0;

/** Joins TCP connections to the live run's gateway. */
export class RealClients implements Switchboard {
  world: Run['world'];
  #outlet: Outlet;
  readonly #driver: Driver;
  readonly #connections = new Map<number, Connection>();
  readonly #beats = setInterval(() => this.#beat(), BEAT_MS);

  constructor(driver: Driver) {
    this.#driver = driver;
    this.world = driver.engine.live.world;
    this.#outlet = this.#enter();
  }

  /** A run that was saved or left may have real clients in it, which are long gone. */
  #enter(): Outlet {
    const { engine } = this.#driver;
    if (this.world.gateway.remotes.size > 0) engine.apply({ type: 'gateway', event: 'shutdown' });
    engine.apply({ type: 'gateway', event: 'clock', wallMs: Date.now() });
    return attachOutlet(this.world);
  }

  get octets(): Octets[] {
    return Array.from(this.#connections.values(), ({ octets }) => octets);
  }

  accept(socket: Socket, node: string): void {
    // A reset is followed by `close`.
    socket.on('error', () => undefined);
    if (this.#connections.size >= MAX_CONNECTIONS) return void socket.destroy();
    const id = ++lastId;
    const connection = new Connection(id, socket, this);
    this.#connections.set(id, connection);
    socket.on('close', () => {
      this.#connections.delete(id);
      if (this.world.gateway.remotes.has(id)) this.apply({ type: 'remote', id, event: 'hang-up' });
    });
    const {
      localAddress: host = '',
      localPort: port = 0,
      remoteAddress: peerHost = '',
      remotePort: peerPort = 0,
    } = socket;
    this.apply({ type: 'remote', id, event: 'connect', node, host, port, peerHost, peerPort, connectedAt: Date.now() });
    connection.review();
  }

  apply(input: RemoteInput): void {
    const { engine } = this.#driver;
    try {
      this.#driver.catchUp();
      engine.apply(input);
    } catch (error) {
      // It is Warren's bug, and should cost no more than this one connection.
      console.error(error);
      this.#connections.get(input.id)?.destroy();
    }
    this.#flush();
    if (input.event === 'data' && !this.world.gateway.isOverWatermark) this.#watchMemory();
  }

  /** Follows whatever else has happened to the engine. */
  follow(): void {
    const { engine } = this.#driver;
    this.#flush();
    if (engine.live.world !== this.world) {
      for (const connection of this.#connections.values()) connection.hangUp();
      this.world = engine.live.world;
      this.#outlet = this.#enter();
    }
    if (this.world.gateway.isHeld === engine.playing)
      engine.apply({ type: 'gateway', event: 'hold', isOn: !engine.playing });
    this.#watchMemory();
    for (const connection of this.#connections.values()) connection.review();
  }

  /** Tells the clients that the broker is shutting down. They get a moment to read that. */
  close(): void {
    clearInterval(this.#beats);
    this.#driver.engine.apply({ type: 'gateway', event: 'shutdown' });
    this.#flush();
    const connections = [...this.#connections.values()];
    setTimeout(() => connections.forEach((connection) => connection.destroy()), BEAT_MS);
  }

  #watchMemory(): void {
    let unsentBytes = 0;
    for (const connection of this.#connections.values()) unsentBytes += connection.unsentBytes;
    const isOn = exceedsWatermark(this.world, unsentBytes);
    if (isOn === this.world.gateway.isOverWatermark) return;
    this.#driver.engine.apply({ type: 'gateway', event: 'watermark', isOn });
    this.#flush();
  }

  #flush(): void {
    for (const [id, output] of this.#outlet) this.#connections.get(id)?.write(output);
    this.#outlet.clear();
  }

  #beat(): void {
    for (const connection of this.#connections.values()) connection.beat(BEAT_MS / 1000);
    this.follow();
  }
}
