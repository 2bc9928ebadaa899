// The engine of one browser tab, in a child process of the server.
import { driveEngine } from '../host/engine';

let unsentCount = 0;

function post(json: string): void {
  unsentCount++;
  process.send?.(json, () => unsentCount--);
}

// The pipe takes only a piece of a large update between two ticks, so a busy engine would leave the window far behind.
process.on(
  'message',
  driveEngine(post, () => unsentCount > 0),
);
// The server has gone: it is noticed on the next write, or else when the channel closes.
process.on('error', () => process.exit());
process.on('disconnect', () => process.exit());
