// The engine of one browser tab, in a child process of the server.
import { driveEngine } from '../host/engine';

process.on(
  'message',
  driveEngine((json) => process.send?.(json)),
);
// The server has gone: it is noticed on the next write, or else when the channel closes.
process.on('error', () => process.exit());
process.on('disconnect', () => process.exit());
