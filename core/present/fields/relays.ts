import { z } from 'zod';
import { ACK_MODES, type Side, ackModeOf } from '../../broker/relays/plan';
import { placesIn } from '../../broker/relays/uri';
import { PREFIXES, shovelEnd } from '../../edits/shovels';
import { type UriKey, uriTo } from '../../edits/uris';
import { MAX_DURATION_MS, MAX_PREFETCH, shortString } from '../../lab/clients';
import type { ScriptedFault } from '../../lab/cluster';
import { type Lab, vhostsOf } from '../../lab/lab';
import { type Parameter, settingsOf } from '../../lab/parameters';
import { namesIn } from '../subject';
import { type Control, DEFAULT_EXCHANGE, type Field, NOT_SET, OPTIONAL_TEXT, type Section, oneOf, when } from './field';

// The forms of a shovel's and an upstream's settings.

const setting = (id: Field['id'], key: string, control: Control, schema?: Field['schema']): Field => ({
  id,
  amqp: key,
  path: [key],
  control,
  schema,
});

const whole = (id: Field['id'], key: string, least: number, most: number, unit?: 'ms'): Field =>
  setting(id, key, { kind: 'number', optional: true, unit }, z.int().min(least).max(most));

function uriField(lab: Lab, parameter: Parameter, key: UriKey): Field {
  const current = settingsOf(parameter)[key];
  const uris = vhostsOf(lab).map((vhost) => uriTo(lab, parameter, vhost, current));
  const choices = [...new Set([...uris, current])].map((value) => {
    const withoutPasswords = placesIn(value, '/').map(({ uri }) => uri);
    return value === undefined ? NOT_SET : { value, text: withoutPasswords.join(', ') || undefined };
  });
  return setting('relayUri', key, { kind: 'choice', choices });
}

function endSection(lab: Lab, shovel: Parameter, side: Side): Section {
  const prefix = PREFIXES[side];
  const end = shovelEnd(lab, shovel, side);
  const { queues, exchanges } = namesIn(lab, end?.vhost ?? shovel.vhost);
  const targets = [
    setting(`${side}Queue`, `${prefix}-queue`, oneOf(queues, NOT_SET)),
    setting(
      `${side}Exchange`,
      `${prefix}-exchange`,
      oneOf(exchanges, NOT_SET, ...when(side === 'destination', DEFAULT_EXCHANGE)),
    ),
    ...when(
      end?.kind === 'exchange' && end.name !== undefined,
      setting(`${side}Key`, `${prefix}-exchange-key`, OPTIONAL_TEXT, shortString),
    ),
  ];
  return {
    title: `relays.section.${side}`,
    fields: [uriField(lab, shovel, `${prefix}-uri`), ...when(end !== undefined, ...targets)],
  };
}

function transferFields(parameter: Parameter, prefetchKey: string): Field[] {
  const help = `relays.ackMode.${ackModeOf({ settings: settingsOf(parameter) })}` as const;
  return [
    { ...setting('relayAckMode', 'ack-mode', oneOf(ACK_MODES, NOT_SET)), help },
    whole('relayPrefetch', prefetchKey, 0, MAX_PREFETCH),
    whole('reconnectDelay', 'reconnect-delay', 0, MAX_DURATION_MS / 1000),
  ];
}

const shovelSections = (lab: Lab, shovel: Parameter): Section[] => [
  endSection(lab, shovel, 'source'),
  endSection(lab, shovel, 'destination'),
  {
    title: 'relays.section.transfer',
    fields: [
      ...transferFields(shovel, 'src-prefetch-count'),
      setting('forwardHeaders', 'dest-add-forward-headers', { kind: 'flag', on: true }),
    ],
  },
];

const MAX_HOPS = 100;

const upstreamSections = (lab: Lab, upstream: Parameter): Section[] => [
  {
    title: 'relays.section.source',
    fields: [
      uriField(lab, upstream, 'uri'),
      setting('upstreamExchange', 'exchange', OPTIONAL_TEXT, shortString),
      setting('upstreamQueue', 'queue', OPTIONAL_TEXT, shortString),
    ],
  },
  {
    title: 'relays.section.transfer',
    fields: [
      whole('maxHops', 'max-hops', 1, MAX_HOPS),
      ...transferFields(upstream, 'prefetch-count'),
      whole('upstreamTtl', 'message-ttl', 0, MAX_DURATION_MS, 'ms'),
      whole('upstreamExpires', 'expires', 1, MAX_DURATION_MS, 'ms'),
    ],
  },
];

export function parameterForm(lab: Lab, parameter: Parameter): Section[] {
  const sections = (parameter.component === 'shovel' ? shovelSections : upstreamSections)(lab, parameter);
  const except = sections.flatMap(({ fields }) => fields.flatMap(({ amqp }) => amqp ?? []));
  const others: Field = { id: 'relayValue', amqp: 'value', path: [], control: { kind: 'table', except } };
  return [...sections, { title: 'inspector.section.other', folded: true, fields: [others] }];
}

const SCRIPT_STEP_MS = 10_000;

/** The faults of one link. Each new one undoes the last, a little later. */
export function linkScriptForm(client: string, faults: readonly ScriptedFault[]): Section {
  const last = faults.at(-1);
  const cut = !(last?.fault.type === 'client-link' && last.fault.cut);
  const blank: ScriptedFault = {
    atMs: (last?.atMs ?? 0) + SCRIPT_STEP_MS,
    fault: { type: 'client-link', client, cut },
  };
  const choices = [
    { value: true, label: 'relays.cut' },
    { value: false, label: 'relays.heal' },
  ] as const;
  const fields: Field[] = [
    { id: 'linkScriptTime', path: ['atMs'], control: { kind: 'number', unit: 'ms' } },
    { id: 'linkScriptAction', path: ['fault', 'cut'], control: { kind: 'choice', choices } },
  ];
  return {
    title: 'relays.script',
    folded: true,
    fields: [{ id: 'linkScript', path: [], fields, blank, add: 'relays.addCut' }],
  };
}
