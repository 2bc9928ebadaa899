order: 640
docs: docs/semantics

lab:
  paceMs: 300
  producers:
    payroll: { at: [0, 0], targets: [{ exchange: '', routingKey: transfers }], body: 'salary {n}', persistent: true }
  exchanges:
    '': { at: [190, 0] }
  queues:
    transfers: { at: [430, 0] }
  consumers:
    bank: { at: [700, 0], queues: [transfers], workMs: 300, prefetch: 10 }

steps:
  - id: half-a-team
    tally: [bank]
    spotlight: [payroll, bank]
    play:
      - { publish: payroll, count: 2, everyMs: 700 }
      - wait: 700
      - { client: payroll, do: crash }
    claims:
      - { count: { event: worked, client: bank }, is: 2 }

  - id: commit
    spotlight: &sending [payroll, '', transfers]
    play:
      - &select { by: payroll, send: { is: tx.select } }
      - wait: 500
      - &first { by: payroll, send: { is: basic.publish, routingKey: transfers, body: salary 1, persistent: true } }
      - wait: 500
      - &second { by: payroll, send: { is: basic.publish, routingKey: transfers, body: salary 2, persistent: true } }
      - wait: 2000
      - &commit { by: payroll, send: { is: tx.commit } }
    claims:
      - { count: { event: enqueued }, withinMs: 3000, is: 0 }
      - { count: { event: enqueued }, is: 2 }
      - { count: { event: method, method: tx.commit-ok }, is: 1 }

  - id: rollback
    spotlight: *sending
    play:
      - *select
      - *first
      - wait: 1500
      - { by: payroll, send: { is: tx.rollback } }
      - wait: 1500
      - *second
      - wait: 1500
      - { client: payroll, do: crash }
      - wait: 1000
    claims:
      - { sequence: { event: discarded, why: rolled-back }, bodies: [salary 1] }
      - { sequence: { event: discarded, why: uncommitted }, bodies: [salary 2] }
      - { count: { event: enqueued }, is: 0 }

  - id: room-for-one
    change:
      queues:
        transfers: { arguments: { x-max-length: 1, x-overflow: reject-publish } }
      consumers:
        bank: { autostart: false }
    spotlight: *sending
    ask: { choices: [nothing, both, half], answer: half }
    play:
      - *select
      - *first
      - wait: 400
      - *second
      - wait: 1200
      - *commit
    claims:
      - { sequence: { event: enqueued }, bodies: [salary 1] }
      - { count: { event: closed, replyCode: 406 }, is: 1 }
      - { final: ready, is: 1 }

  - id: race
    lab:
      paceMs: 200
      producers:
        commit-each:
          <<: &racer { shape: count, count: 10, ratePerSecond: 1000, persistent: true, autostart: false }
          at: [0, -110]
          targets: [{ exchange: '', routingKey: first }]
          transaction: { batchSize: 1 }
        commit-five:
          <<: *racer
          at: [0, 0]
          targets: [{ exchange: '', routingKey: second }]
          transaction: { batchSize: 5 }
        confirm-five:
          <<: *racer
          at: [0, 110]
          targets: [{ exchange: '', routingKey: third }]
          confirms: true
          confirmMode: batch
          batchSize: 5
      exchanges:
        '': { at: [260, 0] }
      queues:
        first: { at: [560, -110] }
        second: { at: [560, 0] }
        third: { at: [560, 110] }
    spotlight: [commit-each, commit-five, confirm-five]
    play:
      - { client: commit-each, do: start }
      - { client: commit-five, do: start }
      - { client: confirm-five, do: start }
    claims:
      - { elapsed: { event: enqueued, queue: first }, is: { min: 5000 } }
      - { elapsed: { event: enqueued, queue: [second, third] }, is: { max: 1500 } }
      - { elapsed: { event: enqueued, queue: third }, since: { event: enqueued, queue: second }, is: { max: 700 } }
      - { final: ready, is: 10 }

  - id: whole-teams
    lab:
      paceMs: 100
      producers:
        payroll:
          at: [0, 0]
          targets: [{ exchange: '', routingKey: transfers }]
          body: 'salary {n}'
          persistent: true
          transaction: { batchSize: 1 }
      exchanges:
        '': { at: [190, 0] }
      queues:
        transfers: { at: [430, 0] }
      consumers:
        bank: { at: [700, 0], queues: [transfers], workMs: 20, prefetch: 20 }
    goal:
      paceMs: 10
      probes:
        - change: { producers: { payroll: { shape: count, count: 30, ratePerSecond: 1000, body: january } } }
        - wait: 3000
        - { client: payroll, do: stop }
        - change: { producers: { payroll: { count: 40, ratePerSecond: 10, body: february } } }
        - { client: payroll, do: start }
        - { until: { event: published, body: february }, times: 17 }
        - wait: 80
        - { client: payroll, do: crash }
        - change: { producers: { payroll: { body: march } } }
        - { client: payroll, do: start }
        - { until: { event: published, body: march }, times: 37 }
        - wait: 80
        - { client: payroll, do: crash }
        - change: { producers: { payroll: { shape: manual, body: 'salary {n}' } } }
        - wait: 2000
      checks:
        whole:
          - { count: { event: worked, client: bank, ok: true, body: february }, is: { multipleOf: 10 } }
          - { count: { event: worked, client: bank, ok: true, body: march }, is: { min: 10, multipleOf: 10 } }
        fast: { count: { event: confirmed, client: payroll, ok: true }, withinMs: 180, is: { min: 30 } }
      solution:
        producers:
          payroll: { transaction: { batchSize: 10 } }
      alsoRight:
        - producers:
            payroll: { transaction: { batchSize: 20 } }
      wrong:
        - fails: whole
          change: { producers: { payroll: { transaction: { batchSize: 15 } } } }
        - fails: whole
          change: { producers: { payroll: { transaction: { batchSize: 10, rollbackShare: 1 } } } }

  - id: remember
