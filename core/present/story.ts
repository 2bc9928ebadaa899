import { PERSISTENT } from '../amqp/message';
import { type OpenCopies, copiesStruckBy, followCopies } from '../insight/open-copies';
import type { EventView, Story, VisitView } from '../insight/views';
import { type Tone, toneOf } from './event-kinds';
import { wordEvent } from './events';
import type { Translate } from './language';
import { type Phrase, phrase } from './phrase';
import { formatDuration } from './units';
import { type VerdictWords, wordVerdict } from './verdicts';

export interface Step {
  /** The events that it tells of. */
  eventIds: number[];
  atMs: number;
  tone: Tone;
  text: Phrase;
  details: Phrase[];
  verdicts?: VerdictWords[];
  /** How many bindings have no verdict here. */
  unlistedCount?: number;
  /** Set while the copy is still waiting in its queue. */
  waitingSinceMs?: number;
  /** Set while this client has the copy and has not finished with it. */
  heldBy?: { client: string; deliveryTag: number };
}

/** The message's way until it was copied, or the way of one copy from there on. */
interface Chapter {
  /** The queue that the copy was made for. */
  queue?: string;
  steps: Step[];
}

type ViewOf<Type> = Extract<EventView, { type: Type }>;
type CopyEvent = Extract<EventView, { copyId: number }>;

interface Copy {
  chapter: Chapter;
  /** The step at which it began to wait in its queue. */
  waiting?: Step;
  /** Its latest delivery to each client. */
  deliveries: Map<string, Step>;
  /** The deliveries that the queue has since taken back or dropped. */
  outdated: Set<Step>;
  isGone?: true;
}

/** A story while it is being told. */
interface Telling {
  trunk: Chapter;
  chapters: Chapter[];
  copies: Map<number, Copy>;
}

/** A copy that has not been met yet goes on in `chapter`. */
function copyOf({ copies, trunk }: Telling, copyId: number, chapter = trunk): Copy {
  const copy = copies.get(copyId) ?? { chapter, deliveries: new Map<string, Step>(), outdated: new Set<Step>() };
  copies.set(copyId, copy);
  return copy;
}

/** Sorts a message's events by copy, and tells each copy's way in order. */
export function tellStory(t: Translate, events: readonly EventView[]): Chapter[] {
  const trunk: Chapter = { steps: [] };
  const chapters = [trunk];
  const telling: Telling = { trunk, chapters, copies: new Map() };
  /** By the id of the event, the chapter in which a shovel or a link published it again. */
  const hops = new Map<number, Chapter>();
  const open: OpenCopies = new Map();
  const appends = events.filter((event) => event.type === 'signal');

  for (const event of events) {
    followCopies(open, event);
    if (event.type === 'relayed') hops.set(event.id, copyOf(telling, event.copyId).chapter);
    const origin = hops.get(event.causeId) ?? trunk;
    if ('copyId' in event) {
      tellOfCopy(t, copyOf(telling, event.copyId), event);
    } else if (event.type === 'routed') {
      tellOfRouting(t, telling, event, origin);
    } else if (event.type === 'signal') {
      const chapter = chapters.findLast(({ queue }) => queue === event.queue) ?? trunk;
      chapter.steps.push(...copyingSteps(t, event, appends));
    } else if (event.type === 'published' && !event.resend) {
      trunk.steps.push({ ...stepOf(t, event), details: [] });
    } else if ('message' in event) {
      origin.steps.push(stepOf(t, event));
    } else {
      const struck = new Set(copiesStruckBy(open, event).map((copyId) => copyOf(telling, copyId).chapter));
      for (const { steps } of struck) steps.push(stepOf(t, event));
    }
  }
  for (const { steps } of chapters) steps.sort((a, b) => a.atMs - b.atMs);
  return chapters.filter(({ steps }) => steps.length > 0);
}

/** A lone copy goes on in the same chapter. Of several, each begins its own. */
function tellOfRouting(t: Translate, telling: Telling, event: ViewOf<'routed'>, origin: Chapter): void {
  const earlierId = event.deadLetterOf?.copyId ?? event.releaseOf;
  const chapter = earlierId === undefined ? origin : copyOf(telling, earlierId).chapter;
  if (event.releaseOf !== undefined) endWait(t, copyOf(telling, event.releaseOf), event.atMs);
  const steps = routingSteps(t, event);
  chapter.steps.push(...steps);
  for (const { copyId, queue, delayMs } of event.copies) {
    const own = event.copies.length === 1 ? chapter : { queue, steps: [] };
    if (own !== chapter) telling.chapters.push(own);
    const copy = copyOf(telling, copyId, own);
    const step = steps[event.visits.findIndex(({ exchange }) => exchange === queue)];
    if (step && delayMs !== undefined) beginWait(copy, step);
  }
}

function stepOf(t: Translate, event: EventView): Step {
  const { text, detail } = wordEvent(t, event, { inStory: true });
  return { eventIds: [event.id], atMs: event.atMs, tone: toneOf(event), text, details: detail ? [detail] : [] };
}

/** What a leader sends to its followers in one moment is one step. */
function copyingSteps(t: Translate, event: ViewOf<'signal'>, appends: readonly ViewOf<'signal'>[]): Step[] {
  const { atMs, node, queue } = event;
  const together = appends.filter((other) => other.atMs === atMs && other.node === node && other.queue === queue);
  if (together[0] !== event) return [];
  const text = phrase(t, 'replication.copied', { node, to: together.map(({ to }) => to).join(', ') });
  return [{ eventIds: together.map(({ id }) => id), atMs, tone: 'plain', text, details: [] }];
}

function routingSteps(t: Translate, event: ViewOf<'routed'>): Step[] {
  const outcome = stepOf(t, event);
  const visits = event.visits.map((visit): Step => ({
    ...outcome,
    tone: 'plain',
    ...wordVisit(t, visit, event.mandatory),
  }));
  return event.copies.length > 0 && visits.length > 0 ? visits : [...visits, outcome];
}

export function wordVisit(
  t: Translate,
  visit: VisitView,
  mandatory: boolean,
): Pick<Step, 'text' | 'details' | 'verdicts' | 'unlistedCount'> {
  const { exchange, type, via, matchedCount, bindingCount, routingKeys, verdicts = [] } = visit;
  const details: Phrase[] = [];
  if ('from' in via) details.push(phrase(t, `insight.visit.via.${via.by}`, { from: via.from }));
  if (via.by === 'dead-letter') details.push(phrase(t, 'insight.detail.withKey', { key: routingKeys[0] ?? '' }));
  if (routingKeys.length > 1) details.push(phrase(t, 'insight.visit.cc', { key: routingKeys.slice(1).join(', ') }));
  if (via.by === 'delay') details.push(phrase(t, 'plugins.delay.over'));
  if (visit.delayMs !== undefined) {
    details.push(phrase(t, 'plugins.delay.why'), ...(mandatory ? [phrase(t, 'plugins.delay.returned')] : []));
    return { text: phrase(t, 'plugins.delay.holds', { exchange, time: formatDuration(visit.delayMs) }), details };
  }
  if (type === 'fanout' && bindingCount > 0) details.push(phrase(t, 'insight.visit.fanout'));
  const values = { exchange, key: routingKeys[0] ?? '', matched: matchedCount, count: bindingCount };
  const byName = matchedCount > 0 ? 'insight.visit.byName' : 'insight.visit.noSuchQueue';
  const byBindings = bindingCount > 0 ? 'insight.visit.matched' : 'insight.visit.noBindings';
  // The default exchange's one verdict would only say the same again.
  if (exchange === '' && routingKeys.length === 1) return { text: phrase(t, byName, values), details };
  return {
    text: phrase(t, exchange === '' ? byName : byBindings, values),
    details,
    verdicts: verdicts.map((verdict) => wordVerdict(t, verdict)),
    unlistedCount: bindingCount - verdicts.length,
  };
}

function tellOfCopy(t: Translate, copy: Copy, event: CopyEvent): void {
  const step = stepOf(t, event);
  const { steps } = copy.chapter;
  const delivery = 'client' in event ? copy.deliveries.get(event.client) : undefined;
  const last = steps.at(-1);
  switch (event.type) {
    case 'enqueued':
      beginWait(copy, step);
      break;
    case 'requeued':
      // A delivery is recorded by the channel, so one that never got that far leaves no event.
      if (delivery) copy.outdated.add(delivery);
      else if (copy.waiting) step.details.unshift(phrase(t, 'insight.story.unsent', { client: event.client }));
      beginWait(copy, step);
      break;
    case 'delivered':
      step.heldBy = { client: event.client, deliveryTag: event.deliveryTag };
      copy.deliveries.set(event.client, step);
      endWait(t, copy, event.atMs);
      break;
    case 'dead-lettered':
    case 'dropped':
      endWait(t, copy, event.atMs);
      copy.outdated = new Set(copy.deliveries.values());
      copy.isGone = true;
      break;
    case 'received':
      if (!delivery) break;
      if (copy.outdated.has(delivery)) {
        step.details = [phrase(t, 'insight.story.underWay')];
        step.heldBy = delivery.heldBy;
        delivery.heldBy = undefined;
        copy.deliveries.set(event.client, step);
        break;
      }
      // Being sent and arriving are one step, which is reworded when the message gets there.
      delivery.text = step.text;
      delivery.atMs = step.atMs;
      delivery.eventIds.push(event.id);
      return;
    case 'uncommitted-ack':
      break;
    case 'acked':
      endWait(t, copy, event.atMs);
      if (last?.tone !== 'good') break;
      last.details.push(step.text);
      last.eventIds.push(event.id);
      return;
    default:
      if (event.type === 'abandoned' && !event.noAck && copy.isGone) step.details = [phrase(t, 'insight.story.noAck')];
      if (delivery) delivery.heldBy = undefined;
  }
  steps.push(step);
}

function beginWait(copy: Copy, step: Step): void {
  if (copy.waiting) copy.waiting.waitingSinceMs = undefined;
  step.waitingSinceMs = step.atMs;
  copy.waiting = step;
}

function endWait(t: Translate, copy: Copy, atMs: number): void {
  const { waiting } = copy;
  if (!waiting) return;
  const time = formatDuration(atMs - waiting.atMs);
  waiting.details.push(phrase(t, atMs > waiting.atMs ? 'insight.story.waited' : 'insight.story.noWait', { time }));
  waiting.waitingSinceMs = undefined;
  copy.waiting = undefined;
}

/** The few words under a message's key: `persistent`, `118 bytes`, `confirmed`. */
export function wordTraits(t: Translate, { message, events }: Story): string[] {
  const traits = [
    t(message.properties.deliveryMode === PERSISTENT ? 'insight.trait.persistent' : 'insight.trait.transient'),
    t('insight.trait.bytes', { count: message.bodyBytes }),
  ];
  const published = events.find((event) => event.type === 'published');
  const confirm = events.find((event) => event.type === 'confirmed');
  if (published?.mandatory) traits.push(t('insight.trait.mandatory'));
  if (events.some(({ type }) => type === 'uncommitted')) {
    traits.push(t(confirm?.ack ? 'transactions.trait.committed' : 'transactions.trait.uncommitted'));
  } else if (confirm) traits.push(t(confirm.ack ? 'insight.trait.confirmed' : 'insight.trait.nacked'));
  else if (published?.confirms) traits.push(t('insight.trait.unconfirmed'));
  return traits;
}
