order: 150
docs: tutorials/tutorial-five-python

lab:
  producers:
    shop:
      at: [0, 0]
      targets: [{ exchange: events }]
      body: 'event {n}'
      keyOrder: in-turn
      keys: [{ key: order.created.eu }, { key: order.created.us }, { key: payment.failed.eu }]
  exchanges:
    events: { at: [170, 0], type: direct }
  queues:
    new-orders: { at: [530, -90], bind: { events: [order.created.eu, order.created.us] } }
  consumers:
    warehouse: { at: [760, -90], queues: [new-orders], workMs: 300 }

steps:
  - id: new-region
    spotlight: [shop, events, new-orders]
    tally: [warehouse]
    play:
      - { publish: shop, key: [order.created.eu, order.created.us, order.created.asia], everyMs: 1200 }
      - wait: 1500
    claims:
      - { sequence: { event: enqueued }, keys: [order.created.eu, order.created.us] }
      - { count: { event: routed, key: order.created.asia, ok: false }, is: 1 }

  - id: star
    change:
      exchanges:
        events: { type: topic }
      queues:
        new-orders: { bind: { events: order.created.* } }
    spotlight: [events, new-orders, warehouse]
    tally: [warehouse]
    play:
      - { publish: shop, key: [order.created.eu, order.cancelled.eu, order.created.asia], everyMs: 1200 }
    claims:
      - { sequence: { event: worked, client: warehouse }, keys: [order.created.eu, order.created.asia] }

  - id: hash
    change:
      queues:
        trail: { at: [530, 90], bind: { events: order.# } }
      consumers:
        audit: { at: [760, 90], queues: [trail], workMs: 300 }
    spotlight: [events, trail, audit]
    tally: [warehouse, audit]
    play:
      - { publish: shop, key: [order.created.eu, payment.failed.eu, order.item.added.us], everyMs: 1200 }
    claims:
      - { sequence: { event: worked, client: audit }, keys: [order.created.eu, order.item.added.us] }
      - { sequence: { event: worked, client: warehouse }, keys: [order.created.eu] }

  - id: two-matches
    change:
      queues:
        trail: { bind: { events: [order.#, '#.eu'] } }
    spotlight: [events, trail, audit]
    tally: [audit]
    play:
      - { publish: shop, key: [payment.failed.eu, order.cancelled.eu], everyMs: 1500 }
    claims:
      - { sequence: { event: enqueued, queue: trail }, keys: [payment.failed.eu, order.cancelled.eu] }

  - id: three-patterns
    lab:
      producers:
        app:
          at: [0, 0]
          targets: [{ exchange: events }]
          keyOrder: in-turn
          keys: [{ key: logs }, { key: logs.a }, { key: logs.a.b }]
      exchanges:
        events: { at: [190, 0], type: topic }
      queues:
        star: { at: [520, -120], bind: { events: logs.* } }
        hash: { at: [520, 0], bind: { events: logs.# } }
        prefix: { at: [520, 120], bind: { events: log* } }
    spotlight: [events, star, hash, prefix]
    ask: { choices: [glob, one-or-more, words], answer: words }
    play:
      - { publish: app, key: [logs, logs.a, logs.a.b], everyMs: 1400 }
    claims:
      - { sequence: { event: enqueued, queue: star }, keys: [logs.a] }
      - { sequence: { event: enqueued, queue: hash }, keys: [logs, logs.a, logs.a.b] }
      - { count: { event: enqueued, queue: prefix }, is: 0 }

  - id: three-teams
    lab:
      producers:
        shop:
          at: [0, 0]
          targets: [{ exchange: events }]
          body: 'event {n}'
          keyOrder: in-turn
          keys: [{ key: order.created.eu }, { key: payment.failed.us }, { key: user.joined.eu }]
      exchanges:
        events: { at: [170, 0], type: topic }
      queues:
        orders: { at: [530, -120], bind: { events: '#' } }
        europe: { at: [530, 0], bind: { events: '#' } }
        failures: { at: [530, 120], bind: { events: '#' } }
      consumers:
        audit: { at: [760, -120], queues: [orders], workMs: 100 }
        eu-desk: { at: [760, 0], queues: [europe], workMs: 100 }
        alerts: { at: [760, 120], queues: [failures], workMs: 100 }
    goal:
      probes:
        - publish: shop
          everyMs: 1000
          key:
            - order.created.eu
            - payment.failed.us
            - user.joined.eu
            - order.failed.eu
            - order
            - order.item.added.eu
            - stock.order.asia
            - payment.failed
            - payment.failed.card.us
            - user.eu.moved
      checks:
        audit:
          - each: { key: [order.created.eu, order.failed.eu, order, order.item.added.eu] }
            has: { event: worked, client: audit, ok: true }
          - each:
              key:
                [
                  payment.failed.us,
                  user.joined.eu,
                  stock.order.asia,
                  payment.failed,
                  payment.failed.card.us,
                  user.eu.moved,
                ]
            has: { event: received, client: audit }
            times: 0
        eu-desk:
          - each: { key: [order.created.eu, user.joined.eu, order.failed.eu, order.item.added.eu] }
            has: { event: worked, client: eu-desk, ok: true }
          - each:
              key: [payment.failed.us, order, stock.order.asia, payment.failed, payment.failed.card.us, user.eu.moved]
            has: { event: received, client: eu-desk }
            times: 0
        alerts:
          - each: { key: [payment.failed.us, order.failed.eu] }
            has: { event: worked, client: alerts, ok: true }
          - each:
              key:
                - order.created.eu
                - user.joined.eu
                - order
                - order.item.added.eu
                - stock.order.asia
                - payment.failed
                - payment.failed.card.us
                - user.eu.moved
            has: { event: received, client: alerts }
            times: 0
      solution:
        queues:
          orders: { bind: { events: order.# } }
          europe: { bind: { events: '#.eu' } }
          failures: { bind: { events: '*.failed.*' } }
      alsoRight:
        - queues:
            orders: { bind: { events: [order, order.*.#] } }
            europe: null
            failures: { bind: { events: '*.failed.*' } }
          consumers:
            eu-desk: { queues: [], subscriptions: [{ exchange: events, routingKey: '#.eu' }] }
      wrong:
        # Right for the keys that the step shows, and for no others.
        - fails: audit
          change:
            queues:
              orders: { bind: { events: order.*.* } }
              europe: { bind: { events: '*.*.eu' } }
              failures: { bind: { events: '*.failed.*' } }
        - fails: alerts
          change:
            queues:
              orders: { bind: { events: order.# } }
              europe: { bind: { events: '#.eu' } }
              failures: { bind: { events: '#.failed.#' } }

  - id: remember
