order: 140
docs: tutorials/tutorial-four-python

lab:
  producers:
    app: &app
      at: [0, 0]
      targets: [{ exchange: logs }]
      body: 'line {n}'
      keyOrder: in-turn
      keys: [{ key: info }, { key: warning }, { key: error }]
  exchanges:
    logs: { at: [180, 0], type: fanout }
  queues:
    urgent: { at: [490, -90], bind: { logs: '' } }
  consumers:
    pager: { at: [730, -90], queues: [urgent], workMs: 300 }

steps:
  - id: noise
    spotlight: [logs, urgent, pager]
    tally: [pager]
    play:
      - { publish: app, key: [info, info, warning, error], everyMs: 700 }
    claims:
      - { count: { event: worked, client: pager }, is: 4 }

  - id: direct
    change:
      exchanges:
        logs: { type: direct }
      queues:
        urgent: { bind: { logs: error } }
    spotlight: [logs, urgent, pager]
    tally: [pager]
    play:
      - { publish: app, key: [info, info, warning, error], everyMs: 700 }
    claims:
      - { sequence: { event: worked, client: pager }, keys: [error] }
      - { count: { event: routed, ok: false }, is: 3 }

  - id: many-keys
    change:
      queues:
        routine: { at: [490, 90], bind: { logs: [info, warning] } }
      consumers:
        archive: { at: [730, 90], queues: [routine], workMs: 300 }
    spotlight: [logs, routine, archive]
    tally: [pager, archive]
    play:
      - { publish: app, key: [info, warning, error], everyMs: 900 }
    claims:
      - { sequence: { event: worked, client: archive }, keys: [info, warning] }
      - { sequence: { event: worked, client: pager }, keys: [error] }

  - id: same-key
    change:
      queues:
        routine: null
        bugs: { at: [490, 90], bind: { logs: error } }
      consumers:
        archive: null
        tracker: { at: [730, 90], queues: [bugs], workMs: 300 }
    spotlight: [logs, urgent, bugs, pager, tracker]
    tally: [pager, tracker]
    ask: { choices: [turns, three, two], answer: two }
    play:
      - { publish: app, key: [error, error, Error], everyMs: 1200 }
      - wait: 1800
    claims:
      - { sequence: { event: enqueued, queue: urgent }, keys: [error, error] }
      - { sequence: { event: enqueued, queue: bugs }, keys: [error, error] }
      - { count: { event: routed, key: Error, ok: false }, is: 1 }

  - id: no-wildcards
    change:
      queues:
        bugs: { bind: { logs: '*' } }
    spotlight: [logs, bugs, tracker]
    tally: [tracker]
    play:
      - { publish: app, key: [info, error, '*'], everyMs: 1200 }
    claims:
      - { sequence: { event: enqueued, queue: bugs }, keys: ['*'] }

  - id: night-shift
    lab:
      producers:
        app: *app
      exchanges:
        logs: { at: [180, 0], type: direct }
      queues:
        urgent: { at: [490, -90], bind: { logs: ERROR } }
        history: { at: [490, 90], bind: { logs: '*' } }
      consumers:
        pager: { at: [730, -90], queues: [urgent], workMs: 300 }
        archive: { at: [730, 90], queues: [history], workMs: 300 }
    goal:
      probes:
        - { publish: app, key: [info, error, warning], count: 2, everyMs: 600 }
      checks:
        paged: { each: { key: error }, has: { event: worked, client: pager, ok: true } }
        quiet: { each: { key: [info, warning] }, has: { event: received, client: pager }, times: 0 }
        archived: { each: { client: app }, has: { event: worked, client: archive, ok: true } }
      solution:
        queues:
          urgent: { bind: { logs: error } }
          history: { bind: { logs: [info, warning, error] } }
      alsoRight:
        - queues:
            urgent: { bind: { logs: error } }
            history: { bind: { logs: [info, warning] } }
            failures: { bind: { logs: error } }
          consumers:
            archive: { queues: [history, failures] }
        - exchanges:
            logs: { type: topic }
          queues:
            urgent: { bind: { logs: error } }
      wrong:
        - fails: quiet
          change:
            exchanges:
              logs: { type: fanout }
        # Reading the pager's queue takes errors away from it.
        - fails: paged
          change:
            queues:
              urgent: { bind: { logs: error } }
              history: { bind: { logs: [info, warning] } }
            consumers:
              archive: { queues: [history, urgent] }
        - fails: archived
          change:
            queues:
              urgent: { bind: { logs: error } }
              history: { bind: { logs: 'info,warning,error' } }

  - id: remember
