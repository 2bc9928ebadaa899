import { describe, expect, test } from 'vitest';
import * as edits from '../../core/edits';
import { topologyOf } from '../../core/engine/topology';
import { writeDefinitions } from '../../core/formats';
import { clientKey, exchangeKey, queueKey, upstreamKey } from '../../core/lab/keys';
import { createLab } from '../../core/lab/lab';
import { graphOf } from '../../core/present/graph';
import { missingEnds, shownRelays } from '../../core/present/relay-ends';
import { advanceTo, applyInput, createRun } from '../../core/run/run';

const SHOVEL = clientKey('shovel s@a');
const UPSTREAM = upstreamKey('federation-upstream', 'b', 'u');
const SETTINGS = {
  'src-uri': 'amqp:///a',
  'src-queue': 'in',
  'dest-uri': 'amqp://me:pw@localhost/b',
  'dest-queue': 'out',
};

const labWith = (value = SETTINGS, policies = []) =>
  createLab({
    faults: [{ atMs: 5000, fault: { type: 'client-link', client: 'shovel s@a', cut: true } }],
    definitions: {
      queues: [
        { vhost: 'a', name: 'in' },
        { vhost: 'b', name: 'out' },
      ],
      exchanges: [{ vhost: 'b', name: 'x.y', type: 'topic' }],
      policies,
      parameters: [
        { vhost: 'a', component: 'shovel', name: 's', value },
        { vhost: 'b', component: 'federation-upstream', name: 'u', value: { uri: 'amqp:///a' } },
      ],
    },
  });

const settings = (lab, index = 0) => lab.definitions.parameters[index].value;
const exported = (lab) => JSON.parse(writeDefinitions(lab)).parameters.map(({ name }) => name);
const states = ({ world }) => Array.from(world.relays.byName.values(), ({ status }) => status.state);

describe('a shovel', () => {
  test('is neither run nor exported until it has both its ends', () => {
    const { lab, key } = edits.addItem(labWith(), 'shovel', 'b');
    const half = edits.connect(lab, exchangeKey('b', 'x.y'), key).lab;
    expect([exported(half), createRun(half).refusals.size]).toEqual([['s', 'u'], 0]);
    const whole = edits.connect(half, key, queueKey('a', 'in')).lab;
    expect(settings(whole, 2)).toEqual({
      'ack-mode': 'on-confirm',
      'src-uri': 'amqp:///b',
      'src-exchange': 'x.y',
      'src-exchange-key': '#',
      'dest-uri': 'amqp:///a',
      'dest-queue': 'in',
    });
    expect([exported(whole), states(createRun(whole))]).toEqual([
      ['s', 'u', 'shovel-1'],
      ['running', 'running'],
    ]);
  });

  test('follows a queue or a vhost that is renamed, and keeps its password', () => {
    const renamed = edits.renameVhost(edits.renameItem(labWith(), queueKey('b', 'out'), 'done').lab, 'b', 'c/d').lab;
    expect(settings(renamed)).toEqual({
      ...SETTINGS,
      'dest-uri': 'amqp://me:pw@localhost/c%2Fd',
      'dest-queue': 'done',
    });
  });

  test('keeps its faults under a new name, and takes them with it', () => {
    const renamed = edits.renameVhost(edits.renameItem(labWith(), SHOVEL, 't').lab, 'a', 'z').lab;
    expect(renamed.faults[0].fault.client).toBe('shovel t@z');
    expect(edits.removeItems(labWith(), [SHOVEL]).faults).toEqual([]);
  });

  test.each([
    ['queue', (lab) => edits.removeItems(lab, [queueKey('b', 'out')])],
    ['vhost', (lab) => edits.removeVhost(lab, 'b')],
  ])('loses the end whose %s is deleted', (_, remove) => {
    expect(settings(remove(labWith()))).toEqual({ 'src-uri': 'amqp:///a', 'src-queue': 'in' });
  });

  test('is pasted under a fresh name, on the copy of its queue', () => {
    const group = edits.copyItems(labWith(), [SHOVEL, queueKey('a', 'in')]);
    const { lab } = edits.pasteItems(labWith(), group, 'a', { x: 0, y: 0 });
    expect(lab.definitions.parameters[2]).toMatchObject({ name: 's-2', value: { ...SETTINGS, 'src-queue': 'in-2' } });
  });

  test('is drawn in both its vhosts, with the far end marked', () => {
    const lab = labWith();
    const far = (vhost) =>
      [...graphOf(lab, vhost, { lab, topology: topologyOf(createRun(lab)) }).nodes.values()]
        .filter(({ away }) => away)
        .map(({ key }) => key);
    expect(far('a')).toEqual([queueKey('b', 'out'), exchangeKey('b', '')]);
    expect(far('b')).toEqual([queueKey('a', 'in')]);
  });
});

describe('an upstream', () => {
  test('federates what it is linked to by a policy that keeps what was in force', () => {
    const general = { vhost: 'b', name: 'p', pattern: '', priority: 3, definition: { 'max-length': 5 } };
    const { lab } = edits.connect(labWith(SETTINGS, [general]), UPSTREAM, queueKey('b', 'out'));
    expect(lab.definitions.policies[1]).toMatchObject({
      pattern: '^out$',
      priority: 4,
      definition: { 'max-length': 5, 'federation-upstream': 'u' },
    });
    expect(edits.connect(lab, UPSTREAM, queueKey('b', 'out'))).toEqual({ problem: 'already-federated' });
  });

  test('declares its twin upstream, which the lab can take over, unlike its private queue', () => {
    const { lab } = edits.connect(labWith(), UPSTREAM, exchangeKey('b', 'x.y'));
    const { vhosts, relays } = topologyOf(createRun(lab));
    const adopted = edits.adopt(lab, vhosts, exchangeKey('a', 'x.y'));
    expect(adopted.definitions.exchanges[1]).toEqual({ ...lab.definitions.exchanges[0], vhost: 'a' });
    expect(edits.adopt(lab, vhosts, queueKey('a', relays.find(({ ownQueue }) => ownQueue).ownQueue))).toBe(lab);
  });

  test('takes that policy along when it is renamed or deleted', () => {
    const { lab, key } = edits.renameItem(
      edits.connect(labWith(), UPSTREAM, exchangeKey('b', 'x.y')).lab,
      UPSTREAM,
      'v',
    );
    expect(lab.definitions.policies).toMatchObject([
      { pattern: '^x\\.y$', definition: { 'federation-upstream': 'v' } },
    ]);
    expect(edits.removeItems(lab, [key]).definitions.policies).toEqual([]);
  });
});

describe('a separate broker', () => {
  test('takes a vhost, and the URIs follow it there and back', () => {
    const { lab } = edits.setBroker(labWith(), 'b', 'east');
    expect([settings(lab)['dest-uri'], settings(lab, 1).uri]).toEqual(['amqp://me:pw@east/b', 'amqp://node1/a']);
    expect(states(createRun(lab))).toEqual(['running']);
    expect(settings(edits.setBroker(lab, 'b', undefined).lab)['dest-uri']).toBe('amqp:///b');
  });

  test.each(['East', 'a b', 'localhost', 'node2', 'east:5673', 'localhost:5672'])('cannot be called %s', (host) => {
    expect(edits.setBroker(labWith(), 'b', host)).toEqual({ problem: 'bad-host' });
  });

  test.each([
    ['amqps://me:pw@mq.example.com:5671/b', 'b@mq.example.com'],
    ['amqp://localhost:5673/new', 'new'],
  ])('stands in for %s, which stays as it is', (uri, name) => {
    const before = labWith({ ...SETTINGS, 'dest-uri': uri });
    expect(states(createRun(before))).toEqual(['down']);
    const [{ vhost, broker }] = missingEnds(before, shownRelays(before)[0]);
    const { lab } = edits.addSeparateVhost(before, vhost, broker);
    expect([vhost, settings(lab)['dest-uri'], states(createRun(lab))]).toEqual([name, uri, ['running']]);
  });

  test('gets the edits that were made while it was down', () => {
    const { lab } = edits.setBroker(labWith(), 'b', 'east');
    const run = createRun(lab);
    applyInput(run, { type: 'node', node: 'rabbit@east', action: 'stop' });
    const edited = edits.addItem(edits.removeItems(lab, [queueKey('b', 'out')]), 'queue', 'b').lab;
    applyInput(run, { type: 'edit', lab: edited });
    applyInput(run, { type: 'node', node: 'rabbit@east', action: 'start' });
    advanceTo(run, 1000);
    const { queues } = topologyOf(run).vhosts.find(({ name }) => name === 'b');
    expect(queues.map(({ name }) => name)).toEqual(['queue-1']);
  });
});
