order: 130
docs: tutorials/tutorial-three-python

lab:
  producers:
    shop: { at: [0, 0], targets: [{ exchange: '', routingKey: events }], body: 'order {n}' }
  exchanges:
    '': { at: [190, 0] }
  queues:
    events: { at: [440, 0] }
  consumers:
    mailer: { at: [700, -70], queues: [events], workMs: 400 }
    warehouse: { at: [700, 70], queues: [events], workMs: 400 }

steps:
  - id: one-queue
    spotlight: [events, mailer, warehouse]
    tally: [mailer, warehouse]
    play:
      - { publish: shop, count: 4, everyMs: 700 }
    claims:
      - { count: { event: worked, client: mailer }, is: 2 }
      - { count: { event: worked, client: warehouse }, is: 2 }
      - { each: { client: shop }, has: { event: worked } }

  - id: fanout
    lab:
      producers:
        shop: { at: [0, 0], targets: [{ exchange: orders }], body: 'order {n}' }
      exchanges:
        orders: { at: [190, 0], type: fanout }
      queues:
        mail: { at: [440, -110], bind: { orders: '' } }
        packing: { at: [440, 0], bind: { orders: '' } }
      consumers:
        mailer: { at: [700, -110], queues: [mail], workMs: 400 }
        warehouse: { at: [700, 0], queues: [packing], workMs: 400 }
    spotlight: [orders, mail, packing, mailer, warehouse]
    tally: [mailer, warehouse]
    play:
      - { publish: shop, key: [book, lamp, tea, shoes], everyMs: 700 }
    claims:
      - { ledger: published, is: 4 }
      - { each: { client: shop }, has: { event: worked, client: mailer } }
      - { each: { client: shop }, has: { event: worked, client: warehouse } }

  - id: independent
    spotlight: [mail, packing, mailer, warehouse]
    tally: [mailer, warehouse]
    play:
      - { client: warehouse, do: stop }
      - { publish: shop, count: 3, everyMs: 700 }
      - wait: 3500
      - { client: warehouse, do: start }
    claims:
      - { each: { client: shop }, has: { event: worked, client: mailer }, withinMs: 3000 }
      - { each: { client: shop }, has: { event: worked, client: warehouse }, afterMs: 3500 }

  - id: latecomer
    change:
      queues:
        figures: { at: [440, 110] }
      consumers:
        stats: { at: [700, 110], queues: [figures], workMs: 400 }
    spotlight: [orders, figures, stats]
    tally: [mailer, stats]
    ask: { choices: [all, last, none], answer: none }
    play:
      - { publish: shop, count: 3, everyMs: 500 }
      - wait: 3500
      - change:
          queues:
            figures: { bind: { orders: '' } }
      - wait: 2000
    claims:
      - { count: { event: bound, exchange: orders, queue: figures }, is: 1 }
      - { count: { event: worked, client: mailer }, is: 3 }
      - { count: { event: enqueued, queue: figures }, is: 0 }

  - id: temporary
    change:
      queues:
        figures: null
      consumers:
        stats: null
        dashboard: { at: [700, 110], queueAt: [440, 110], subscriptions: [{ exchange: orders }], workMs: 400 }
    spotlight: [orders, dashboard]
    tally: [mailer, dashboard]
    play:
      - { publish: shop, count: 2, everyMs: 700 }
      - wait: 3200
      - { client: dashboard, do: stop }
      - wait: 1000
      - publish: shop
    claims:
      - { count: { event: worked, client: dashboard }, is: 2 }
      - { count: { event: deleted, why: owner-left }, is: 1 }
      - { count: { event: worked, client: mailer }, is: 3 }
      - { ledger: waiting, is: 0 }

  - id: replicas
    lab:
      producers:
        shop: { at: [0, 0], targets: [{ exchange: orders }], body: 'order {n}' }
      exchanges:
        orders: { at: [190, 0], type: fanout }
      queues:
        queue-a: { at: [420, -120], bind: { orders: '' } }
        queue-b: { at: [420, 0], bind: { orders: '' } }
        queue-c: { at: [420, 120], bind: { orders: '' } }
      consumers:
        mailer: { at: [700, -150], queues: [queue-a], workMs: 400 }
        warehouse: { at: [700, -50], queues: [queue-a], workMs: 400 }
        stats-1: { at: [700, 50], queues: [queue-b], workMs: 400 }
        stats-2: { at: [700, 150], queues: [queue-c], workMs: 400 }
    goal:
      probes:
        - { publish: shop, count: 6, everyMs: 300 }
      checks:
        mailer: { each: { client: shop }, has: { event: worked, client: mailer, ok: true } }
        warehouse: { each: { client: shop }, has: { event: worked, client: warehouse, ok: true } }
        stats:
          - { each: { client: shop }, has: { event: worked, client: [stats-1, stats-2], ok: true } }
          - { count: { event: worked, client: stats-1 }, is: { min: 1 } }
          - { count: { event: worked, client: stats-2 }, is: { min: 1 } }
        once: { each: { client: shop }, has: { event: published } }
      solution:
        consumers:
          warehouse: { queues: [queue-b] }
          stats-1: { queues: [queue-c] }
      alsoRight:
        - exchanges:
            orders: null
            sales: { type: topic }
          producers:
            shop: { targets: [{ exchange: sales }] }
          queues: { queue-a: null, queue-b: null, queue-c: null, shared: { bind: { sales: '#' } } }
          consumers:
            mailer: { queues: [], subscriptions: [{ exchange: sales, routingKey: '#' }] }
            warehouse: { queues: [], subscriptions: [{ exchange: sales, routingKey: '#' }] }
            stats-1: { queues: [shared] }
            stats-2: { queues: [shared] }
      wrong:
        # A queue for every consumer, and not for every service.
        - fails: stats
          change:
            queues:
              queue-d: { bind: { orders: '' } }
            consumers:
              warehouse: { queues: [queue-d] }
        - fails: stats
          change:
            consumers:
              warehouse: { queues: [queue-b] }
              stats-1: { queues: [] }
        - fails: once
          change:
            producers:
              shop:
                targets:
                  - { exchange: '', routingKey: queue-a }
                  - { exchange: '', routingKey: queue-b }
                  - { exchange: '', routingKey: queue-c }
            consumers:
              warehouse: { queues: [queue-b] }
              stats-1: { queues: [queue-c] }

  - id: remember
