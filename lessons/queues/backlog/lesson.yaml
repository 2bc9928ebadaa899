order: 550
docs: docs/consumer-prefetch

lab:
  paceMs: 60
  producers: &shop
    shop: { at: [0, 0], targets: [{ exchange: sales }], keys: [{ key: earlier }], body: 'invoice {n}' }
  exchanges: &sales
    sales: { at: [190, 0], type: fanout }
  queues:
    invoices: { at: [440, 0], bind: { sales: '' }, arguments: { x-message-ttl: 4000 } }
  consumers:
    worker-1: { at: [710, 0], queues: [invoices], workMs: 380, autostart: false }

steps:
  - id: running-out
    setup:
      - { publish: shop, count: 20 }
      - wait: 200
    spotlight: [invoices, worker-1]
    drawer: ledger
    play:
      - { client: worker-1, do: start }
    claims:
      - { ledger: processed, is: 8 }
      - { count: { event: dropped, why: expired }, is: 12 }

  - id: reinforcements
    lab:
      paceMs: 60
      producers: *shop
      exchanges: *sales
      queues:
        invoices: { at: [440, 0], bind: { sales: '' } }
      consumers:
        worker-1: { at: [710, -120], <<: &greedy { queues: [invoices], workMs: 400, prefetch: 0, autostart: false } }
        worker-2: { at: [710, -40], <<: *greedy }
        worker-3: { at: [710, 40], <<: *greedy }
        worker-4: { at: [710, 120], <<: *greedy }
    setup:
      - { publish: shop, count: 1000 }
    spotlight: [invoices, worker-1, worker-2, worker-3, worker-4]
    ask: { choices: [none, share, some], answer: none }
    play:
      - { client: worker-1, do: start }
      - wait: 1500
      - { client: worker-2, do: start }
      - { client: worker-3, do: start }
      - { client: worker-4, do: start }
      - wait: 2500
    claims:
      - { count: { event: delivered, client: worker-1 }, is: 1000 }
      - { count: { event: delivered, client: [worker-2, worker-3, worker-4] }, is: 0 }
      - { final: ready, queue: invoices, is: 0 }

  - id: scale-out
    continues: true
    change:
      consumers:
        worker-1: { prefetch: 5 }
        worker-2: { prefetch: 5 }
        worker-3: { prefetch: 5 }
        worker-4: { prefetch: 5 }
    spotlight: [invoices, worker-1, worker-2, worker-3, worker-4]
    play:
      - { client: worker-1, do: stop }
      - wait: 200
      - { client: worker-1, do: start }
      - wait: 4000
    claims:
      - { final: held, client: [worker-1, worker-2, worker-3, worker-4], is: { min: 1, max: 5 } }
      - { count: { event: worked }, is: { min: 36, max: 42 } }
      - { final: ready, queue: invoices, is: { min: 900 } }

  - id: park
    lab:
      paceMs: 150
      producers: *shop
      exchanges:
        <<: *sales
        park: { at: [200, 190], type: fanout }
      queues:
        invoices: { at: [440, 0], bind: { sales: '' } }
        parked: { at: [440, 190], bind: { park: '' } }
      consumers:
        worker-1: { at: [710, 0], queues: [invoices], workMs: 400, autostart: false }
        night-shift: { at: [710, 190], queues: [parked], workMs: 100, autostart: false }
    setup:
      - { publish: shop, count: 12 }
    spotlight: [invoices, parked]
    tally: [worker-1]
    play:
      - change:
          shovels:
            aside:
              at: [10, 190]
              settings:
                {
                  src-uri: 'amqp://',
                  src-queue: invoices,
                  src-prefetch-count: 3,
                  dest-uri: 'amqp://',
                  dest-exchange: park,
                }
      - { until: { event: acked }, times: 12 }
      - wait: 1200
      - change: { shovels: { aside: null } }
      - { client: worker-1, do: start }
      - { publish: shop, key: today, count: 3, everyMs: 800 }
    claims:
      - { final: ready, queue: parked, is: 12 }
      - { each: { client: shop, key: today }, has: { event: worked }, withinMs: 1000 }
      - { ledger: lost, is: 0 }

  - id: replay
    continues: true
    spotlight: [parked, night-shift]
    tally: [worker-1, night-shift]
    play:
      - { client: night-shift, do: start }
    claims:
      - { count: { event: worked, key: earlier }, is: 12 }
      - { final: ready, is: 0 }

  - id: by-the-deadline
    lab:
      paceMs: 20
      producers: *shop
      exchanges: *sales
      queues:
        invoices: { at: [440, 0], bind: { sales: '' } }
      consumers:
        worker-1: { at: [710, -120], queues: [invoices], workMs: 1000, prefetch: 0 }
        worker-2: { at: [710, -40], workMs: 1000, prefetch: 5 }
        worker-3: { at: [710, 40], workMs: 1000, prefetch: 5 }
        worker-4: { at: [710, 120], workMs: 1000, prefetch: 5 }
      policies:
        tidy: { pattern: '^invoices$', apply-to: queues, definition: { max-length: 25, message-ttl: 5000 } }
    goal:
      probes:
        - { client: worker-1, do: stop }
        - { client: worker-2, do: stop }
        - { client: worker-3, do: stop }
        - { client: worker-4, do: stop }
        - { publish: shop, count: 32, headers: { work-ms: 1000 } }
        - wait: 500
        - { client: worker-1, do: start }
        - wait: 500
        - { client: worker-2, do: start }
        - { client: worker-3, do: start }
        - { client: worker-4, do: start }
      checks:
        none-lost:
          - { ledger: lost, is: 0 }
          - { count: { event: [dropped, dead-lettered] }, is: 0 }
        on-time:
          each: { client: shop }
          has: { event: worked, ok: true }
          withinMs: 11000
      solution:
        policies: &lifted
          tidy: null
        consumers: &all-hands
          worker-1: { prefetch: 5 }
          worker-2: { queues: [invoices] }
          worker-3: { queues: [invoices] }
          worker-4: { queues: [invoices] }
      alsoRight:
        - policies:
            tidy: { pattern: '^invoices$', definition: { max-length: 1000, message-ttl: 60000 } }
          consumers: *all-hands
        - policies: *lifted
          consumers: { <<: *all-hands, worker-1: { prefetch: 1 } }
      wrong:
        - fails: on-time
          change: { policies: *lifted, consumers: { <<: *all-hands, worker-1: { prefetch: 0 } } }
        # What is left is done in time, because the rest was thrown away.
        - fails: none-lost
          change: { consumers: *all-hands }

  - id: remember
