import { type Properties, createMessage } from '../amqp/message';
import type { FieldTable } from '../amqp/table';
import { envelop } from '../broker/envelope';
import type { Binding, Verdict, Visit } from '../broker/exchanges/binding';
import { hashedPropertyOf } from '../broker/exchanges/consistent-hash';
import { afterDelay } from '../broker/exchanges/delayed';
import { explain } from '../broker/exchanges/explain';
import { route } from '../broker/exchanges/route';
import type { Vhost } from '../broker/vhost';
import { visitView } from './event-view';
import type { VisitView } from './views';

interface Attempt {
  exchange: string;
  key: string;
  headers: FieldTable;
  properties?: Properties;
  search: string;
  limit: number;
}

export interface TrialVisit extends VisitView {
  /** Matches first, then the nearest misses. */
  verdicts: Verdict[];
  /** How many more fit the search. */
  unlistedCount: number;
}

/** Where a message would go, if it were published now and any delay were over. */
export interface KeyTrial {
  visits: TrialVisit[];
  queues: string[];
  /** Every binding that would take it, listed or not. */
  matches: Binding[];
  /** Those that an exchange on its way hashes, such as `message_id`. */
  hashedProperties: string[];
}

/** How many of a binding's words or headers stand in the way. */
function distanceOf(verdict: Verdict): number {
  if (verdict.matched) return 0;
  if ('headers' in verdict)
    return 1 + verdict.headers.filter(({ result }) => result !== 'match' && result !== 'ignored').length;
  if ('words' in verdict) return 1 + verdict.words.filter(({ result }) => result !== 'match').length;
  return verdict.because === 'key-differs' ? 2 : 1;
}

export const nearestFirst = (verdicts: readonly Verdict[]): Verdict[] =>
  verdicts.toSorted((a, b) => distanceOf(a) - distanceOf(b));

function trialVisit(visit: Visit, verdicts: Verdict[], { search, limit }: Attempt): TrialVisit {
  const words = search.toLowerCase().split(/[\s=]+/);
  const found = verdicts.filter(({ binding: { destination, routingKey, arguments: table } }) => {
    const text = `${destination} ${routingKey} ${JSON.stringify(table)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return {
    ...visitView(visit),
    verdicts: nearestFirst(found).slice(0, limit),
    unlistedCount: Math.max(found.length - limit, 0),
  };
}

export function tryRouting(vhost: Vhost, attempt: Attempt): KeyTrial | undefined {
  // Routing leaves a snapshot on each exchange that it passes, and a question must leave nothing.
  const exchanges = new Map(Array.from(vhost.exchanges, ([name, exchange]) => [name, { ...exchange }]));
  const first = exchanges.get(attempt.exchange);
  if (!first) return undefined;
  const { exchange, key: routingKey, headers } = attempt;
  const properties = { ...attempt.properties, headers };
  const envelope = envelop(createMessage({ id: 0, parentId: undefined, exchange, routingKey, properties, body: '' }));
  const copy = { ...vhost, exchanges };
  const now = route(copy, first, envelope, 'publish');
  const later = (now.delays ?? []).flatMap(({ exchange: name, delayMs }) => {
    const holder = exchanges.get(name);
    return holder ? route(copy, holder, { ...envelope, message: afterDelay(envelope.message, delayMs) }, 'delay') : [];
  });
  const routes = [now, ...later];
  const visits = routes.flatMap((each) => each.visits);
  const judged = visits.map((visit) => ({ visit, verdicts: explain(visit, envelope.message) }));
  return {
    visits: judged.map(({ visit, verdicts }) => trialVisit(visit, verdicts, attempt)),
    queues: [...new Set(routes.flatMap(({ destinations }) => destinations.map(({ queue }) => queue.name)))],
    hashedProperties: [...new Set(visits.flatMap(({ table }) => hashedPropertyOf(table) ?? []))],
    matches: judged.flatMap(({ verdicts }) => verdicts.filter(({ matched }) => matched).map(({ binding }) => binding)),
  };
}
