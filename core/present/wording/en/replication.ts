export const replication = {
  logged: {
    text: '{{node}} wrote {{message}} to the log of {{queue}}',
    why: 'as entry {{index}}, which counts only once a majority has it',
  },
  copied: '{{node}} sent a copy to {{to}}',
  carried: '{{node}} sent {{to}} a copy of message {{id}} in {{queue}}',
  carriedEntry: '{{node}} sent {{to}} message {{id}}, which is entry {{index}} in the log of {{queue}}',
  numbering: 'a log also has entries for acks and other commands, so this is not a message’s number',
  committed: {
    text: '{{queue}} committed {{message}}',
    why: '{{held}} of {{members}} members have entry {{index}} on disk',
  },
  overwritten: {
    text: '{{node}} removed {{message}} from its log of {{queue}}',
    why: 'entry {{index}} was never committed, and the new leader’s log counts',
  },
  resent: {
    text: '{{node}} sent {{message}} to {{to}} again',
    why: 'it had heard of no commit; {{queue}} takes the message only once',
  },
  role: {
    'pre-candidate': {
      text: '{{node}} asked whether it could lead {{queue}}',
      why: 'it knows of no leader; a pre-vote leaves the term at {{term}}',
    },
    candidate: { text: '{{node}} stood for election in {{queue}}', why: 'for term {{term}}' },
    leader: { text: '{{node}} became the leader of {{queue}}', why: 'in term {{term}}' },
    follower: { text: '{{node}} became a follower in {{queue}}', why: 'in term {{term}}' },
  },
  member: {
    added: '{{queue}} gained a member on {{node}}',
    removed: '{{queue}} gave up its member on {{node}}',
    refused: '{{queue}} refused the change on {{node}}',
  },
  refusal: {
    'not-replicated': 'only a quorum queue or a stream has members',
    'no-majority': 'it takes a leader that can reach a majority of the members',
    'out-of-reach': 'the leader cannot reach {{node}}',
    'not-a-member': 'it has no member there',
    'last-member': 'the last member cannot be removed',
  },
  signal: {
    append: '{{node}} sent {{to}} the log of {{queue}} up to entry {{index}}',
    appended: '{{node}} told {{to}} that it has {{queue}} up to entry {{index}}',
    snapshot: '{{node}} sent {{to}} a snapshot of {{queue}} at entry {{index}}',
    mirrored: '{{node}} told {{to}} that its mirror of {{queue}} has the message',
    'pre-vote': '{{node}} asked whether {{to}} would vote for it in {{queue}}',
    'pre-vote-granted': '{{node}} would vote for {{to}} in {{queue}}',
    'request-vote': '{{node}} asked {{to}} for its vote in {{queue}}',
    'vote-granted': '{{node}} voted for {{to}} in {{queue}}',
    'vote-refused': '{{node}} refused {{to}} its vote in {{queue}}',
  },
};
