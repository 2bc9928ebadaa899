import { expect } from 'vitest';
import { replyTo } from '../../core/engine/questions';
import { abridgedTrace } from '../../core/insight/trace';
import { LANGUAGES, translator } from '../../core/present/language';
import { plainText } from '../../core/present/phrase';
import { wordReason } from '../../core/present/why';

/** Through JSON, as every host sends it. */
export function ask({ run }, name, params) {
  const reply = JSON.parse(JSON.stringify(replyTo({ type: 'ask', id: 1, name, params }, run, run)));
  if ('refusal' in reply) throw new Error(reply.refusal);
  return reply.answer;
}

const t = translator('en');

/** The causes that an answer gives, each with the type of the event that it links to. */
export function why(lab, wonder) {
  const reasons = ask(lab, 'why', wonder);
  for (const reason of reasons) {
    for (const language of LANGUAGES) {
      expect(plainText(wordReason(translator(language), reason).text)).not.toMatch(/\{\{|undefined|why\./);
    }
  }
  return reasons.map(({ because, event }) => (event ? `${because} < ${event.type ?? event}` : because));
}

export const sentences = (lab, wonder) =>
  ask(lab, 'why', wonder).map((reason) => plainText(wordReason(t, reason).text));

export const THREE_NODES = [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` }));
export const QUORUM = { 'x-queue-type': 'quorum' };
export const strike = (lab, number, action) => lab.input({ type: 'node', node: `rabbit@node${number}`, action });

/** Lets the events so far fall out of the trace. */
export const forget = ({ run }) => (run.world.trace = abridgedTrace(run.world.trace, 0));
