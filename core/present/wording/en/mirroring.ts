export const mirroring = {
  profile: { choose: 'Behave as RabbitMQ {{version}}' },
  handling: {
    ignore: {
      label: 'In a partition, both sides go on (ignore)',
      help: 'Both sides go on, and stay apart until you restart one. That side loses what its mirrored queues took meanwhile.',
    },
    pause_minority: {
      label: 'In a partition, the minority stops (pause_minority)',
      help: 'A node that can reach no more than half of the cluster stops itself, and starts again when it reaches more.',
    },
    autoheal: {
      label: 'After a partition, one side restarts (autoheal)',
      help: 'Both sides go on. On healing, the side with fewer clients restarts, and loses what its mirrored queues took meanwhile.',
    },
  },
  mirror: {
    added: { text: '{{queue}} gained a mirror on {{node}}', why: 'it starts empty, and gets each new message' },
    removed: {
      text: '{{queue}} gave up its replica on {{node}}',
      why: 'the node is gone, or the policy leaves it out',
    },
    synchronised: {
      text: 'The mirror of {{queue}} on {{node}} is synchronised',
      why: 'it has all that the leader has',
    },
    promoted: {
      text: 'The mirror on {{node}} became the leader of {{queue}}',
      why: 'it cannot know what was delivered, so it marks every message redelivered',
    },
    'promoted-unsynchronised': {
      text: 'An unsynchronised mirror on {{node}} became the leader of {{queue}}',
      why: 'the queue goes on without the messages that came before this mirror did',
    },
    'not-promoted': {
      text: 'The mirror on {{node}} did not take over {{queue}}',
      why: 'it is not synchronised, so the queue is down until its leader is back',
    },
  },
  revived: {
    text: 'Another leader of {{queue}} still had {{message}}',
    why: 'it never heard that the message had left the queue',
  },
  split: {
    paused: { text: '{{node}} paused itself', why: 'pause_minority: it can reach no more than half of the cluster' },
    apart: {
      text: '{{node}} is still partitioned',
      why: 'each side has gone on by itself, and one of them must restart to rejoin the other',
    },
    lost: { text: '{{node}} must restart', why: 'autoheal keeps the side with the most clients, then the most nodes' },
    rejoined: { text: '{{node}} rejoined the other side', why: 'it takes that side’s definitions and drops its own' },
  },
};
