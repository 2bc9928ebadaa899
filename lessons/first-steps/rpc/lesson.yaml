order: 160
docs: tutorials/tutorial-six-python

lab:
  producers:
    web:
      at: [0, 0]
      queueAt: [430, 160]
      targets: [{ exchange: '', routingKey: quotes }]
      body: 'price of basket {n}?'
      rpc: { replyTo: exclusive, correlate: false }
  exchanges:
    '': { at: [190, 0] }
  queues:
    quotes: { at: [430, 0] }
  consumers:
    pricing-1: { at: [700, 0], queues: [quotes], reply: true, workMs: 800 }

steps:
  - id: call
    spotlight: [web, '', pricing-1]
    play:
      - publish: web
    claims:
      - { each: { client: web }, has: { event: published, client: pricing-1, exchange: '' } }
      - { each: { client: web }, has: { event: answered, client: web, ok: true } }

  - id: crossed
    change:
      consumers:
        pricing-1: { at: [700, -100] }
        pricing-2: { at: [700, 0], queues: [quotes], reply: true, workMs: 800 }
    spotlight: [web, pricing-1, pricing-2]
    play: &overlapping
      - { publish: web, body: 'price of the big basket?', headers: { work-ms: 3500 } }
      - wait: 600
      - { publish: web, body: 'price of the small basket?', headers: { work-ms: 500 } }
    claims:
      - { sequence: { event: answered }, bodies: ['re: price of the small basket?', 're: price of the big basket?'] }
      - { count: { event: answered, ok: false }, is: 2 }
      - { count: { event: [returned, closed] }, is: 0 }

  - id: correlation
    change:
      producers:
        web: { rpc: { replyTo: exclusive, correlate: true } }
    spotlight: [web, pricing-1, pricing-2]
    play: *overlapping
    claims:
      - { sequence: { event: answered }, bodies: ['re: price of the small basket?', 're: price of the big basket?'] }
      - { count: { event: answered, ok: true }, is: 2 }

  - id: client-gone
    spotlight: [web, '']
    ask: { choices: [reply-queue, requeued, nowhere], answer: nowhere }
    play:
      - { publish: web, headers: { work-ms: 2500 } }
      - wait: 2200
      - { client: web, do: stop }
      - wait: 3200
    claims:
      - { count: { event: deleted, why: owner-left }, is: 1 }
      - { count: { event: routed, ok: false }, is: 1 }
      - { count: { event: acked, queue: quotes }, is: 1 }
      - { count: { event: [answered, requeued, returned, closed] }, is: 0 }

  - id: direct
    change:
      producers:
        web: { at: [0, 130], rpc: { replyTo: direct } }
    spotlight: [web, '', pricing-1]
    play:
      - publish: web
    claims:
      - { each: { client: web }, has: { event: answered, client: web, ok: true } }
      - { count: { event: delivered, why: direct-reply }, is: 1 }
      - { sequence: { event: enqueued }, keys: [quotes] }

  - id: two-clients
    lab:
      paceMs: 200
      producers:
        web:
          at: [0, 0]
          targets: [{ exchange: '', routingKey: quotes }]
          body: 'web call {n}'
          rpc: { replyTo: named, replyQueue: replies, correlate: false }
        mobile:
          at: [0, 130]
          targets: [{ exchange: '', routingKey: quotes }]
          body: 'mobile call {n}'
          rpc: { replyTo: named, replyQueue: replies, correlate: false }
      exchanges:
        '': { at: [200, 0] }
      queues:
        quotes: { at: [440, 0] }
        replies: { at: [440, 170] }
      consumers:
        pricing-1: { at: [700, -100], queues: [quotes], reply: true, workMs: 200 }
        pricing-2: { at: [700, 0], queues: [quotes], reply: true, workMs: 200 }
    goal:
      probes:
        - { publish: web, body: slow call, headers: { work-ms: 3000 } }
        - wait: 300
        - { publish: web, body: quick call, headers: { work-ms: 200 }, count: 2, everyMs: 600 }
        - wait: 600
        - { publish: mobile, body: quick call, headers: { work-ms: 200 } }
        - wait: 2500
        - { publish: mobile, body: slow call, headers: { work-ms: 3000 } }
        - wait: 300
        - { publish: mobile, body: quick call, headers: { work-ms: 200 }, count: 2, everyMs: 600 }
        - wait: 600
        - { publish: web, body: quick call, headers: { work-ms: 200 } }
        - wait: 3000
      checks:
        web: { each: { client: web }, has: { event: answered, client: web, ok: true } }
        mobile: { each: { client: mobile }, has: { event: answered, client: mobile, ok: true } }
        quick: { each: { body: quick call }, has: { event: answered }, withinMs: 1000 }
      solution:
        producers:
          web: { queueAt: [440, 125], rpc: { replyTo: exclusive, correlate: true } }
          mobile: { queueAt: [440, 240], rpc: { replyTo: exclusive, correlate: true } }
        queues:
          replies: null
      alsoRight:
        - producers:
            web: { rpc: { replyTo: direct, correlate: true } }
            mobile: { rpc: { replyTo: named, replyQueue: replies, correlate: true } }
      wrong:
        # An id tells a client that a reply is not its own, but does not get it to its owner.
        - fails: web
          change:
            producers:
              web: { rpc: { replyTo: named, replyQueue: replies, correlate: true } }
              mobile: { rpc: { replyTo: named, replyQueue: replies, correlate: true } }
        - fails: mobile
          change:
            producers:
              web: { rpc: { replyTo: exclusive, correlate: false } }
              mobile: { rpc: { replyTo: exclusive, correlate: false } }
        # One server keeps the replies in order, by making every call wait for the slowest.
        - fails: quick
          change:
            producers:
              web: { rpc: { replyTo: exclusive, correlate: false } }
              mobile: { rpc: { replyTo: exclusive, correlate: false } }
            consumers:
              pricing-2: { queues: [] }

  - id: remember
