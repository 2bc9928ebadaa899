import { type Meter, createMeter } from './charts/meter';
import { type Tap, createTap } from './sequence/tap';

/** What a run records for the window alone. A run that nobody watches has none, and pays nothing for them. */
export interface Instruments {
  readonly tap: Tap;
  readonly meter: Meter;
}

export const createInstruments = (): Instruments => ({ tap: createTap(), meter: createMeter() });

/** For a checkpoint. The head of its run has the same samples, and lends them back. */
export function dropSamples(instruments: Instruments | undefined): void {
  if (instruments) instruments.meter.samples = [];
}

export function borrowSamples(instruments: Instruments | undefined, from: Instruments | undefined): void {
  if (!instruments || !from) return;
  const { meter } = instruments;
  meter.samples = from.meter.samples.filter(({ toMs }) => toMs <= meter.sampledToMs);
}
