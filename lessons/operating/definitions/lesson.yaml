order: 830
docs: docs/definitions

lab:
  paceMs: 200
  producers: &shop
    shop: { at: [0, 0], targets: [{ exchange: sales }], body: 'order {n}', persistent: true }
  exchanges:
    sales: { at: [190, 0], type: fanout }
  queues:
    orders: { at: [450, 0], bind: { sales: '' } }
    screen: { at: [450, 100], declared: false }
  consumers:
    dashboard: { at: [710, 100] }

steps:
  - id: export
    setup:
      - { by: dashboard, send: { is: queue.declare, queue: screen, exclusive: true } }
      - { by: dashboard, send: { is: basic.consume, queue: screen, consumerTag: live } }
      - { publish: shop, count: 3 }
    spotlight: [sales, orders, dashboard]
    play:
      - run: rabbitmqctl export_definitions -
    claims:
      - { count: { event: command, prints: '"name": "orders",' }, is: 1 }
      - { count: { event: command, prints: '"name": "screen",' }, is: 0 }
      - { final: ready, queue: orders, is: 3 }

  - id: import
    lab: &empty
      paceMs: 200
      producers: *shop
      exchanges:
        sales: { at: [190, 0], declared: false }
      queues:
        orders: { at: [450, 0], declared: false }
      consumers:
        packer: { at: [710, 0], queues: [orders], autostart: false }
    spotlight: [sales, orders]
    play:
      - run: rabbitmqctl import_definitions shop.json
        input: |
          { "exchanges": [{ "vhost": "/", "name": "sales", "type": "fanout" }],
            "queues": [{ "vhost": "/", "name": "orders" }],
            "bindings": [{ "vhost": "/", "source": "sales", "destination": "orders", "destination_type": "queue", "routing_key": "" }] }
      - wait: 1000
      - run: rabbitmqctl -q list_queues
      - wait: 1000
      - publish: shop
    claims:
      - { count: { event: command, prints: orders 0 }, is: 1 }
      - { count: { event: enqueued, queue: orders }, is: 1 }

  - id: live-queue
    continues: true
    spotlight: [orders]
    ask: { choices: [updated, error, unchanged], answer: unchanged }
    play:
      - run: rabbitmqctl import_definitions shop.json
        input: |
          { "queues": [{ "vhost": "/", "name": "orders", "arguments": { "x-max-length": 2 } }] }
      - wait: 1000
      - { publish: shop, count: 3, everyMs: 400 }
      - wait: 1000
    claims:
      - { count: { event: command, exitCode: 0 }, is: 1 }
      - { final: ready, queue: orders, is: 4 }

  - id: halfway
    lab: *empty
    spotlight: [sales, orders]
    play:
      - run: rabbitmqctl import_definitions from-3.13.json
        input: |
          { "exchanges": [{ "vhost": "/", "name": "sales", "type": "fanout" }],
            "queues": [{ "vhost": "/", "name": "orders" }],
            "policies": [{ "vhost": "/", "name": "ha", "pattern": ".*", "definition": { "ha-mode": "all" } }] }
      - wait: 1500
      - publish: shop
    claims:
      - { count: { event: command, exitCode: 0 }, is: 0 }
      - { count: { event: declared, exchange: sales }, is: 1 }
      - { final: queues, is: 0 }
      - { ledger: lost, is: 1 }

  - id: upgrade
    lab:
      paceMs: 50
      nodes: 3
      producers:
        shop:
          at: [0, 0]
          targets: [{ exchange: sales }]
          keys: [{ key: order }]
          body: 'order {n}'
          persistent: true
          nodes: &anywhere [rabbit@node1, rabbit@node2, rabbit@node3]
      exchanges:
        sales: { at: [190, 0], type: direct }
        dead: { at: [190, 170], type: fanout }
      queues:
        orders: { at: [450, 0], bind: { sales: order }, arguments: { x-queue-mode: lazy } }
        failed: { at: [450, 170], bind: { dead: '' }, arguments: { x-queue-type: quorum } }
      consumers:
        packer: { at: [710, 0], queues: [orders], workMs: 200, nodes: *anywhere }
        support: { at: [710, 170], queues: [failed], workMs: 200, nodes: *anywhere }
      policies:
        ha: { pattern: '^orders$', apply-to: queues, definition: { ha-mode: all, dead-letter-exchange: dead } }
    inspect: ha
    goal:
      profiles: ['4.2']
      probes:
        - { publish: shop, body: early order }
        - { publish: shop, body: early bad order, headers: { work-fails: true, work-for: packer } }
        - wait: 2500
        - { node: each, do: kill }
        - wait: 4000
        - { publish: shop, body: late order }
        - { publish: shop, body: late bad order, headers: { work-fails: true, work-for: packer } }
        - wait: 2000
      checks:
        accepted:
          final: refusals
          is: 0
        alike:
          - { each: { body: early order }, has: { event: worked, client: packer, ok: true } }
          - { each: { body: early bad order }, has: { event: worked, client: support, ok: true } }
        survives:
          - { each: { body: late order }, has: { event: worked, client: packer, ok: true } }
          - { each: { body: late bad order }, has: { event: worked, client: support, ok: true } }
      solution:
        policies: &unmirrored
          ha: { pattern: '^orders$', apply-to: queues, definition: { dead-letter-exchange: dead } }
        queues: &replicated
          orders: { arguments: { x-queue-type: quorum } }
      alsoRight:
        - policies: { ha: null }
          queues:
            orders: { arguments: { x-queue-type: quorum, x-dead-letter-exchange: dead } }
      wrong:
        - fails: survives
          change: { policies: *unmirrored }
        # The policy did more than mirror.
        - fails: alike
          change: { policies: { ha: null }, queues: *replicated }

  - id: remember
