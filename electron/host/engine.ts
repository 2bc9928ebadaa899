import { z } from 'zod';
import { type Listener, type Update, commandSchema, createEngine, portsCommandSchema } from '../../core';
import { keptCatalogue } from './catalogue';
import { Driver } from './driver';
import { keepHeapTight } from './heap';
import { readLessons } from './lessons';
import { listenersOf } from './management';
import { LESSONS_FOLDER } from './places';
import { portsSwitch } from './ports/switch';

const PACING = { tickMs: 33, maxTickMs: 250, isExact: false };

const messageSchema = z.discriminatedUnion('type', [commandSchema, portsCommandSchema]);

function parseMessage(json: unknown): z.infer<typeof messageSchema> | undefined {
  try {
    return messageSchema.parse(JSON.parse(String(json)));
  } catch (error) {
    console.error(
      `The engine ignored a command: ${error instanceof z.ZodError ? z.prettifyError(error) : String(error)}`,
    );
    return undefined;
  }
}

/**
 * Runs a window's engine, with its ports. Updates leave as JSON, and the result takes commands as JSON.
 * The run waits while `isHeld`.
 */
export function driveEngine(post: (json: string) => void, isHeld?: () => boolean): (json: unknown) => void {
  keepHeapTight();
  let latest: Update;
  const emit = (update: Update): void => post(JSON.stringify((latest = update)));
  const lessons = readLessons(LESSONS_FOLDER);
  const driver = new Driver(createEngine({ lessons, catalogue: keptCatalogue(lessons), emit, rests: true }), {
    ...PACING,
    isHeld,
  });
  let listeners: Listener[] = [];
  const switchPorts = portsSwitch(driver, (ports) => {
    listeners = ports.state === 'open' ? listenersOf(ports) : [];
    emit({ nowMs: latest.nowMs, playback: latest.playback, resting: latest.resting, ports });
  });

  return (json) => {
    const message = parseMessage(json);
    if (message?.type === 'ports') switchPorts(message.open);
    else if (message?.type === 'ctl') driver.engine.send({ ...message, call: { ...message.call, listeners } });
    else if (message) driver.engine.send(message);
    driver.follow();
  };
}
