import type { Message } from '../amqp/message';
import { explain } from '../broker/exchanges/explain';
import { shownBody } from './bodies';
import { eventView, messageRef, visitView } from './event-view';
import type { TraceEvent } from './events';
import { type OpenCopies, copiesStruckBy, followCopies } from './open-copies';
import type { EventView, Story } from './views';

const MAX_VERDICTS = 50;
const MAX_SHOWN_BODY = 10_000;
/** A message that is requeued for ever has a story without end; the latest events are kept. */
const MAX_STORY_EVENTS = 300;

function storyMessage(message: Message): Story['message'] {
  const { properties, bodyBytes } = message;
  return { ...messageRef(message), properties, ...shownBody(message, MAX_SHOWN_BODY), bodyBytes };
}

function storyEvent(event: TraceEvent): EventView {
  if (event.type !== 'routed') return eventView(event);
  const visits = event.visits.map((visit) => {
    const verdicts = explain(visit, event.message).toSorted((a, b) => Number(b.matched) - Number(a.matched));
    return { ...visitView(visit), verdicts: verdicts.slice(0, MAX_VERDICTS) };
  });
  return { ...event, message: messageRef(event.message), visits };
}

/** For a message whose events have all left the trace. */
export const bareStory = (message: Message): Story => ({
  message: storyMessage(message),
  events: [],
  complete: false,
  childIds: [],
});

/** The story with what these events add to it; the same object if they add nothing. */
export function continueStory(story: Story | null, messageId: number, events: Iterable<TraceEvent>): Story | null {
  const own: TraceEvent[] = [];
  const childIds: number[] = [];
  let latest: Message | undefined;
  const open: OpenCopies = new Map();
  for (const event of story?.events ?? []) followCopies(open, event);
  for (const event of events) {
    if (!('message' in event)) {
      const carriesIt = event.type === 'signal' && event.kind === 'append' && event.messageId === messageId;
      if (carriesIt || copiesStruckBy(open, event).length > 0) own.push(event);
    } else if (event.message.id === messageId) {
      own.push(event);
      followCopies(open, event);
      latest = event.message;
    } else if (event.type === 'published' && (event.message.parentId ?? event.resend?.messageId) === messageId) {
      childIds.push(event.message.id);
    }
  }
  const message = latest ? storyMessage(latest) : story?.message;
  if (!message || own.length + childIds.length === 0) return story;
  const kept = [...(story?.events ?? []), ...own.slice(-MAX_STORY_EVENTS).map(storyEvent)].slice(-MAX_STORY_EVENTS);
  return {
    message,
    events: kept,
    complete: kept[0]?.type === 'published',
    childIds: [...(story?.childIds ?? []), ...childIds],
  };
}
