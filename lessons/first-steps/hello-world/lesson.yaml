order: 110
docs: tutorials/tutorial-one-python

lab:
  paceMs: 600
  producers:
    signup: { at: [0, 0], targets: [{ exchange: '', routingKey: hello }], body: 'Hello, user {n}' }
  exchanges:
    '': { at: [190, 0] }
  queues:
    hello: { at: [430, 0] }
  consumers:
    mailer: { at: [680, 0], queues: [hello], workMs: 800 }

steps:
  - id: first-message
    spotlight: [signup, '', hello, mailer]
    play:
      - publish: signup
    claims:
      - { each: { client: signup }, has: { event: enqueued, queue: hello } }
      - { each: { client: signup }, has: { event: worked, client: mailer, ok: true } }

  - id: exchange
    spotlight: [signup, '', hello]
    play:
      - publish: signup
    claims:
      - { count: { event: routed, exchange: '', key: hello, ok: true }, is: 1 }
      - { count: { event: enqueued, queue: hello }, is: 1 }

  - id: offline
    spotlight: [hello, mailer]
    play:
      - { client: mailer, do: stop }
      - wait: 600
      - { publish: signup, count: 3, everyMs: 600 }
    claims:
      - { count: { event: enqueued, queue: hello }, is: 3 }
      - { count: { event: delivered }, is: 0 }
      - { ledger: waiting, is: 3 }

  - id: back-online
    continues: true
    spotlight: [hello, mailer]
    tally: [mailer]
    play:
      - { client: mailer, do: start }
    claims:
      - { count: { event: acked, queue: hello }, is: 3 }
      - { sequence: { event: worked, client: mailer }, bodies: ['Hello, user 1', 'Hello, user 2', 'Hello, user 3'] }

  - id: no-queue
    lab:
      paceMs: 600
      producers:
        signup: { at: [0, 0], targets: [{ exchange: '', routingKey: hello }], body: 'Hello, user {n}' }
      exchanges:
        '': { at: [190, 0] }
      consumers:
        mailer: { at: [680, 0], workMs: 800 }
    spotlight: [signup, '', hello]
    ask: { choices: [kept, error, dropped], answer: dropped }
    play:
      - publish: signup
      - wait: 2000
      - change:
          queues:
            hello: { at: [430, 0] }
          consumers:
            mailer: { queues: [hello] }
      - wait: 2000
    claims:
      - { count: { event: routed, ok: false }, is: 1 }
      - { count: { event: subscribed, client: mailer }, is: 1 }
      - { count: { event: received }, is: 0 }
      - { count: { event: [returned, closed] }, is: 0 }
      - { ledger: lost, is: 1 }

  - id: receipts
    lab:
      producers:
        shop: { at: [0, 0], body: 'receipt {n}' }
      exchanges:
        '': { at: [190, 0] }
      consumers:
        printer: { at: [680, 0], workMs: 500 }
    goal:
      probes:
        - { client: printer, do: stop }
        - { publish: shop, count: 5, everyMs: 400 }
        - wait: 3000
        - { client: printer, do: start }
      checks:
        arrive: { each: { client: shop }, has: { event: worked, client: printer, ok: true }, inOrder: true }
      solution:
        producers:
          shop: { targets: [{ exchange: '', routingKey: receipts }] }
        queues:
          receipts: { at: [430, 0] }
        consumers:
          printer: { queues: [receipts] }
      alsoRight:
        - producers:
            shop: { targets: [{ exchange: sales }] }
          exchanges:
            sales: { type: fanout }
          queues:
            待打印: { bind: { sales: '' } }
          consumers:
            printer: { queues: [待打印], ack: auto }
      wrong:
        # A queue of the consumer's own goes offline with it.
        - fails: arrive
          change:
            producers:
              shop: { targets: [{ exchange: sales }] }
            exchanges:
              sales: { type: fanout }
            consumers:
              printer: { subscriptions: [{ exchange: sales }] }
        - fails: arrive
          change:
            producers:
              shop: { targets: [{ exchange: '', routingKey: receipt }] }
            queues:
              receipts: {}
            consumers:
              printer: { queues: [receipts] }

  - id: remember
