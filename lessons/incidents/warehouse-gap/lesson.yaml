kind: incident
order: 955
docs: docs/shovel-dynamic

lab: &as-found
  paceMs: 200
  producers:
    shop:
      at: [0, 0]
      targets: [{ exchange: sales }]
      body: order {n}
      persistent: true
      confirms: true
      shape: steady
      ratePerSecond: 1
  exchanges:
    sales: { at: [170, 0], type: fanout }
  queues:
    invoices: { at: [380, -130], bind: { sales: '' } }
  consumers:
    invoicer: { at: [620, -130], queues: [invoices], workMs: 300 }
  shovels:
    mover:
      at: [620, 0]
      queueAt: [380, 0]
      seenFrom: { warehouse: [20, 0] }
      settings:
        src-uri: 'amqp://'
        src-exchange: sales
        src-exchange-key: ''
        dest-uri: 'amqp://warehouse/warehouse'
        dest-queue: picking
        ack-mode: on-publish
  vhosts:
    warehouse:
      broker: warehouse
      exchanges:
        '': { at: [230, 0], seenFrom: { /: [820, 0] } }
      queues:
        picking:
          at: [480, 0]
          seenFrom: { /: [1050, 0] }
          arguments: { x-max-length: 3, x-overflow: reject-publish }
      consumers:
        picker: { at: [750, 0], queues: [picking], workMs: 300 }

steps:
  - id: symptom
    vhost: /
    setup:
      - wait: 10000
      - &cut { fault: { type: client-link, client: shovel mover@/, cut: true } }
      - wait: 29000
      - &mend { fault: { type: client-link, client: shovel mover@/ } }
      - wait: 10000
    goal:
      paceMs: 50
      faults:
        # The cut comes as the warehouse's confirm is on its way.
        - oneOf:
            [
              [
                { until: { event: enqueued, queue: picking } },
                { wait: 10 },
                *cut,
                { wait: 3000 },
                *mend,
                { wait: 3000 },
              ],
            ]
        - oneOf: [[{ client: picker, do: stop }, { wait: 5000 }, { client: picker, do: start }]]
      checks:
        arrives:
          each: { client: shop }
          has: &picked { event: worked, client: picker, ok: true }
          times: { min: 1 }
        once: { each: { client: shop }, has: *picked, times: { max: 1 } }
        limit: { most: ready, queue: picking, is: { max: 3 } }
      solution:
        producers: &numbered
          shop: { properties: { messageId: 'order-{n}' } }
        queues: &buffer
          outgoing: { at: [380, 0], bind: { sales: '' } }
        shovels: &careful
          mover:
            settings:
              <<: &buffered { src-exchange: null, src-exchange-key: null, src-queue: outgoing }
              ack-mode: on-confirm
        consumers: &idempotent
          picker: { deduplicate: true }
      alsoRight:
        # A producer that resends numbers its messages, and on-confirm is the default.
        - producers: { shop: { resend: true } }
          queues: *buffer
          shovels: { mover: { settings: { <<: *buffered, ack-mode: null, src-prefetch-count: 1 } } }
          consumers: *idempotent
      wrong:
        - { fails: arrives, change: { shovels: { mover: { settings: { ack-mode: on-confirm } } } } }
        - { fails: arrives, change: { queues: *buffer, shovels: { mover: { settings: *buffered } } } }
        # Without ids the picker cannot tell a repeat.
        - { fails: once, change: { queues: *buffer, shovels: *careful, consumers: *idempotent } }

  - id: outage
    lab: *as-found
    change:
      paceMs: 300
      producers:
        shop: { shape: manual }
    vhost: /
    spotlight: [sales, mover]
    tally: [invoicer, picker]
    play:
      - wait: 800
      - *cut
      - wait: 1200
      - { publish: shop, count: 3, everyMs: 600 }
      - wait: 1800
      - *mend
    claims:
      - { count: { event: deleted }, is: 1 }
      - { count: { event: confirmed, client: shop, ok: true }, is: 3 }
      - { count: { event: worked, client: invoicer }, is: 3 }
      - { count: *picked, is: 0 }
      - { ledger: lost, is: 0 }

  - id: full
    change:
      queues: *buffer
      shovels: { mover: { settings: *buffered } }
      consumers:
        picker: { autostart: false }
    vhost: /
    spotlight: [outgoing, mover, picking]
    play:
      - { publish: shop, count: 5, everyMs: 600 }
    claims:
      - { final: ready, queue: picking, is: 3 }
      - { final: ready, queue: outgoing, is: 0 }
      - { ledger: lost, is: 2 }

  - id: remember
    change:
      producers: *numbered
      shovels: *careful
      consumers:
        picker: { autostart: true, deduplicate: true }
