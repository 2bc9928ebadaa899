order: 120
docs: tutorials/tutorial-two-python

lab:
  paceMs: 250
  producers:
    uploads: { at: [0, 0], targets: [{ exchange: '', routingKey: resize }], body: 'photo {n}' }
  exchanges:
    '': { at: [190, 0] }
  queues:
    resize: { at: [430, 0] }
  consumers:
    worker-1: { at: [700, -70], queues: [resize], workMs: 1000 }

steps:
  - id: backlog
    spotlight: [resize, worker-1]
    play:
      - { publish: uploads, count: 6, everyMs: 200 }
    claims:
      - { each: { client: uploads }, has: { event: worked, client: worker-1 } }
      - { each: { body: photo 6 }, has: { event: worked }, afterMs: 8000 }

  - id: second-worker
    change:
      consumers:
        worker-2: { at: [700, 70], queues: [resize], workMs: 1000 }
    spotlight: [resize, worker-1, worker-2]
    tally: [worker-1, worker-2]
    play:
      - { publish: uploads, count: 6, everyMs: 200 }
    claims:
      - { each: { client: uploads }, has: { event: worked }, withinMs: 5000 }
      - { count: { event: worked, client: worker-1 }, is: 3 }
      - { count: { event: worked, client: worker-2 }, is: 3 }

  - id: fast-and-slow
    change:
      consumers:
        worker-1: { workMs: 400, prefetch: 0 }
        worker-2: { workMs: 2400, prefetch: 0 }
    spotlight: [resize, worker-1, worker-2]
    tally: [worker-1, worker-2]
    ask: { choices: [fast, even, first], answer: even }
    play:
      - { publish: uploads, count: 10, everyMs: 100 }
    claims:
      - { count: { event: worked, client: worker-1 }, is: 5 }
      - { count: { event: worked, client: worker-2 }, is: 5 }

  - id: prefetch
    change:
      consumers:
        worker-1: { prefetch: 1 }
        worker-2: { prefetch: 1 }
    spotlight: [resize, worker-1, worker-2]
    tally: [worker-1, worker-2]
    play:
      - { publish: uploads, count: 10, everyMs: 100 }
    claims:
      - { count: { event: worked, client: worker-1 }, is: 7 }
      - { count: { event: worked, client: worker-2 }, is: 3 }

  - id: auto-ack
    change:
      consumers:
        worker-1: { ack: auto }
        worker-2: { ack: auto }
    spotlight: [resize, worker-1, worker-2]
    tally: [worker-1, worker-2]
    play:
      - { publish: uploads, count: 6, everyMs: 100 }
      - wait: 2000
      - { client: worker-2, do: crash }
      - wait: 1500
    claims:
      - { count: { event: abandoned, client: worker-2 }, is: 3 }
      - { count: { event: requeued }, is: 0 }
      - { ledger: lost, is: 3 }

  - id: manual-ack
    change:
      consumers:
        worker-1: { ack: manual }
        worker-2: { ack: manual }
    spotlight: [resize, worker-1, worker-2]
    tally: [worker-1, worker-2]
    play:
      - { publish: uploads, count: 6, everyMs: 100 }
      - wait: 2000
      - { client: worker-2, do: crash }
    claims:
      - { count: { event: requeued, queue: resize }, is: 1 }
      - { count: { event: received, client: worker-1, redelivered: true }, is: 1 }
      - { each: { client: uploads }, has: { event: worked, ok: true } }
      - { ledger: lost, is: 0 }

  - id: deadline
    lab:
      paceMs: 100
      producers:
        uploads:
          at: [0, 0]
          targets: [{ exchange: '', routingKey: resize }]
          keyOrder: in-turn
          keys:
            - { key: resize, body: 'video {n}', headers: { work-ms: 4000 } }
            - { key: resize, body: 'photo {n}', headers: { work-ms: 500 } }
      exchanges:
        '': { at: [190, 0] }
      queues:
        resize: { at: [430, 0] }
      consumers:
        worker-1: { at: [700, -70], queues: [resize], ack: auto, prefetch: 0 }
        worker-2: { at: [700, 70], queues: [resize], ack: auto, prefetch: 0 }
    goal:
      probes:
        - &video { publish: uploads, key: resize, body: 'video {n}', headers: { work-ms: 4000 } }
        - &photo { publish: uploads, key: resize, body: 'photo {n}', headers: { work-ms: 500 } }
        - *video
        - *photo
        - *video
        - *photo
        - *video
        - *photo
        - wait: 1200
        - { client: worker-2, do: crash }
        - wait: 500
        - { client: worker-2, do: start }
      checks:
        none-lost:
          - { each: { client: uploads }, has: { event: worked, ok: true } }
          - { ledger: lost, is: 0 }
        on-time:
          each: { client: uploads }
          has: { event: worked, client: [worker-1, worker-2], ok: true }
          withinMs: 13000
      solution:
        consumers:
          worker-1: { ack: manual, prefetch: 1 }
          worker-2: { ack: manual, prefetch: 1 }
      alsoRight:
        - consumers:
            worker-1: { ack: manual, mode: poll, pollMs: 100 }
            worker-2: { ack: manual, mode: poll, pollMs: 100 }
      wrong:
        # Prefetch does nothing under auto-ack.
        - fails: none-lost
          change:
            consumers:
              worker-1: { prefetch: 1 }
              worker-2: { prefetch: 1 }
        - fails: on-time
          change:
            consumers:
              worker-1: { ack: manual }
              worker-2: { ack: manual }
        # Shedding the backlog meets no deadline.
        - fails: none-lost
          change:
            queues:
              resize: { arguments: { x-max-length: 1 } }
            consumers:
              worker-1: { ack: manual, prefetch: 1 }
              worker-2: { ack: manual, prefetch: 1 }

  - id: remember
