import {
  type Lab,
  NODE_NAMES,
  type OpenPorts,
  type PortNumbers,
  createEngine,
  createLab,
  isOverfull,
} from '../../core';
import { Driver } from '../host/driver';
import { LOOPBACK, ListenError } from '../host/ports/listening';
import { Ports } from '../host/ports/ports';
import { Failure } from './failure';
import { type SharedOptions, loadLab } from './input';

export interface ServeOptions extends SharedOptions, PortNumbers {
  nodes?: number;
}

const PACING = { tickMs: 10, maxTickMs: Infinity, isExact: true };

const withNodes = (lab: Lab, count: number): Lab['nodes'] =>
  NODE_NAMES.slice(0, count).map((name) => lab.nodes.find((node) => node.name === name) ?? { name });

function warnOfFailures({ nodes }: OpenPorts): void {
  for (const { node, port, failure } of nodes) {
    if (failure) console.error(`warning: ${node} cannot listen on port ${port}: ${failure}.`);
  }
}

/** The engine pauses itself over too long a backlog, and here nobody is there to press Play. */
function keepPlaying(driver: Driver): void {
  const { engine } = driver;
  let isWarned = false;
  driver.on('change', () => {
    if (engine.playing) isWarned = false;
    else if (!isOverfull(engine.live)) {
      engine.send({ type: 'play' });
      driver.follow();
    } else if (!isWarned) {
      isWarned = true;
      console.error('warning: the queues hold more than Warren can. Nothing moves until some are purged or deleted.');
    }
  });
}

/** The broker is then in no known state, so it cannot go on. The same fault may come from a tick or from a socket. */
function endOnFault(error: Error): never {
  console.error(`error: the broker has stopped, and its messages are gone: ${error.message}`);
  console.error(
    'This is a fault in Warren, not in your clients. Start it again, and please report it with these lines:',
  );
  console.error(error.stack);
  process.exit(1);
}

export async function serveBroker(file: string | undefined, options: ServeOptions): Promise<void> {
  const lab = file === undefined ? createLab({ profile: options.profile }) : await loadLab(file, options);
  const nodes = options.nodes === undefined ? lab.nodes : withNodes(lab, options.nodes);
  const driver = new Driver(createEngine({ lessons: [], history: false }), PACING);
  const { engine } = driver;
  engine.send({ type: 'open', lab: { ...lab, nodes, paceMs: 0 } });
  for (const reason of engine.live.refusals.values()) console.error(`warning: ${file ?? ''}. ${reason}`);
  engine.send({ type: 'play' });
  process.on('uncaughtException', endOnFault);

  const ports = new Ports(driver, options, warnOfFailures);
  await ports.open().catch((error: unknown) => {
    if (!(error instanceof ListenError)) throw error;
    throw new Failure(
      `${error.message}. Choose another with --${error.port === options.httpPort ? 'http' : 'amqp'}-port.`,
    );
  });
  keepPlaying(driver);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      ports.close();
      driver.stop();
    });
  }
  const { httpPort, nodes: listeners } = ports.view;
  const urls = listeners.map(({ port }) => `amqp://guest:guest@${LOOPBACK}:${port}`);
  console.log(...urls, `http://${LOOPBACK}:${httpPort}`);
}
