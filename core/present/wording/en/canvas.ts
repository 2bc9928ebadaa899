export const canvas = {
  label: 'Canvas',
  kind: { producer: 'Producer', exchange: 'Exchange', queue: 'Queue', consumer: 'Consumer', note: 'Note' },
  problem: {
    empty: 'It needs a name.',
    taken: 'That name is already taken.',
    'too-long': 'AMQP allows at most 255 bytes here.',
    reserved: 'Names that start with “amq.” are reserved for the broker.',
    'not-in-lab': 'The lab does not declare this. It belongs to the broker or to one connection, or it is missing.',
    'already-linked': 'That link already exists.',
    'default-exchange':
      'The default exchange cannot be bound (ACCESS_REFUSED). It already reaches every queue, by the queue’s name.',
    'internal-exchange':
      'Clients cannot publish to an internal exchange (ACCESS_REFUSED). Bind another exchange to it instead.',
    'queue-to-queue':
      'A queue cannot feed another queue. Link it to an exchange to send its dead letters on, or put a consumer between them.',
    'client-to-client': 'Clients never talk to each other directly. Put a queue between them.',
    'into-producer': 'A producer only publishes. Draw the link from the producer, or link this to a consumer.',
    'stream-dead-letter': 'A stream keeps its messages, so it cannot have a dead-letter exchange.',
    'other-vhost': 'Nothing can be linked across virtual hosts.',
    itself: 'A link needs two different ends.',
    note: 'Notes are for people: no message goes through them.',
  },
} as const;
