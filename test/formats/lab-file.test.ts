import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeLab } from '../../core/formats';
import { restoreRun } from '../../core/formats/lab-file';
import { consumerSchema, producerSchema, propertiesSchema, rpcSchema } from '../../core/lab/clients';
import { createLab, labSchema } from '../../core/lab/lab';
import { runLab } from '../../core/run/report';
import { fixtureText, opened } from './files';

// Users have files like these. They are never edited: a new format version gets a fixture of its own.
const VERSION_1 = fixtureText('labs/version-1.warren.json');
const VERSION_2 = fixtureText('labs/version-2.warren.json');

test('a lab saved in format version 1 opens with every field', () => {
  expect(opened(VERSION_1).format).toBe('lab');
  expect(opened(VERSION_1).lab).toEqual({
    profile: '3.13',
    paceMs: 250,
    seed: 42,
    nodes: [{ name: 'rabbit@node1' }, { name: 'rabbit@node2', backlogLimit: { messages: 500, alarm: 'disk' } }],
    partitionHandling: 'autoheal',
    separateVhosts: [{ vhost: 'archive', host: 'east' }],
    faults: [{ atMs: 5000, fault: { type: 'partition', nodes: ['rabbit@node2'] } }],
    definitions: {
      rabbit_version: '3.13.7',
      users: [{ name: 'app', password_hash: 'kI3GCrswBLNZQzHJJ95QLoyfAVooYhnvf7jbqiW9BjOYUloe', tags: [] }],
      vhosts: [{ name: 'shop', metadata: { default_queue_type: 'classic' } }],
      policies: [
        {
          vhost: 'shop',
          name: 'cap',
          pattern: '^订单',
          'apply-to': 'queues',
          definition: { 'max-length': 100 },
          priority: 2,
        },
      ],
      queues: [
        {
          name: '订单/new',
          vhost: 'shop',
          durable: false,
          auto_delete: true,
          arguments: { 'x-max-length-bytes': { '!': 'int64', value: 2 ** 63, literal: '9223372036854775807' } },
          owner: 'team-a',
        },
      ],
      exchanges: [
        {
          name: 'orders',
          vhost: 'shop',
          type: 'headers',
          durable: false,
          auto_delete: true,
          internal: true,
          arguments: { 'alternate-exchange': 'amq.fanout' },
        },
      ],
      bindings: [
        {
          source: 'orders',
          vhost: 'shop',
          destination: '订单/new',
          destination_type: 'queue',
          routing_key: 'new',
          arguments: { 'x-match': 'any', region: 'cn' },
        },
      ],
    },
    clients: [
      {
        kind: 'producer',
        name: 'checkout',
        vhost: 'shop',
        autostart: false,
        nodes: ['rabbit@node1'],
        reconnect: false,
        redeclare: true,
        confirmMode: 'batch',
        batchSize: 4,
        resend: true,
        outbox: { resendMs: 2000, reconcile: true, reconcileMs: 9000 },
        heedBlocked: false,
        threads: 4,
        channels: 'pooled',
        poolSize: 3,
        persistent: true,
        confirms: true,
        mandatory: true,
        targets: [{ exchange: 'amq.topic' }, { exchange: '', routingKey: '订单/new' }],
        shape: 'bursts',
        ratePerSecond: 2.5,
        burstSize: 3,
        count: 7,
        keys: [
          { key: 'order.created', weight: 3, body: 'new {n}', headers: { region: 'cn' }, properties: { priority: 9 } },
        ],
        keyOrder: 'in-turn',
        body: '{"order": {n}}',
        headers: { tags: ['a', 1, true, null] },
        properties: {
          contentType: 'application/json',
          contentEncoding: 'identity',
          priority: 1,
          correlationId: 'c',
          replyTo: 'answers',
          expiration: '60000',
          messageId: 'order-{n}',
          timestamp: 1700000000,
          type: 'order',
          userId: 'guest',
          appId: 'shop',
        },
        rpc: { replyTo: 'named', replyQueue: 'answers', correlate: false, timeoutMs: 5000 },
      },
      {
        kind: 'consumer',
        name: 'packer',
        vhost: 'shop',
        autostart: false,
        nodes: [],
        reconnect: false,
        redeclare: true,
        resubscribe: false,
        deduplicate: true,
        parkingQueue: 'parked',
        maxAttempts: 5,
        persistent: true,
        confirms: true,
        mandatory: true,
        queues: ['订单/new'],
        subscriptions: [{ exchange: 'amq.topic', routingKey: 'order.#' }],
        workMs: 1500,
        jitter: 0.2,
        ack: 'auto',
        prefetch: 10,
        mode: 'poll',
        pollMs: 200,
        byHand: true,
        failShare: 0.1,
        onFailure: 'requeue',
        targets: [{ exchange: 'amq.direct', routingKey: 'packed' }],
        reply: true,
        exclusive: true,
        arguments: { 'x-priority': 5 },
      },
    ],
    notes: [{ id: 'n1', vhost: 'shop', text: 'Two lines,\n<b>plain</b> text.' }],
    positions: { 'client/checkout': { x: -20, y: 40.5 }, 'queue/shop/%E8%AE%A2%E5%8D%95%2Fnew': { x: 400, y: 0 } },
  });
});

test('a lab saved in format version 2 opens with the fields that it added, and with its run', () => {
  const { lab: older } = opened(VERSION_1);
  const [producer, consumer] = older.clients;
  expect(opened(VERSION_2).lab).toEqual({
    ...older,
    plugins: ['rabbitmq_delayed_message_exchange'],
    clients: [
      { ...producer, passive: true, user: 'app', transaction: { batchSize: 3, rollbackShare: 0.25 } },
      {
        ...consumer,
        passive: true,
        user: 'app',
        decode: 'by-type',
        separateChannel: true,
        trackOffset: true,
        skipRedelivered: true,
        separateConnection: true,
      },
    ],
  });
  const { run } = JSON.parse(VERSION_2);
  expect(restoreRun({ run })).toEqual({ recording: { ...run, lab: createLab(run.lab) } });
});

test('the newest fixture uses every field that a lab has', () => {
  const file = JSON.parse(VERSION_2);
  const [producer, consumer] = file.clients;
  const uses = [
    [file, labSchema],
    [producer, producerSchema],
    [producer.properties, propertiesSchema],
    [producer.rpc, rpcSchema],
    [consumer, consumerSchema],
  ];
  expect(uses.flatMap(([value, schema]) => Object.keys(schema.shape).filter((field) => !(field in value)))).toEqual([]);
});

test.each([VERSION_1, VERSION_2])('saving a lab writes what its file held (%#)', (text) => {
  expect(JSON.parse(writeLab(opened(text).lab))).toEqual({ ...JSON.parse(text), version: 2, run: undefined });
});

test('a lab written by hand needs only its format and version', () => {
  expect(opened('{"format": "warren-lab", "version": 1, "paceMs": 100.0}').lab).toEqual(createLab({ paceMs: 100 }));
});

test('the example in the manual opens and runs', () => {
  const manual = readFileSync(new URL('../../docs/reference/files.md', import.meta.url), 'utf8');
  const { lab } = opened(/```json\n(.*?)```/s.exec(manual)![1]);
  expect(runLab(lab, 10_000)).toMatchObject({ published: 10, processed: 9, lost: 0 });
});
