order: 180
docs: docs/clustering

lab:
  paceMs: 500
  nodes: 3
  producers:
    checkout:
      at: [0, 0]
      nodes: [rabbit@node2]
      targets: [{ exchange: '', routingKey: payments }]
      body: 'payment {n}'
      persistent: true
      confirms: true
  exchanges:
    '': { at: [190, 0] }
  queues:
    payments: { at: [430, 0] }
  consumers:
    billing: { at: [700, 0], nodes: [rabbit@node3], queues: [payments], workMs: 600, prefetch: 2 }

steps:
  - id: three-nodes
    view: cluster
    spotlight: [rabbit@node1, payments]
    play:
      - { publish: checkout, count: 2, everyMs: 1800 }
    claims:
      - { each: { client: checkout }, has: { event: confirmed, ok: true } }
      - { each: { client: checkout }, has: { event: worked, client: billing } }
      - { count: { event: logged }, is: 0 }

  - id: who-takes-over
    view: cluster
    setup:
      - { client: billing, do: stop }
      - { publish: checkout, count: 3 }
    spotlight: [rabbit@node1, payments]
    ask: { choices: [copy, empty, nobody], answer: nobody }
    play:
      - { leaderOf: payments, do: stop }
      - wait: 1000
      - { client: billing, do: start }
      - publish: checkout
      - until: { event: confirmed }
      - wait: 1500
    claims:
      - { count: { event: node, node: rabbit@node1, why: stopped }, is: 1 }
      - { count: { event: [delivered, declared] }, is: 0 }
      - { count: { event: closed, client: billing, replyCode: 404 }, is: { min: 1 } }
      - { each: { body: payment 4 }, has: { event: confirmed, ok: false } }

  - id: node-returns
    continues: true
    view: cluster
    spotlight: [rabbit@node1, payments]
    tally: [billing]
    play:
      - { node: rabbit@node1, do: start }
    claims:
      - { sequence: { event: worked, client: billing }, bodies: [payment 1, payment 2, payment 3] }
      - { ledger: lost, is: 0 }

  - id: quorum
    change:
      paceMs: 800
      queues:
        payments: { arguments: { x-queue-type: quorum } }
    view: cluster
    setup: &connected
      - until: { event: client, client: billing, why: connected }
      - wait: 1000
    spotlight: [payments]
    play:
      - publish: checkout
    claims:
      - { count: { event: logged, node: rabbit@node1 }, is: 1 }
      - { count: { event: signal, why: append }, since: { event: logged }, withinMs: 0, is: 2 }
      - { count: { event: committed }, since: { event: signal, why: appended }, is: 1 }
      - { count: { event: delivered }, since: { event: committed }, is: 1 }
      - { count: { event: confirmed, ok: true }, since: { event: committed, node: rabbit@node1 }, is: 1 }
      - { each: { client: checkout }, has: { event: worked, client: billing } }

  - id: leader-dies
    change:
      paceMs: 500
      consumers:
        billing: { workMs: 2500 }
    view: cluster
    setup:
      - { publish: checkout, count: 3 }
      - { until: { event: received }, times: 2 }
      - wait: 600
    spotlight: [rabbit@node1, billing]
    ask: { choices: [cancelled, redelivered, nothing], answer: nothing }
    play:
      - { leaderOf: payments, do: kill }
    claims:
      - { count: { event: node, node: rabbit@node1, why: killed }, is: 1 }
      - { count: { event: [cancelled, closed] }, is: 0 }
      - { count: { event: acked }, since: { event: role, why: leader }, is: 3 }
      - { sequence: { event: received }, bodies: [payment 3] }
      - { sequence: { event: acked }, bodies: [payment 1, payment 2, payment 3] }
      - { ledger: repeated, is: 0 }

  - id: own-node
    change:
      producers:
        checkout: { nodes: [rabbit@node3, rabbit@node2] }
    view: cluster
    setup: *connected
    spotlight: [rabbit@node3, checkout, billing]
    play:
      - { nodeOf: billing, do: kill }
      - until: { event: client, client: checkout, why: connected }
      - { publish: checkout, count: 2, everyMs: 600 }
    claims:
      - { count: { event: client, client: checkout, why: connected, node: rabbit@node2 }, is: 1 }
      - { each: { client: checkout }, has: { event: confirmed, ok: true } }
      - { count: { event: client, client: billing, why: connected }, is: 0 }
      - { count: { event: received }, is: 0 }
      - { ledger: waiting, is: 2 }

  - id: any-node
    change:
      paceMs: 200
      producers:
        checkout: { nodes: [rabbit@node2] }
      queues:
        payments: { arguments: {} }
      consumers:
        billing: { workMs: 800 }
    view: cluster
    goal:
      probes:
        - { publish: checkout, count: 6 }
        - wait: 2000
        - { node: each, do: kill }
        - wait: 2000
        - { publish: checkout, count: 4, everyMs: 1000 }
        - wait: 7000
        - { node: each, do: start }
      checks:
        delivering:
          each: { client: checkout }
          where: &confirmed { event: confirmed, ok: true }
          has: &billed { event: worked, client: billing, ok: true }
          times: { min: 1 }
          withinMs: 10000
        publishing:
          count: { event: confirmed, client: checkout, ok: true }
          since: { event: node, why: killed }
          withinMs: 10000
          is: { min: 4 }
        none-lost:
          - { each: { client: checkout }, where: *confirmed, has: *billed, times: { min: 1 } }
          - { ledger: lost, is: 0 }
      solution:
        producers: &producers
          checkout: { nodes: [rabbit@node2, rabbit@node3, rabbit@node1] }
        queues: &quorum
          payments: { arguments: { x-queue-type: quorum } }
        consumers: &consumers
          billing: &listed { nodes: [rabbit@node3, rabbit@node1, rabbit@node2] }
      alsoRight:
        # Two addresses bear the loss of one node, and a quorum queue stores transient messages too.
        - nodes: 5
          producers:
            checkout: { nodes: [rabbit@node4, rabbit@node5], persistent: false, resend: true }
          queues: *quorum
          consumers:
            billing: { nodes: [rabbit@node5, rabbit@node1], deduplicate: true }
        # A stream is replicated too.
        - producers: *producers
          queues:
            payments: { arguments: { x-queue-type: stream } }
          consumers:
            billing: { <<: *listed, arguments: { x-stream-offset: first }, deduplicate: true }
      wrong:
        # The clients move on, but the queue cannot.
        - fails: delivering
          change: { producers: *producers, consumers: *consumers }
        - fails: publishing
          change: { queues: *quorum, consumers: *consumers }
        - fails: delivering
          change: { queues: *quorum, producers: *producers }
        # An outbox keeps the payments, but not moving.
        - fails: publishing
          change: { queues: *quorum, consumers: *consumers, producers: { checkout: { outbox: {} } } }
        # One of two is no majority.
        - fails: publishing
          change:
            producers: *producers
            queues:
              payments: { arguments: { x-queue-type: quorum, x-quorum-initial-group-size: 2 } }
            consumers: *consumers
        - fails: none-lost
          change: { queues: *quorum, producers: *producers, consumers: { billing: { <<: *listed, ack: auto } } }

  - id: remember
