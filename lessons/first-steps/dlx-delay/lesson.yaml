order: 170
docs: docs/dlx

lab:
  producers:
    shop: { at: [0, 0], targets: [{ exchange: '', routingKey: payments }], body: 'payment {n}' }
  exchanges:
    '': { at: [190, 0] }
  queues:
    payments: { at: [430, 0] }
  consumers:
    billing: { at: [700, 0], queues: [payments], workMs: 700, failShare: 1, onFailure: reject }

steps:
  - id: rejected
    spotlight: [payments, billing]
    play:
      - publish: shop
      - wait: 3600
    claims:
      - { count: { event: dropped, queue: payments, why: rejected }, is: 1 }
      - { ledger: lost, is: 1 }

  - id: dead-letter-exchange
    change:
      exchanges:
        dead: { at: [430, 170], type: fanout }
      queues:
        payments: { arguments: { x-dead-letter-exchange: dead } }
        parked: { at: [700, 170], bind: { dead: '' } }
    spotlight: [payments, billing, dead, parked]
    play:
      - publish: shop
    claims:
      - { count: { event: dead-lettered, queue: payments, why: rejected }, is: 1 }
      - { each: { client: shop }, has: { event: enqueued, queue: parked, header: x-death } }
      - { ledger: lost, is: 0 }

  - id: names-a-queue
    change:
      exchanges:
        parked: { at: [620, -150], declared: false }
      queues:
        payments: { arguments: { x-dead-letter-exchange: parked } }
    spotlight: [payments, billing, parked]
    play:
      - publish: shop
    claims:
      - { count: { event: dropped, why: dead-letter-exchange-missing }, is: 1 }
      - { count: { event: [closed, refused] }, is: 0 }
      - { ledger: lost, is: 1 }

  - id: limits
    change:
      queues:
        payments: { arguments: { x-dead-letter-exchange: dead, x-max-length: 3, x-message-ttl: 5000 } }
      consumers:
        billing: { autostart: false }
    spotlight: [payments, dead, parked]
    play:
      - { publish: shop, count: 5, everyMs: 600 }
    claims:
      - { sequence: { event: dead-lettered, why: maxlen }, bodies: [payment 1, payment 2] }
      - { sequence: { event: dead-lettered, why: expired }, bodies: [payment 3, payment 4, payment 5] }
      - { count: { event: enqueued, queue: parked }, is: 5 }

  - id: delay
    lab:
      paceMs: 200
      producers:
        shop: { at: [0, 0], targets: [{ exchange: later }], body: 'reminder {n}' }
      exchanges:
        later: { at: [190, 0], type: fanout }
        due: { at: [190, 180], type: fanout }
      queues:
        waiting: { at: [450, 0], bind: { later: '' }, arguments: { x-dead-letter-exchange: due, x-message-ttl: 3000 } }
        reminders: { at: [450, 180], bind: { due: '' } }
      consumers:
        mailer: { at: [700, 180], queues: [reminders], workMs: 300 }
    spotlight: [waiting, due, reminders]
    play:
      - { publish: shop, count: 2, everyMs: 1000 }
    claims:
      - { each: { client: shop }, has: { event: dead-lettered, why: expired }, afterMs: 3400, withinMs: 3410 }
      - { each: { client: shop }, has: { event: worked, client: mailer } }

  - id: head-of-line
    change:
      paceMs: 100
      queues:
        waiting: { arguments: { x-dead-letter-exchange: due } }
    spotlight: [waiting, due, reminders]
    ask: { choices: [on-time, blocked, never], answer: blocked }
    play:
      - { publish: shop, body: long, properties: { expiration: '2000' } }
      - { publish: shop, body: short, properties: { expiration: '200' } }
    claims:
      - { each: { body: short }, has: { event: dead-lettered, why: expired }, afterMs: 2200, withinMs: 2210 }
      - { sequence: { event: received, client: mailer }, bodies: [long, short] }

  - id: two-delays
    lab:
      paceMs: 100
      producers:
        shop:
          at: [0, 0]
          targets: [{ exchange: later }]
          body: 'reminder {n}'
          keyOrder: in-turn
          keys:
            - { key: 5s, properties: { expiration: '5000' } }
            - { key: 1s, properties: { expiration: '1000' } }
      exchanges:
        later: { at: [180, 0], type: direct }
        due: { at: [180, 260], type: fanout }
      queues:
        waiting: { at: [460, 0], bind: { later: [1s, 5s] }, arguments: { x-dead-letter-exchange: due } }
        reminders: { at: [460, 260], bind: { due: '' } }
      consumers:
        mailer: { at: [710, 260], queues: [reminders], workMs: 20, prefetch: 10 }
    goal:
      probes:
        - &long { publish: shop, key: 5s, properties: { expiration: '5000' } }
        - wait: 300
        - &short { publish: shop, key: 1s, properties: { expiration: '1000' }, count: 2, everyMs: 300 }
        - wait: 300
        - *long
        - wait: 300
        - *short
      checks:
        short:
          each: { key: 1s }
          has: { event: worked, client: mailer, ok: true }
          afterMs: 1000
          withinMs: 1200
        long:
          each: { key: 5s }
          has: { event: worked, client: mailer, ok: true }
          afterMs: 5000
          withinMs: 5200
      solution:
        queues:
          waiting: { bind: { later: 5s } }
          waiting-1s: { at: [460, 125], bind: { later: 1s }, arguments: { x-dead-letter-exchange: due } }
      alsoRight:
        - exchanges:
            due: null
          queues:
            waiting: null
            one:
              bind: { later: 1s }
              arguments: { x-message-ttl: 1000, x-dead-letter-exchange: '', x-dead-letter-routing-key: reminders }
            five:
              bind: { later: 5s }
              arguments: { x-message-ttl: 5000, x-dead-letter-exchange: '', x-dead-letter-routing-key: reminders }
      wrong:
        - fails: long
          change:
            queues:
              waiting: { arguments: { x-dead-letter-exchange: due, x-message-ttl: 1000 } }
        # The old binding is still there, so each short reminder comes twice.
        - fails: short
          change:
            queues:
              second: { bind: { later: 1s }, arguments: { x-dead-letter-exchange: due } }
        - fails: short
          change:
            queues:
              waiting: { bind: { later: 5s } }
              second: { bind: { later: 1s } }

  - id: remember
