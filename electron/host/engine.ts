import { z } from 'zod';
import { type Command, commandSchema, createEngine } from '../../core';
import { readLessons } from './lessons';
import { LESSONS_FOLDER } from './places';

const TICK_MS = 33;
/** After a stall or a laptop's sleep, the run carries on from where it was and does not race to catch up. */
const MAX_TICK_MS = 250;

function parseCommand(json: unknown): Command | undefined {
  try {
    return commandSchema.parse(JSON.parse(String(json)));
  } catch (error) {
    console.error(
      `The engine ignored a command: ${error instanceof z.ZodError ? z.prettifyError(error) : String(error)}`,
    );
    return undefined;
  }
}

/** Runs an engine against the wall clock. Updates leave as JSON, and the result takes commands as JSON. */
export function driveEngine(post: (json: string) => void): (json: unknown) => void {
  const engine = createEngine({
    lessons: readLessons(LESSONS_FOLDER),
    emit: (update) => {
      post(JSON.stringify(update));
    },
  });
  let timer: NodeJS.Timeout | undefined;

  function followPlayback(): void {
    if (engine.playing) {
      timer ??= startTicking();
    } else {
      clearInterval(timer);
      timer = undefined;
    }
  }

  function startTicking(): NodeJS.Timeout {
    let lastTickAtMs = performance.now();
    return setInterval(() => {
      const nowMs = performance.now();
      engine.tick(Math.min(nowMs - lastTickAtMs, MAX_TICK_MS));
      lastTickAtMs = nowMs;
      followPlayback();
    }, TICK_MS);
  }

  return (json) => {
    const command = parseCommand(json);
    if (command) engine.send(command);
    followPlayback();
  };
}
