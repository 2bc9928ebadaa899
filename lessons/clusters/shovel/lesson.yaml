order: 770
docs: docs/shovel

lab:
  paceMs: 400
  producers:
    shop:
      at: [0, 0]
      targets: [{ exchange: sales }]
      body: 'order {n}'
      persistent: true
      confirms: true
  exchanges:
    sales: { at: [150, 0], seenFrom: { depot: [-460, 0] }, type: fanout }
  queues:
    outgoing: { at: [340, 0], seenFrom: { depot: [-250, 0] }, bind: { sales: '' } }
  shovels:
    mover:
      at: [575, 0]
      seenFrom: { depot: [0, 0] }
      settings: { src-uri: 'amqp://', src-queue: outgoing, dest-uri: 'amqp://depot/depot', dest-queue: picking }
  vhosts:
    depot:
      broker: depot
      exchanges:
        '': { at: [190, 0], seenFrom: { /: [760, 0] } }
      queues:
        picking: { at: [430, 0], seenFrom: { /: [985, 0] } }
      consumers:
        picker: { at: [680, 0], queues: [picking], workMs: 400 }

steps:
  - id: another-broker
    vhost: /
    tally: [picker]
    spotlight: [outgoing, mover, '', picking]
    play:
      - { publish: shop, count: 3, everyMs: 1200 }
    claims:
      - { sequence: { event: worked, client: picker }, bodies: [order 1, order 2, order 3] }
      - { final: ready, is: 0 }

  - id: outage
    tally: [picker]
    spotlight: [outgoing, mover]
    play:
      - fault: &cut { type: client-link, client: shovel mover@/, cut: true }
      - { publish: shop, count: 3, everyMs: 600 }
      - wait: 2000
      - fault: &heal { type: client-link, client: shovel mover@/ }
    claims:
      - { most: ready, queue: outgoing, is: 3 }
      - { each: { client: shop }, has: { event: confirmed, client: shop, ok: true }, withinMs: 2000 }
      - { each: { client: shop }, has: { event: worked, client: picker }, inOrder: true }

  - id: full
    change:
      shovels:
        mover: { settings: { ack-mode: on-publish } }
      queues:
        picking: { arguments: { x-max-length: 2, x-overflow: reject-publish } }
      consumers:
        picker: { autostart: false }
    spotlight: [outgoing, mover, '', picking]
    ask: { choices: [wait, lost, nacked], answer: lost }
    play:
      - { publish: shop, count: 5, everyMs: 500 }
    claims:
      - { count: { event: confirmed, client: shop, ok: true }, is: 5 }
      - { final: ready, queue: picking, is: 2 }
      - { final: ready, queue: outgoing, is: 0 }
      - { ledger: lost, is: 3 }

  - id: on-confirm
    change:
      shovels:
        mover: { settings: { ack-mode: on-confirm } }
    spotlight: [outgoing, mover, '', picking]
    tally: [picker]
    play:
      - { publish: shop, count: 5, everyMs: 500 }
      - { until: { event: requeued, queue: outgoing }, times: 4 }
      - { client: picker, do: start }
    claims:
      - { each: { client: shop }, has: { event: worked, client: picker } }
      - { ledger: lost, is: 0 }

  - id: twice
    change:
      consumers:
        picker: { autostart: true }
    spotlight: [outgoing, mover, '', picking]
    tally: [picker]
    play:
      - publish: shop
      - until: { event: enqueued, queue: picking }
      - wait: 150
      - fault: *cut
      - wait: 2000
      - fault: *heal
    claims:
      - { sequence: { event: worked, client: picker }, bodies: [order 1, order 1] }

  - id: from-an-exchange
    change:
      queues:
        outgoing: null
      shovels:
        mover: { queueAt: [340, 0], settings: { src-queue: null, src-exchange: sales, src-exchange-key: '' } }
    spotlight: [sales, mover]
    tally: [picker]
    play:
      - publish: shop
      - until: { event: worked, client: picker }
      - fault: *cut
      - wait: 1200
      - { publish: shop, count: 2, everyMs: 600 }
      - wait: 1800
      - fault: *heal
    claims:
      - { count: { event: deleted }, is: 1 }
      - { count: { event: confirmed, client: shop, ok: true }, is: 3 }
      - { sequence: { event: worked, client: picker }, bodies: [order 1] }
      - { ledger: lost, is: 2 }

  - id: nothing-lost
    change:
      paceMs: 200
      shovels:
        mover: { settings: { ack-mode: on-publish } }
    goal:
      paceMs: 50
      probes:
        - fault: *cut
        - wait: 500
        - { publish: shop, count: 2, everyMs: 400, body: sent in the outage }
        - wait: 1000
        - fault: *heal
        - wait: 6000
        - { client: picker, do: stop }
        - { publish: shop, count: 5, everyMs: 200, body: sent to a full depot }
        - wait: 1500
        - { client: picker, do: start }
        - wait: 6000
      checks:
        outage:
          each: { client: shop, body: sent in the outage }
          has: &picked { event: worked, client: picker, ok: true }
          times: { min: 1 }
        full:
          each: { client: shop, body: sent to a full depot }
          has: *picked
          times: { min: 1 }
        limit:
          most: ready
          queue: picking
          is: { max: 2 }
      solution:
        queues: &buffer
          outgoing: { at: [340, 0], bind: { sales: '' } }
        shovels:
          mover:
            {
              settings:
                {
                  <<: &buffered { src-exchange: null, src-exchange-key: null, src-queue: outgoing },
                  ack-mode: on-confirm,
                },
            }
      alsoRight:
        # on-confirm is the default.
        - queues: *buffer
          shovels:
            mover: { settings: { <<: *buffered, ack-mode: null, src-prefetch-count: 1 } }
      wrong:
        - fails: outage
          change: { shovels: { mover: { settings: { ack-mode: on-confirm } } } }
        - fails: full
          change: { queues: *buffer, shovels: { mover: { settings: *buffered } } }
        - fails: limit
          change: { queues: { <<: *buffer, picking: { arguments: {} } }, shovels: { mover: { settings: *buffered } } }

  - id: remember
