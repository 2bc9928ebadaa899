import { queueTypeIn } from '../edits/find';
import { type Variation, variableItem } from '../history/variation';
import { type ItemKey, clientKey, queueKey, refOf } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { isSame } from '../sim/same';
import { queueForm } from './fields/broker';
import { consumerForm } from './fields/consumer';
import type { Field, Section } from './fields/field';
import { writeText } from './fields/input';
import { valueAt } from './fields/paths';
import { producerForm } from './fields/producer';
import type { Translate } from './language';
import { namesIn } from './subject';

// What "Change one thing and compare" offers: the inspector's own fields.

/** What people compare most, which is offered first. */
const FAVOURITES: readonly Field['id'][] = ['prefetch', 'queueType', 'confirms'];

export interface Variable {
  key: ItemKey;
  kind: 'consumer' | 'queue' | 'producer';
  name: string;
}

export function variablesOf({ clients, definitions }: Lab, vhost: string): Variable[] {
  const own = <Item extends { vhost: string }>(items: Item[]): Item[] => items.filter((item) => item.vhost === vhost);
  const all = own(clients).map(({ kind, name }) => ({ key: clientKey(name), kind, name }));
  return [
    ...all.filter(({ kind }) => kind === 'consumer'),
    ...own(definitions.queues).map(({ name }) => ({ key: queueKey(vhost, name), kind: 'queue' as const, name })),
    ...all.filter(({ kind }) => kind === 'producer'),
  ];
}

function formOf(lab: Lab, key: ItemKey): Section[] {
  const client = lab.clients.find(({ name }) => clientKey(name) === key);
  const item = variableItem(lab, key);
  if (!item) return [];
  const names = namesIn(lab, item.vhost);
  if (client) return client.kind === 'producer' ? producerForm(client, names) : consumerForm(client, names);
  return queueForm(queueTypeIn(lab, item.vhost, item.name) ?? 'classic', names);
}

/** The settings of an item that have one plain value. */
export function settingsOf(lab: Lab, key: ItemKey): Field[] {
  const fields = formOf(lab, key)
    .flatMap((section) => section.fields)
    .filter((field): field is Field => 'control' in field && ['number', 'flag', 'choice'].includes(field.control.kind));
  return [
    ...fields.filter(({ id }) => FAVOURITES.includes(id)),
    ...fields.filter(({ id }) => !FAVOURITES.includes(id)),
  ];
}

/** A value that is worth trying in place of this one. */
export function otherValue({ id, control }: Field, value: unknown): unknown {
  if (id === 'prefetch') return value === 1 ? 50 : 1;
  if (id === 'queueType') return value === 'quorum' ? 'classic' : 'quorum';
  if (control.kind === 'flag') return 'on' in control ? (value ? undefined : control.on) : !value;
  return control.kind === 'choice' ? control.choices.find((choice) => choice.value !== value)?.value : value;
}

export function wordValue(t: Translate, { control }: Field, value: unknown): string {
  if (control.kind === 'flag') return t(value ? 'history.branch.on' : 'history.branch.off');
  const label = control.kind === 'choice' && control.choices.find((choice) => choice.value === value)?.label;
  if (label) return t(label);
  if (value === undefined) return t('inspector.notSet');
  if (control.kind !== 'number') return writeText({ kind: 'text' }, value);
  return [writeText(control, value), control.unit].filter(Boolean).join(' ');
}

/** `billing · Prefetch: 50`. Nothing, if the lab no longer has that setting. */
export function wordVariation(t: Translate, lab: Lab, { item, path, value }: Variation): string | undefined {
  const field = settingsOf(lab, item).find((each) => isSame(each.path, path));
  if (!field) return undefined;
  const values = { item: refOf(item)?.name ?? '', setting: t(`fields.${field.id}.label`) };
  return t('history.branch.setting', { ...values, value: wordValue(t, field, value) });
}

/** The same setting, with the value that it has in this lab. */
export const asIn = (lab: Lab, variation: Variation): Variation => ({
  ...variation,
  value: valueAt(variableItem(lab, variation.item), variation.path),
});
