order: 810
docs: docs/policies

lab:
  paceMs: 150
  producers:
    shop: { at: [0, 0], targets: [{ exchange: sales }], body: 'order {n}' }
  exchanges:
    sales: { at: [190, 0], type: fanout }
  queues:
    orders: { at: [450, 0], bind: { sales: '' } }

steps:
  - id: the-hard-way
    setup: &four
      - { publish: shop, count: 4 }
    spotlight: [orders]
    play:
      - wait: 600
      - change: { queues: { orders: { arguments: { x-max-length: 5 } } } }
      - wait: 800
    claims:
      - { count: { event: recreated, queue: orders }, is: 1 }
      - { ledger: lost, is: 4 }

  - id: in-place
    change:
      queues:
        orders: { arguments: {} }
    setup: *four
    spotlight: [orders]
    play:
      - run: rabbitmqctl set_policy cap orders '{"max-length":5}' --apply-to queues
      - wait: 1200
      - { publish: shop, count: 2, everyMs: 700 }
    claims:
      - { count: { event: [deleted, recreated] }, is: 0 }
      - { sequence: { event: dropped, why: maxlen }, bodies: [order 1] }
      - { final: ready, queue: orders, is: 5 }

  - id: pattern
    change:
      policies:
        cap: null
      queues:
        orders: { at: [450, -50] }
        old-orders: { at: [450, 50], bind: { sales: '' } }
    setup:
      - { publish: shop, count: 12 }
    spotlight: [orders, old-orders]
    play:
      - wait: 600
      - run: rabbitmqctl set_policy cap orders '{"max-length":5}' --apply-to queues
      - wait: 800
    claims:
      - { count: { event: dropped, queue: old-orders, why: maxlen }, is: 7 }
      - { final: ready, is: 5 }

  - id: two-policies
    lab:
      paceMs: 150
      producers:
        shop: { at: [0, 0], targets: [{ exchange: sales }], body: 'order {n}' }
      exchanges:
        sales: { at: [190, 0], type: fanout }
        dead: { at: [630, 0], type: fanout }
      queues:
        orders: { at: [410, 0], bind: { sales: '' } }
        failed: { at: [820, 0], bind: { dead: '' } }
      policies:
        keep: { pattern: '^orders$', apply-to: queues, definition: { dead-letter-exchange: dead } }
    spotlight: [orders, dead, failed]
    ask: { choices: [both, first, higher], answer: higher }
    play:
      - run: rabbitmqctl set_policy cap '^orders$' '{"max-length":3}' --priority 1
      - wait: 1000
      - { publish: shop, count: 5, everyMs: 400 }
      - wait: 800
      - run: rabbitmqctl -q list_queues name policy messages
    claims:
      - { count: { event: dead-lettered }, is: 0 }
      - { ledger: lost, is: 2 }
      - { count: { event: command, prints: orders cap 3 }, is: 1 }

  - id: old-syntax
    spotlight: [orders]
    play:
      - run: rabbitmqctl set_policy keep '^orders$' '{"dead-letter-exchange":"dead"}' 2
      - wait: 1000
    claims:
      - { count: { event: command, exitCode: 64 }, is: 1 }
      - { count: { event: policy-set }, is: 0 }

  - id: arguments
    lab:
      paceMs: 150
      producers:
        shop: { at: [0, 0], targets: [{ exchange: sales }], body: 'order {n}' }
      exchanges:
        sales: { at: [190, 0], type: fanout }
      queues:
        small: { at: [450, -50], bind: { sales: '' }, arguments: { x-max-length: 2 } }
        large: { at: [450, 50], bind: { sales: '' }, arguments: { x-max-length: 100 } }
      policies:
        cap: { pattern: '.*', apply-to: queues, definition: { max-length: 4 } }
    spotlight: [small, large]
    play:
      - { publish: shop, count: 6, everyMs: 400 }
    claims:
      - { final: ready, queue: small, is: 2 }
      - { final: ready, queue: large, is: 4 }

  - id: both-settings
    lab:
      paceMs: 100
      producers:
        shop: { at: [0, 0], targets: [{ exchange: sales }], body: 'order {n}' }
      exchanges:
        sales: { at: [180, 0], type: fanout }
        dead: { at: [630, -50], type: fanout }
      queues:
        orders.eu: { at: [410, -100], bind: { sales: '' } }
        orders.us: { at: [410, 0], bind: { sales: '' } }
        orders.eu.audit: { at: [410, 100], bind: { sales: '' } }
        failed: { at: [820, -50], bind: { dead: '' } }
      policies:
        keep: { pattern: orders, apply-to: queues, definition: { dead-letter-exchange: dead } }
        cap: { pattern: orders, apply-to: queues, priority: 1, definition: { max-length: 5 } }
    drawer: console
    goal:
      probes:
        - { by: shop, send: { is: queue.declare, queue: orders.eu, durable: true } }
        - { by: shop, channel: 3, send: { is: queue.declare, queue: orders.us, durable: true } }
        - { publish: shop, count: 8, everyMs: 300 }
      checks:
        capped:
          final: ready
          queue: [orders.eu, orders.us]
          is: 5
        kept:
          - { ledger: lost, is: 0 }
          - { final: ready, queue: failed, is: 6 }
        audit:
          final: ready
          queue: orders.eu.audit
          is: 8
        live:
          count: { event: closed, client: shop }
          is: 0
      solution:
        policies:
          keep: null
          cap:
            {
              pattern: '^orders\.(eu|us)$',
              apply-to: queues,
              definition: &both { max-length: 5, dead-letter-exchange: dead },
            }
      alsoRight:
        - policies:
            cap: null
          operatorPolicies:
            cap: { pattern: '^orders\...$', apply-to: queues, definition: { max-length: 5 } }
      wrong:
        - fails: audit
          change: { policies: { keep: null, cap: { pattern: '^orders\.(eu|us)', definition: *both } } }
        - fails: kept
          change: { policies: { cap: { pattern: '^orders\.(eu|us)$', priority: 1, definition: { max-length: 5 } } } }
        - fails: live
          change:
            policies: { cap: null }
            queues:
              orders.eu: { arguments: { x-max-length: 5 } }
              orders.us: { arguments: { x-max-length: 5 } }

  - id: remember
