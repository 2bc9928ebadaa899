import { expect } from 'vitest';
import { addMember, handOver, propose, removeMember } from '../../../core/cluster/raft/leader';
import { entriesFrom, takeCommitted } from '../../../core/cluster/raft/log';
import * as Raft from '../../../core/cluster/raft/raft';
import { createAgenda } from '../../../core/sim/agenda';
import { createChance } from '../../../core/sim/chance';
import { nextTask, schedule } from '../../../core/sim/clock';

const wordOf = ({ type, command, members }) => command ?? (type === 'members' ? members.join('+') : '·');

/** Raft by itself, replicating a list of words over a network on which a hop takes 1 ms. */
class Group {
  clock = { nowMs: 0, paceMs: 1, agenda: createAgenda(), causeId: 0 };
  chance = createChance(1);
  disks = new Map();
  running = new Map();
  apart = new Set();
  seen = [];

  linked = (a, b) => this.running.has(a) && this.running.has(b) && this.apart.has(a) === this.apart.has(b);

  act(id, action) {
    const raft = this.running.get(id);
    if (!raft) return;
    const { clock, chance } = this;
    const turn = { nowMs: clock.nowMs, paceMs: 1, chance, outputs: [] };
    action(raft, turn);
    for (let entry; (entry = takeCommitted(raft));) {
      if (entry.content.type === 'command') raft.disk.machine.push(entry.content.command);
    }
    for (const { type, to, message, atMs, role, term, entries } of turn.outputs) {
      if (type === 'wake') schedule(clock, atMs, { id });
      if (type === 'send' && this.linked(id, to)) schedule(clock, clock.nowMs + 1, { id: to, from: id, message });
      if (message?.type === 'snapshot') this.seen.push(`${id} sends ${to} a snapshot`);
      if (role === 'leader') this.seen.push(`${id} leads term ${term}`);
      if (type === 'truncated') this.seen.push(`${id} drops ${entries.map(({ content }) => wordOf(content))}`);
    }
  }

  /** Makes a change to the network, and tells both ends of each link that it breaks or mends. */
  rewire(change) {
    const pairs = [...this.disks.keys()].flatMap((a) => [...this.disks.keys()].map((b) => [a, b]));
    const before = pairs.map(([a, b]) => this.linked(a, b));
    change();
    pairs.forEach(([a, b], at) => {
      const tell = this.linked(a, b) ? Raft.regainPeer : Raft.losePeer;
      if (a !== b && !(before[at] && this.linked(a, b))) this.act(a, (raft, turn) => tell(raft, b, turn));
    });
  }

  open(id, founders) {
    const start = { index: 0, term: 0, membership: { index: 0, members: founders }, machine: [] };
    if (founders) this.disks.set(id, Raft.createDurable(id, start));
    this.running.set(id, Raft.openRaft(this.disks.get(id)));
  }

  commands = {
    found: (...ids) => {
      for (const id of ids) this.open(id, ids);
      for (const id of ids) this.act(id, (raft, turn) => Raft.found(raft, ids[0], turn));
    },
    propose: (id, ...words) => {
      for (const command of words) this.act(id, (raft, turn) => propose(raft, { type: 'command', command }, turn));
    },
    add: (leader, id) => {
      this.open(id, []);
      this.act(leader, (raft, turn) => addMember(raft, id, turn));
    },
    remove: (leader, id) => this.act(leader, (raft, turn) => removeMember(raft, id, turn)),
    'hand-over': (leader, id) => this.act(leader, (raft, turn) => handOver(raft, id, turn)),
    kill: (...ids) => this.rewire(() => ids.forEach((id) => this.running.delete(id))),
    start: (id) => {
      this.rewire(() => this.open(id));
      this.act(id, Raft.resume);
    },
    cut: (...ids) => this.rewire(() => (this.apart = new Set(ids))),
    heal: () => this.commands.cut(),
    /** It is told that a peer is gone, which is not so. */
    mislead: (id, peer) => this.act(id, (raft, turn) => Raft.losePeer(raft, peer, turn)),
    /** With no time given, until the agenda is empty. */
    run: (ms = Infinity) => {
      const untilMs = this.clock.nowMs + Number(ms);
      for (let task; (task = nextTask(this.clock, untilMs));) {
        const { id, from, message } = task;
        if (!message) this.act(id, Raft.wake);
        else if (this.linked(from, id)) this.act(id, (raft, turn) => Raft.receive(raft, from, message, turn));
      }
    },
    /** `·` is a leader's first entry, and what is in brackets is not committed. */
    show: (...ids) => {
      for (const { disk, role, commitIndex } of ids.map((id) => this.running.get(id))) {
        const words = entriesFrom(disk, 1).map(({ index, content }) =>
          index > commitIndex ? `(${wordOf(content)})` : wordOf(content),
        );
        this.seen.push(`${disk.id} ${role} ${disk.term}: ${words.join(' ')}`);
      }
    },
    count: (id) => this.seen.push(`${id} has applied ${this.disks.get(id).machine.length}`),
  };
}

/** Plays the commands. The lines that start with `>` must be all that the command above them causes. */
export function expectTranscript(text) {
  const group = new Group();
  const lines = text.trim().split(/\s*\n\s*/);
  const played = lines
    .filter((line) => !line.startsWith('>'))
    .flatMap((line) => {
      const [command, ...words] = line.split(' ');
      if (command !== '#') group.commands[command](...words);
      return [line, ...group.seen.splice(0).map((seen) => `> ${seen}`)];
    });
  expect(played.join('\n')).toBe(lines.join('\n'));
}
