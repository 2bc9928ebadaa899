kind: incident
order: 950
docs: docs/3.13/ha#unsynchronised-mirrors

lab: &as-found
  profile: '3.13'
  paceMs: 200
  nodes: 3
  producers:
    shop:
      at: [0, 0]
      nodes: &nodes [rabbit@node1, rabbit@node2, rabbit@node3]
      targets: [{ exchange: '', routingKey: settlements }]
      body: sale {n}
      persistent: true
      confirms: true
      resend: true
      shape: steady
      ratePerSecond: 0.5
  exchanges:
    '': { at: [190, 0] }
  queues:
    settlements: { at: [430, 0] }
  consumers:
    morning-run: { at: [700, 0], nodes: *nodes, queues: [settlements], workMs: 50, prefetch: 10, autostart: false }
  policies:
    ha: &ha
      pattern: ^settlements$
      apply-to: queues
      definition: { ha-mode: all, ha-promote-on-shutdown: always }

steps:
  - id: symptom
    setup:
      - { publish: shop, count: 100, everyMs: 80 }
      - wait: 4000
      - &stop-3 { node: rabbit@node3, do: stop }
      - wait: 2000
      - &start-3 { node: rabbit@node3, do: start }
      - wait: 2000
      - &stop-2 { node: rabbit@node2, do: stop }
      - wait: 2000
      - &start-2 { node: rabbit@node2, do: start }
      - wait: 2000
      - &stop-1 { node: rabbit@node1, do: stop }
      - wait: 2000
      - &start-1 { node: rabbit@node1, do: start }
      - wait: 3000
    goal:
      probes:
        - { client: morning-run, do: stop }
        - { publish: shop, count: 10 }
        - wait: 500
      faults:
        - oneOf: [[*stop-1, { wait: 7000 }, *start-1, { wait: 2000 }]]
        - oneOf: [[*stop-2, { wait: 7000 }, *start-2, { wait: 2000 }]]
        - oneOf: [[*stop-3, { wait: 7000 }, *start-3, { wait: 2000 }]]
      aftermath:
        - { client: morning-run, do: start }
        - wait: 5000
      checks:
        kept:
          - each: { client: shop }
            where: { event: confirmed, ok: true }
            has: { event: worked, client: morning-run, ok: true }
            times: { min: 1 }
          - { ledger: lost, is: 0 }
        confirming: { longestGap: { event: confirmed, client: shop, ok: true }, is: { max: 6000 } }
      solution:
        policies: &automatic
          ha: { <<: *ha, definition: { ha-mode: all, ha-sync-mode: automatic } }
      alsoRight:
        - policies:
            ha: { <<: *ha, definition: { ha-mode: exactly, ha-params: 2, ha-sync-mode: automatic } }
      wrong:
        - { fails: kept, change: { actions: [{ run: rabbitmqctl sync_queue settlements }] } }
        - { fails: confirming, change: { policies: { ha: { <<: *ha, definition: { ha-mode: all } } } } }
        - { fails: confirming, change: { policies: { ha: null } } }
        - { fails: discarded, change: { queues: { settlements: { arguments: { x-queue-type: quorum } } } } }

  - id: back-empty
    lab: *as-found
    change:
      producers:
        shop: { shape: manual }
    view: cluster
    setup:
      - { publish: shop, count: 8 }
    spotlight: [rabbit@node2, rabbit@node3]
    play:
      - *stop-3
      - wait: 1500
      - *start-3
      - wait: 1500
      - *stop-2
      - wait: 1500
      - *start-2
      - wait: 1500
    claims:
      - { count: { event: mirror, why: added }, is: 2 }
      - { count: { event: mirror, why: synchronised }, is: 0 }
      - { final: ready, is: 8 }

  - id: last-copy
    continues: true
    view: cluster
    spotlight: [rabbit@node1, settlements]
    play:
      - wait: 500
      - *stop-1
      - wait: 2500
      - *start-1
      - wait: 2000
    claims:
      - { count: { event: mirror, why: promoted-unsynchronised }, is: 1 }
      - { ledger: lost, is: 8 }
      - { final: ready, is: 0 }

  - id: remember
    change:
      policies: *automatic
    view: cluster
