import type { Entry } from '../entry';
import type { Step } from '../queue-type';
import { type Mirror, type ToLeader, type ToMirror, report } from './state';

const byCopyId = (entries: readonly Entry[]): Map<number, Entry> =>
  new Map(entries.map((entry) => [entry.copyId, entry]));

export const createMirror = (entries: readonly Entry[] = []): Mirror => ({
  is: 'mirror',
  leader: undefined,
  term: undefined,
  entries: byCopyId(entries),
  missing: new Set(),
  confirms: [],
});

export const isSynchronised = ({ leader, missing }: Mirror): boolean => leader !== undefined && missing.size === 0;

/** It keeps what it has in common with its new leader. */
function follow(mirror: Mirror, leader: string, { term, copyIds, confirms }: ToMirror & { type: 'follow' }): void {
  const kept = new Set(copyIds);
  for (const copyId of mirror.entries.keys()) if (!kept.has(copyId)) mirror.entries.delete(copyId);
  mirror.leader = leader;
  mirror.term = term;
  mirror.missing = new Set(copyIds.filter((copyId) => !mirror.entries.has(copyId)));
  mirror.confirms = [...confirms];
}

function takeBatch(mirror: Mirror, leader: string, news: ToMirror & { type: 'batch' }, step: Step): void {
  const { batch, added, removed, confirms } = news;
  for (const entry of added) mirror.entries.set(entry.copyId, entry);
  for (const copyId of removed) if (!mirror.entries.delete(copyId)) mirror.missing.delete(copyId);
  mirror.confirms.push(...confirms);
  const messageId = added.at(-1)?.envelope.message.id;
  if (messageId === undefined) return;
  const body: ToLeader = { type: 'answer', batch };
  step.effects.push({ type: 'peer', node: leader, body, shown: { kind: 'mirrored', index: undefined, messageId } });
}

export function hearLeader(mirror: Mirror, leader: string, news: ToMirror, step: Step): void {
  if (news.type !== 'follow' && leader !== mirror.leader) return;
  const wasSynchronised = isSynchronised(mirror);
  if (news.type === 'follow') follow(mirror, leader, news);
  else if (news.type === 'batch') takeBatch(mirror, leader, news, step);
  else if (news.type === 'confirmed') mirror.confirms = mirror.confirms.filter(({ batch }) => batch > news.batch);
  else if (news.type === 'sync') {
    for (const entry of news.entries) mirror.entries.set(entry.copyId, entry);
    mirror.missing.clear();
  }
  if (!isSynchronised(mirror)) return;
  if (!wasSynchronised) report(step, step.node, 'synchronised');
  const body: ToLeader = { type: 'synchronised' };
  if (!wasSynchronised || news.type === 'follow') step.effects.push({ type: 'peer', node: leader, body });
}
