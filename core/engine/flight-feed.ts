import { flightsOf, sampleOf } from '../insight/flights';
import { type Trace, eventWithId, eventsAfter, lastEventId } from '../insight/trace';
import type { Flight } from '../insight/views';
import { TEACHING_PACE_MS } from '../lab/lab';
import type { World } from '../world';
import type { Update } from './views';

/** How many flights a window can draw at once, at the usual pace. Of quicker ones it takes as many a second. */
export const MAX_IN_SIGHT = 20_000;
/** An update may have this many in any case: at once, and for each millisecond that it covers. */
const MIN_ALLOWED = { atOnce: 200, perMs: 5 };
/** Not every event sets something moving, so this many of the latest are read for each flight that is allowed. */
const READ_EVENTS = { least: 3000, perFlight: 3 };
/** Few flights take more hops than this. */
const LONG_FLIGHT_HOPS = 3;

type Feed = Pick<Update, 'flights' | 'thinned'>;

const flightsOfLatest = (trace: Trace, eventCount: number): Flight[] =>
  [...eventsAfter(trace, lastEventId(trace) - eventCount)].flatMap(flightsOf);

function feedOf(all: Flight[], limit: number, isWhole: boolean): Feed {
  const flights = sampleOf(all, limit);
  return { flights, ...((flights !== all || !isWhole) && { thinned: true }) };
}

/** Chooses the flights that a window is told of: all for as long as it can draw them, and beyond that a sample. */
export class FlightFeed {
  /** About how many of those that it was told of have yet to arrive. */
  #inSight = 0;

  /** For a run that is shown from the middle. It has a past that is not to be drawn. */
  underWay({ trace, nowMs, paceMs }: World): Feed {
    const mayBeUnderWay = (back: number): boolean =>
      (eventWithId(trace, lastEventId(trace) - back)?.atMs ?? -Infinity) > nowMs - LONG_FLIGHT_HOPS * paceMs;
    let count = READ_EVENTS.least;
    while (mayBeUnderWay(count)) count += READ_EVENTS.least;
    const all = flightsOfLatest(trace, count).filter(({ arrivesMs }) => arrivesMs >= nowMs);
    return feedOf(all, MAX_IN_SIGHT, true);
  }

  /** For this many new events, which took this long. */
  latest({ trace, paceMs }: World, eventCount: number, elapsedMs: number, speed: number): Feed {
    const capacity = MAX_IN_SIGHT * Math.min(1, paceMs / speed / TEACHING_PACE_MS);
    this.#inSight = elapsedMs < paceMs ? Math.max(0, this.#inSight - (capacity * elapsedMs) / paceMs) : 0;
    const limit = Math.max(capacity - this.#inSight, MIN_ALLOWED.atOnce, MIN_ALLOWED.perMs * elapsedMs);
    const readCount = Math.min(eventCount, Math.max(READ_EVENTS.least, Math.ceil(READ_EVENTS.perFlight * limit)));
    const all = flightsOfLatest(trace, readCount);
    this.#inSight = Math.min(capacity, this.#inSight + all.length);
    return feedOf(all, limit, readCount === eventCount);
  }
}
