// The engine of one browser tab, in a child process of the server.
import { driveEngine } from '../host/engine';

process.on(
  'message',
  driveEngine((json) => process.send?.(json)),
);
process.on('disconnect', () => process.exit());
