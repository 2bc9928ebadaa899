import { consumer, producer, start } from '../run/labs';

/** Twenty persistent messages in two seconds, with confirms, to a quick consumer. */
export const startTraffic = (producing = {}, consuming = {}, fields = {}) =>
  start({
    paceMs: 100,
    clients: [
      producer({
        shape: 'count',
        count: 20,
        ratePerSecond: 10,
        persistent: true,
        confirms: true,
        body: '{n}',
        ...producing,
      }),
      consumer({ workMs: 10, prefetch: 10, ...consuming }),
    ],
    ...fields,
  });

/** The number of each message whose work was done, in that order. */
export const done = (lab) => lab.events('worked').flatMap(({ ok, message }) => (ok ? [Number(message.body)] : []));

export const ALL = Array.from({ length: 20 }, (_, index) => index + 1);

export const missing = (lab) => ALL.filter((number) => !done(lab).includes(number));
