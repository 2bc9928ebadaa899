order: 500
docs: docs/queues

lab:
  paceMs: 250
  producers:
    shop: { at: [0, 0], targets: [{ exchange: orders }], body: 'order {n}' }
  exchanges:
    orders: { at: [190, 0], type: fanout }
  queues:
    screen: { at: [450, 0], bind: { orders: '' } }
  consumers:
    dashboard: { at: [710, 0], queues: [screen], workMs: 400 }

steps:
  - id: left-behind
    spotlight: [screen, dashboard]
    play:
      - publish: shop
      - until: { event: acked }
      - { client: dashboard, do: stop }
      - { publish: shop, count: 5, everyMs: 400 }
    claims:
      - { final: ready, queue: screen, is: 5 }
      - { final: consumers, queue: screen, is: 0 }

  - id: exclusive
    change:
      producers:
        shop: { targets: [{ exchange: '', routingKey: screen }] }
      exchanges:
        orders: null
        '': { at: [190, 0] }
      queues:
        screen: { declared: false }
      consumers:
        dashboard: { queues: [] }
    spotlight: [shop, dashboard]
    play:
      - { by: dashboard, send: { is: queue.declare, queue: screen, exclusive: true } }
      - wait: 1000
      - publish: shop
      - wait: 1500
      - { by: shop, send: { is: basic.get, queue: screen } }
      - wait: 1500
      - { client: dashboard, do: stop }
      - wait: 600
    claims:
      - { count: { event: enqueued, queue: screen }, is: 1 }
      - { count: { event: closed, client: shop, replyCode: 405 }, is: 1 }
      - { count: { event: deleted, queue: screen, why: owner-left }, is: 1 }

  - id: never-consumed
    lab:
      paceMs: 250
      producers:
        shop: { at: [0, 0], targets: [{ exchange: '', routingKey: scratch }], body: 'order {n}' }
      exchanges:
        '': { at: [190, 0] }
      queues:
        scratch: { at: [450, 0], declared: false }
      consumers:
        dashboard: { at: [710, 0], queues: [scratch], workMs: 1200, autostart: false }
    spotlight: [shop, scratch]
    ask: { choices: [stays, gone, when-empty], answer: stays }
    play:
      - { by: shop, send: { is: queue.declare, queue: scratch, durable: true, autoDelete: true } }
      - wait: 800
      - { publish: shop, count: 4, everyMs: 200 }
      - wait: 1000
      - { client: shop, do: stop }
      - wait: 1500
    claims:
      - { count: { event: deleted }, is: 0 }
      - { final: ready, queue: scratch, is: 4 }

  - id: last-consumer
    continues: true
    spotlight: [scratch, dashboard]
    play:
      - { client: dashboard, do: start }
      - until: { event: acked }
      - wait: 600
      - { client: dashboard, do: stop }
      - wait: 800
    claims:
      - { count: { event: deleted, queue: scratch, why: auto-delete }, is: 1 }
      - { ledger: processed, is: 1 }
      - { ledger: lost, is: 3 }

  - id: redeclare
    lab:
      paceMs: 250
      producers:
        shop: { at: [0, 0], targets: [{ exchange: '', routingKey: jobs }], body: 'order {n}' }
      exchanges:
        '': { at: [190, 0] }
      queues:
        jobs: { at: [450, 0] }
    setup:
      - { publish: shop, count: 3 }
    spotlight: [shop, jobs]
    ask: { choices: [updated, skipped, closed], answer: closed }
    play:
      - { by: shop, send: { is: queue.declare, queue: jobs, durable: true } }
      - wait: 1200
      - { by: shop, send: { is: queue.declare, queue: jobs, durable: true, arguments: { x-message-ttl: 1000 } } }
      - wait: 1500
    claims:
      - { count: { event: method, method: queue.declare-ok }, is: 1 }
      - { count: { event: closed, replyCode: 406 }, is: 1 }
      - { final: ready, queue: jobs, is: 3 }

  - id: passive
    setup:
      - { publish: shop, count: 3 }
    spotlight: [shop, jobs]
    play:
      - { by: shop, send: { is: queue.declare, queue: jobs, passive: true } }
      - wait: 1200
      - { by: shop, send: { is: queue.declare, queue: jbos, passive: true } }
      - wait: 800
    claims:
      - { count: { event: method, method: queue.declare-ok, field: messageCount=3 }, is: 1 }
      - { count: { event: closed, replyCode: 404 }, is: 1 }
      - { count: { event: declared }, is: 0 }

  - id: lifetimes
    lab:
      paceMs: 100
      producers:
        shop: { at: [0, 0], targets: [{ exchange: orders }], body: 'order {n}' }
        monitor:
          at: [0, 160]
          targets: [{ exchange: '', routingKey: jobs }, { exchange: '', routingKey: scratch }]
          body: ping
          redeclare: true
          reconnect: false
      exchanges:
        orders: { at: [190, 0], type: fanout }
        '': { at: [190, 160] }
      queues:
        jobs: { at: [460, 0], auto_delete: true, bind: { orders: '' } }
        scratch: { at: [460, 160], bind: { orders: '' } }
      consumers:
        worker: { at: [710, 0], queues: [jobs], workMs: 300, redeclare: true }
        dashboard: { at: [710, 160], queues: [scratch], workMs: 300, redeclare: true }
    goal:
      probes:
        - { client: monitor, do: stop }
        - { publish: shop, body: 'day order' }
        - wait: 1500
        - { client: worker, do: stop }
        - { client: dashboard, do: stop }
        - wait: 500
        - { publish: shop, body: 'night order', count: 2, everyMs: 300 }
        - wait: 2000
        - { client: monitor, do: start }
        - wait: 1000
        - { client: worker, do: start }
        - wait: 2000
      checks:
        scratch:
          - { each: { body: day order }, has: { event: worked, client: dashboard, ok: true } }
          - { final: queues, queue: scratch, is: 0 }
        jobs:
          each: { client: shop }
          has: { event: worked, client: worker, ok: true }
        monitor:
          - { count: { event: declared, client: monitor }, is: 0 }
          - { count: { event: closed, client: monitor, replyCode: 404 }, is: { min: 1 } }
      solution:
        queues: &right
          jobs: { auto_delete: false }
          scratch: { auto_delete: true }
        producers: &checking
          monitor: { passive: true }
      alsoRight:
        - queues:
            jobs: { auto_delete: false }
            scratch: { arguments: { x-expires: 1000 } }
          producers: *checking
      wrong:
        # An ordinary declare brings back what it was only meant to look for.
        - fails: monitor
          change: { queues: *right }
        - fails: monitor
          change: { queues: *right, producers: { monitor: { redeclare: false } } }
        - fails: jobs
          change: { queues: { scratch: { auto_delete: true } }, producers: *checking }

  - id: remember
