import { type FieldTable, withoutFields } from '../amqp/table';
import { SIDES, type Side } from '../broker/relays/plan';
import { shovelPlan } from '../broker/relays/planning';
import { type ItemKey, declaredKey, exchangeKey, refOf } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { type Parameter, parameterKey, parametersOf, settingsOf } from '../lab/parameters';
import { findExchange, ownQueueKey } from './find';
import type { IsCut } from './links';
import type { EditResult } from './outcome';
import { withSettings } from './parameters';
import { type LabEnd, endIn, uriTo } from './uris';

export const PREFIXES = { source: 'src', destination: 'dest' } as const;

const TARGET_KEYS = ['queue', 'exchange', 'exchange-key'];

const without = (settings: FieldTable, side: Side, keys: readonly string[]): FieldTable =>
  withoutFields(
    settings,
    keys.map((key) => `${PREFIXES[side]}-${key}`),
  );

export const shovelEnd = (lab: Lab, shovel: Parameter, side: Side): LabEnd | undefined =>
  endIn(lab, shovel.vhost, shovelPlan(shovel)[side]);

/** Makes an exchange or a queue one end of the shovel, in place of the end that it had. */
export function linkShovel(lab: Lab, shovel: Parameter, side: Side, endKey: ItemKey): EditResult {
  const end = refOf(endKey);
  if (end?.kind !== 'queue' && end?.kind !== 'exchange') return { problem: 'relay-end' };
  const { kind, vhost, name } = end;
  const exchange = kind === 'exchange' ? findExchange(lab, vhost, name) : undefined;
  if (side === 'source' && exchange?.name === '') return { problem: 'default-exchange' };
  if (side === 'destination' && exchange?.internal) return { problem: 'internal-exchange' };
  const [prefix, settings, key] = [PREFIXES[side], settingsOf(shovel), parameterKey(shovel)];
  const linked = withSettings(lab, key, {
    ...without(settings, side, TARGET_KEYS),
    [`${prefix}-uri`]: uriTo(lab, shovel, vhost, settings[`${prefix}-uri`]),
    [`${prefix}-${kind}`]: name,
    ...(side === 'source' && exchange?.type === 'topic' && { 'src-exchange-key': '#' }),
  });
  return { lab: linked, key };
}

/** An end is a queue or an exchange, so choosing one lets go of the other. */
export function withOneTarget(before: FieldTable, after: FieldTable): FieldTable {
  return SIDES.reduce((settings, side) => {
    const isNew = (key: string): boolean =>
      `${PREFIXES[side]}-${key}` in after && !(`${PREFIXES[side]}-${key}` in before);
    if (isNew('queue')) return without(settings, side, ['exchange', 'exchange-key']);
    return isNew('exchange') ? without(settings, side, ['queue']) : settings;
  }, after);
}

/** Each end that names something, with the shovel as `draft` has it. */
function namedEnds(lab: Lab, draft: Lab): { shovel: Parameter; side: Side; end: LabEnd & { name: string } }[] {
  return parametersOf(draft.definitions)
    .filter(({ component }) => component === 'shovel')
    .flatMap((shovel) =>
      SIDES.flatMap((side) => {
        const end = shovelEnd(lab, shovel, side);
        return end?.name === undefined ? [] : [{ shovel, side, end: { ...end, name: end.name } }];
      }),
    );
}

/** A shovel would declare a deleted queue again, so it loses that end and stops. */
export function cutShovels(lab: Lab, draft: Lab, isCut: IsCut): void {
  for (const { shovel, side, end } of namedEnds(lab, draft)) {
    const [key, endKey] = [parameterKey(shovel), declaredKey(end.kind, end.vhost, end.name)];
    const entry = end.kind === 'queue' ? exchangeKey(end.vhost, '') : endKey;
    const goes =
      side === 'source'
        ? isCut('relay', endKey, key) || isCut('relay', endKey, ownQueueKey(key))
        : isCut('relay', key, endKey) || isCut('relay', key, entry) || isCut('implicit', entry, endKey);
    if (goes) shovel.value = without(settingsOf(shovel), side, ['uri', ...TARGET_KEYS]);
  }
}

export function followInShovels(lab: Lab, draft: Lab, names: ReadonlyMap<ItemKey, string>): void {
  for (const { shovel, side, end } of namedEnds(lab, draft)) {
    const name = names.get(declaredKey(end.kind, end.vhost, end.name));
    if (name !== undefined) shovel.value = { ...settingsOf(shovel), [`${PREFIXES[side]}-${end.kind}`]: name };
  }
}
