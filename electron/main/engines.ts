import { type UtilityProcess, utilityProcess } from 'electron';
import { built } from '../host/places';

const fork = (): UtilityProcess =>
  utilityProcess.fork(built('desktop/engine.js'), [], { serviceName: 'Warren engine' });

let spare: UtilityProcess | undefined;

/** Starts an engine's process before the page asks for one, so that the two load side by side. */
export function prepareEngine(): void {
  spare = fork().once('exit', () => (spare = undefined));
}

/** It waits for its port. */
export function takeEngine(): UtilityProcess {
  const engine = spare ?? fork();
  spare = undefined;
  return engine;
}
