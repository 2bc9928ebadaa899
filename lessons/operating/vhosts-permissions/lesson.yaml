order: 800
docs: docs/access-control

lab:
  paceMs: 250
  producers:
    shop: { at: [0, -60], targets: [{ exchange: sales }], keys: [{ key: real }] }
    load-test: { at: [0, 60], targets: [{ exchange: sales }], keys: [{ key: fake }] }
  exchanges:
    sales: { at: [200, 0], type: fanout }
  queues:
    orders: { at: [450, 0], bind: { sales: '' } }
  consumers:
    warehouse: { at: [710, 0], queues: [orders], workMs: 300 }

steps:
  - id: mix-up
    tally: [warehouse]
    spotlight: [load-test, sales, orders, warehouse]
    play:
      - publish: shop
      - wait: 400
      - { publish: load-test, count: 3, everyMs: 400 }
    claims:
      - { count: { event: worked, client: warehouse, key: fake }, is: 3 }

  - id: vhosts
    lab:
      paceMs: 250
      vhosts:
        prod:
          producers:
            shop: { at: [0, -60], targets: [{ exchange: sales }], keys: [{ key: real }] }
          exchanges: &sales
            sales: { at: [200, 0], type: fanout }
          queues: &orders
            orders: { at: [450, 0], bind: { sales: '' } }
          consumers:
            warehouse: { at: [710, 0], queues: [orders], workMs: 300 }
        test:
          producers:
            load-test: { at: [0, 0], targets: [{ exchange: sales }], keys: [{ key: fake }] }
          exchanges: *sales
          queues: *orders
    vhost: test
    spotlight: [sales, orders]
    play:
      - { publish: load-test, count: 3, everyMs: 400 }
      - wait: 1000
      - run: rabbitmqctl -q list_queues -p test
      - run: rabbitmqctl -q list_queues -p prod
    claims:
      - { count: { event: command, prints: orders 3 }, is: 1 }
      - { count: { event: command, prints: orders 0 }, is: 1 }
      - { count: { event: delivered }, is: 0 }

  - id: users
    change:
      users:
        tester: { permissions: { test: &all { configure: '.*', write: '.*', read: '.*' } } }
      vhosts:
        prod:
          producers:
            load-test: { at: [0, 60], user: tester, autostart: false, reconnect: false }
    vhost: prod
    spotlight: [load-test]
    play:
      - { client: load-test, do: start }
      - wait: 1000
    claims:
      - { count: { event: closed, client: load-test, replyCode: 530 }, is: 1 }

  - id: three-patterns
    change:
      users:
        storefront: { permissions: { prod: { write: '^sales$' } } }
      producers:
        shop: { user: storefront, at: [0, 0] }
        load-test: null
    vhost: prod
    spotlight: [shop, sales, orders]
    play:
      - publish: shop
      - wait: 1500
      - { by: shop, send: { is: basic.get, queue: orders } }
      - wait: 1000
      - { by: shop, send: { is: queue.delete, queue: orders } }
      - wait: 600
    claims:
      - { count: { event: enqueued }, is: 1 }
      - { count: { event: closed, client: shop, replyCode: 403 }, is: 2 }
      - { count: { event: deleted }, is: 0 }

  - id: default-exchange
    change:
      users:
        storefront: { permissions: { prod: { write: '^orders$' } } }
      producers:
        shop: { targets: [{ exchange: '', routingKey: orders }] }
      vhosts:
        prod:
          exchanges:
            sales: null
            '': { at: [200, 0] }
    vhost: prod
    spotlight: [shop, '', orders]
    ask: { choices: [arrives, refused, dropped], answer: refused }
    play:
      - publish: shop
      - wait: 900
    claims:
      - { count: { event: closed, client: shop, replyCode: 403 }, is: 1 }
      - { count: { event: enqueued }, is: 0 }

  - id: binding
    lab:
      paceMs: 250
      users:
        analyst: { permissions: { prod: { configure: '^stats$', write: '^stats$', read: '^stats$' } } }
      vhosts:
        prod:
          producers:
            shop: { at: [0, 0], targets: [{ exchange: sales }], keys: [{ key: real }] }
          exchanges: *sales
          queues:
            stats: { at: [450, 0] }
          consumers:
            reports: { at: [710, 0], queues: [stats], workMs: 300, user: analyst }
    spotlight: [sales, stats, reports]
    play:
      - &bind { by: reports, send: { is: queue.bind, queue: stats, exchange: sales } }
      - wait: 1500
      - run: rabbitmqctl set_permissions -p prod analyst '^stats$' '^stats$' '^(stats|sales)$'
      - wait: 1500
      - *bind
      - wait: 500
      - publish: shop
    claims:
      - { count: { event: closed, client: reports, replyCode: 403 }, is: 1 }
      - { each: { client: shop }, has: { event: worked, client: reports } }

  - id: least-privilege
    lab:
      paceMs: 100
      users:
        storefront: { permissions: { prod: *all } }
        depot: { permissions: { prod: *all } }
        tester: { permissions: { prod: *all, test: *all } }
      vhosts:
        prod:
          producers:
            shop: { at: [0, -60], targets: [{ exchange: sales }], keys: [{ key: real }], user: storefront }
            load-test:
              { at: [0, 60], targets: [{ exchange: sales }], keys: [{ key: fake }], user: tester, reconnect: false }
          exchanges: *sales
          queues: *orders
          consumers:
            warehouse: { at: [710, 0], queues: [orders], workMs: 300, user: depot }
        test:
          producers:
            ci: { at: [0, 0], targets: [{ exchange: sales }], keys: [{ key: test }], user: tester }
          exchanges: *sales
          queues: *orders
          consumers:
            mock: { at: [710, 0], queues: [orders], workMs: 300, user: tester }
    vhost: prod
    drawer: console
    goal:
      probes:
        - { client: load-test, do: stop }
        - { client: warehouse, do: stop }
        - { client: warehouse, do: start }
        - publish: shop
        - publish: ci
        - publish: load-test
        - wait: 1500
        - { by: shop, channel: 2, send: { is: basic.get, queue: orders } }
        - { by: shop, channel: 3, send: { is: basic.publish, routingKey: orders, body: past the exchange } }
        - { by: shop, channel: 4, send: { is: queue.declare, queue: extra } }
        - { by: warehouse, channel: 2, send: { is: basic.publish, exchange: sales, body: forged } }
        - { by: warehouse, channel: 3, send: { is: basic.get, queue: salaries } }
        - wait: 1000
        - { by: warehouse, channel: 4, send: { is: queue.delete, queue: orders } }
        - wait: 500
      checks:
        apart:
          - { count: { event: enqueued, key: fake }, is: 0 }
          - { count: { event: closed, client: load-test }, is: { min: 1 } }
        working:
          - { each: { client: shop, key: real }, has: { event: worked, client: warehouse, ok: true } }
          - { each: { client: ci }, has: { event: worked, client: mock, ok: true } }
        # The last of each list would do alone. Those before it tell the learner what got through.
        shop:
          - { count: { event: enqueued, body: past the exchange }, is: 0 }
          - { count: { event: declared, client: shop }, is: 0 }
          - { count: { event: closed, client: shop, replyCode: 403 }, is: { min: 3 } }
        warehouse:
          - { count: { event: enqueued, body: forged }, is: 0 }
          - { count: { event: deleted, queue: orders }, is: 0 }
          - { count: { event: closed, client: warehouse, replyCode: 403 }, is: { min: 3 } }
      solution:
        users: &least
          storefront: { permissions: { prod: { write: '^sales$' } } }
          depot: { permissions: { prod: { read: '^orders$' } } }
          tester: { permissions: { prod: null } }
      alsoRight:
        - users: { <<: *least, tester: { permissions: { prod: {} } } }
      wrong:
        - fails: working
          change: { users: { <<: *least, tester: null } }
        # The right to write is on the exchange, and not on the queue behind it.
        - fails: working
          change: { users: { <<: *least, storefront: { permissions: { prod: { write: '^orders$' } } } } }
        - fails: warehouse
          change: { users: { <<: *least, depot: { permissions: { prod: { read: '.*' } } } } }

  - id: remember
    vhost: prod
