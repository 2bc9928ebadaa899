import { PERSISTENT, type Properties } from '../amqp/message';
import { type Draft, type Producer, resends } from '../lab/clients';
import { drawIndex, drawShare } from '../sim/chance';
import type { ClientState } from './state';

export interface Composed {
  routingKey: string;
  /** Its key's place in the producer's list; with fewer than two keys, its own number. */
  turn: number;
  properties: Properties;
  body: string;
}

/** Text and the names of placeholders, in turn. */
type Template = readonly string[];

/** What all of a producer's messages of one kind have in common. */
interface Recipe {
  readonly routingKey: string;
  readonly keyIndex: number;
  readonly properties: Properties;
  readonly messageId: Template | undefined;
  readonly body: Template;
}

const PLACEHOLDER = /\{(n|key|client|time|random)\}/;
const RANDOM_LIMIT = 1000;

/** They follow from the settings alone, so they stay out of the world. Messages share their properties. */
const recipes = new WeakMap<Producer, Map<Draft | undefined, Recipe>>();

function createRecipe(producer: Producer, picked: Draft | undefined, draft: Draft = {}): Recipe {
  const routingKey = draft.key ?? picked?.key ?? '';
  const given = { ...producer.properties, ...picked?.properties, ...draft.properties };
  // A consumer can only tell a resent message by its id.
  const messageId = given.messageId ?? (resends(producer) ? '{client}-{n}' : undefined);
  const headers = { ...producer.headers, ...picked?.headers, ...draft.headers };
  return {
    routingKey,
    keyIndex: Math.max(
      producer.keys.findIndex(({ key }) => key === routingKey),
      0,
    ),
    properties: {
      ...given,
      ...(messageId !== undefined && { messageId }),
      ...(Object.keys(headers).length > 0 && { headers }),
      ...(producer.persistent && { deliveryMode: PERSISTENT }),
    },
    messageId: messageId?.split(PLACEHOLDER),
    body: (draft.body ?? picked?.body ?? producer.body).split(PLACEHOLDER),
  };
}

function usualRecipe(producer: Producer, picked: Draft | undefined): Recipe {
  let known = recipes.get(producer);
  if (!known) recipes.set(producer, (known = new Map<Draft | undefined, Recipe>()));
  let recipe = known.get(picked);
  if (!recipe) known.set(picked, (recipe = createRecipe(producer, picked)));
  return recipe;
}

function pickKey(client: ClientState, { keys, keyOrder }: Producer): Draft | undefined {
  if (keys.length < 2) return keys[0];
  if (keyOrder === 'in-turn') return keys[(client.sequence - 1) % keys.length];
  let left = drawShare(client.traffic) * keys.reduce((sum, { weight }) => sum + weight, 0);
  return keys.find(({ weight }) => (left -= weight) < 0) ?? keys[0];
}

function valueOf(name: string | undefined, client: ClientState, routingKey: string, nowMs: number): string {
  if (name === 'n') return String(client.sequence);
  if (name === 'key') return routingKey;
  if (name === 'client') return client.config.name;
  return String(name === 'time' ? Math.floor(nowMs) : drawIndex(client.traffic, RANDOM_LIMIT));
}

function fill(template: Template, client: ClientState, routingKey: string, nowMs: number): string {
  let text = template[0] ?? '';
  for (let at = 1; at < template.length; at += 2) {
    text += valueOf(template[at], client, routingKey, nowMs) + (template[at + 1] ?? '');
  }
  return text;
}

/** The producer's next message. A draft with a key of its own takes the place of the list of keys. */
export function compose(client: ClientState, producer: Producer, nowMs: number, draft?: Draft): Composed {
  client.sequence++;
  const picked = draft?.key === undefined ? pickKey(client, producer) : undefined;
  const recipe = draft ? createRecipe(producer, picked, draft) : usualRecipe(producer, picked);
  const { routingKey, keyIndex, properties, messageId, body } = recipe;
  return {
    routingKey,
    turn: producer.keys.length < 2 ? client.sequence - 1 : keyIndex,
    properties: messageId ? { ...properties, messageId: fill(messageId, client, routingKey, nowMs) } : properties,
    body: fill(body, client, routingKey, nowMs),
  };
}
