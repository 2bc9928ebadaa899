// The engine of a desktop window, in a utility process. Its port leads straight to the page.
import { driveEngine } from '../host/engine';

process.parentPort.once('message', ({ ports: [port] }) => {
  if (!port) throw new Error('The engine was started without a port.');
  const receive = driveEngine((json) => port.postMessage(json));
  port.on('message', ({ data }) => receive(data));
  port.on('close', () => process.exit());
  port.start();
});
