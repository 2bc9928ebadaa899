kind: incident
order: 945
docs: docs/quorum-queues

lab: &as-found
  paceMs: 200
  nodes: 2
  producers:
    checkout:
      at: [0, 0]
      nodes: [rabbit@node1]
      targets: [{ exchange: '', routingKey: payments }]
      body: payment {n}
      persistent: true
      confirms: true
      resend: true
      shape: steady
      ratePerSecond: 1
  exchanges:
    '': { at: [190, 0] }
  queues:
    payments: { at: [430, 0], arguments: &quorum { x-queue-type: quorum } }
  consumers:
    billing: { at: [700, 0], nodes: [rabbit@node1, rabbit@node2], queues: [payments], workMs: 400 }

steps:
  - id: symptom
    setup:
      - wait: 5000
      - &grow { change: { nodes: 3 } }
      - wait: 10000
      - &kill { node: rabbit@node2, do: kill }
      - wait: 8000
    goal:
      probes:
        - wait: 1500
      faults:
        - oneOf:
            - [{ node: each, do: kill }, { wait: 12000 }, { node: each, do: start }, { wait: 4000 }]
            - [{ node: each, do: stop }, { wait: 12000 }, { node: each, do: start }, { wait: 4000 }]
      checks:
        confirming: { longestGap: { event: confirmed, client: checkout, ok: true }, is: { max: 10000 } }
        billed:
          - each: { client: checkout }
            where: { event: confirmed, ok: true }
            has: { event: worked, client: billing, ok: true }
            times: { min: 1 }
          - { ledger: lost, is: 0 }
      solution:
        producers: &all-nodes
          checkout: { nodes: [rabbit@node1, rabbit@node2, rabbit@node3] }
        actions: &third-member
          - &start { node: rabbit@node2, do: start }
          - wait: 1000
          - &add { run: rabbitmq-queues add_member payments rabbit@node3 }
      alsoRight:
        - producers:
            checkout: { nodes: [rabbit@node3, rabbit@node1] }
          actions: [*start, { wait: 1000 }, { run: rabbitmq-queues grow rabbit@node3 all }]
      wrong:
        - { fails: confirming, change: { producers: *all-nodes, nodes: 5 } }
        - { fails: confirming, change: { actions: *third-member } }
        - fails: discarded
          change: { queues: { payments: { arguments: { <<: *quorum, x-quorum-initial-group-size: 3 } } } }

  - id: two-of-two
    lab: *as-found
    view: cluster
    setup:
      - wait: 3000
    spotlight: [rabbit@node2, payments]
    play:
      - wait: 1000
      - *grow
      - wait: 2500
      - *kill
      - wait: 4000
    claims:
      - { final: replicas, is: 2 }
      - { count: { event: confirmed }, since: { event: node, why: killed }, is: 0 }

  - id: two-of-three
    continues: true
    view: cluster
    spotlight: [rabbit@node3, payments]
    play:
      - *start
      - wait: 2500
      - *add
      - wait: 3000
      - *kill
      - wait: 4000
    claims:
      - { final: replicas, is: 3 }
      - { count: { event: confirmed, ok: true }, since: { event: node, why: killed }, is: { min: 2 } }

  - id: remember
    change:
      producers: *all-nodes
    view: cluster
