import { describe, expect, test } from 'vitest';
import { ledgerView } from '../../core/insight/ledger-state';
import { continueStory } from '../../core/insight/story';
import { eventsAfter } from '../../core/insight/trace';
import { translator } from '../../core/present/language';
import { talliesOf, wordTally } from '../../core/present/ledger';
import { headerLines, propertyLines } from '../../core/present/message';
import { plainText } from '../../core/present/phrase';
import { tellStory, wordTraits } from '../../core/present/story';
import { binding, consumer, exchange, producer, queue, start } from '../run/labs';

const t = translator('en');

const storyOf = ({ run }) => continueStory(null, 1, eventsAfter(run.world.trace, 0));
const chaptersOf = (lab) => tellStory(t, storyOf(lab).events);
const lines = ({ steps }) => steps.map(({ text, details }) => [text, ...details].map(plainText).join(' / '));
const toX = (fields = {}) => producer({ targets: [{ exchange: 'x' }], ...fields });

describe('a story', () => {
  test('tells of a crash, the wait after it and the second delivery', () => {
    const lab = start({ clients: [producer(), consumer(), consumer({ name: 'd', autostart: false })] });
    lab.publish();
    lab.wait(50);
    expect(chaptersOf(lab)[0].steps.at(-1).heldBy).toEqual({ client: 'c', deliveryTag: 1 });
    expect(chaptersOf(lab)[0].steps.at(-1).atMs).toBe(lab.events('received')[0].atMs);
    lab.steer('c', 'crash');
    lab.wait(500);
    expect(chaptersOf(lab)[0].steps.at(-1).waitingSinceMs).toBe(50);
    lab.steer('d', 'start');
    lab.wait(500);
    const [chapter] = chaptersOf(lab);
    expect(lines(chapter)).toEqual([
      'p published it to the default exchange',
      'The default exchange found the queue named q',
      'q stored it / it did not have to wait',
      'c received it / the queue’s only consumer; 1 of 1 prefetch slots was free',
      'c crashed before finishing it / no ack was sent, so the broker still answers for it',
      'q took it back / the channel of c closed before an ack came / it waited there for 500 ms',
      'd received it, marked redelivered / the queue’s only consumer; 1 of 1 prefetch slots was free',
      'd processed it',
      'd acked it / q got the ack for it',
    ]);
    expect(chapter.steps.filter((step) => step.heldBy ?? step.waitingSinceMs)).toEqual([]);
  });

  test('gives each copy a chapter, which goes on through dead-lettering', () => {
    const dying = { 'x-message-ttl': 200, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'parked' };
    const lab = start({
      exchanges: [exchange('x', 'fanout')],
      queues: [queue('q'), queue('brief', dying), queue('parked')],
      bindings: [binding('x', 'q'), binding('x', 'brief')],
      clients: [toX({ persistent: true, confirms: true })],
    });
    lab.publish();
    lab.wait(1000);
    const chapters = chaptersOf(lab);
    expect(chapters.map((chapter) => chapter.queue).sort()).toEqual(['brief', 'q', undefined]);
    expect(lines(chapters.find((chapter) => chapter.queue === 'brief'))).toEqual([
      'brief stored it / its TTL runs out after 200 ms / it waited there for 200 ms',
      'brief dead-lettered it to the default exchange / expired in brief',
      'The default exchange found the queue named parked / with the routing key parked',
      'parked stored it',
    ]);
    const ids = chapters.flatMap(({ steps }) => steps.flatMap((step) => step.eventIds));
    expect(new Set(ids)).toEqual(new Set(storyOf(lab).events.map(({ id }) => id)));
    expect(wordTraits(t, storyOf(lab))).toEqual(['persistent', '9 bytes', 'confirmed']);
    const { properties } = storyOf(lab).message;
    expect(propertyLines(properties)).toEqual([{ name: 'delivery_mode', value: '2', depth: 0 }]);
    expect(headerLines(properties)).toContainEqual({ name: 'reason', value: '"expired"', depth: 2 });
  });

  test('follows a message to an alternate exchange and to its loss, as the ledger does', () => {
    const lab = start({
      exchanges: [exchange('x', 'direct', { arguments: { 'alternate-exchange': 'ae' } }), exchange('ae', 'fanout')],
      clients: [toX()],
    });
    lab.publish(2, { key: 'k' });
    lab.wait(100);
    expect(lines(chaptersOf(lab)[0]).slice(1)).toEqual([
      'x has no bindings',
      'ae has no bindings / the alternate exchange of x, which matched nothing',
      'x found no queue for it / it was not mandatory, so it is dropped and nobody is told',
    ]);
    const [tally] = talliesOf(ledgerView(lab.run.world.trace.ledger), 'lost');
    expect(plainText(wordTally(t, tally))).toBe('no route from x, and not mandatory; last key k');
  });
});

describe('a verdict', () => {
  const MARKS = { match: '+', miss: '-', unreached: '?' };

  function verdict(type, bound, draft) {
    const bindings = [{ ...binding('x', 'q'), ...bound }];
    const lab = start({ exchanges: [exchange('x', type)], bindings, clients: [toX()] });
    lab.publish(1, draft);
    lab.wait(100);
    const [{ chips, reasons }] = chaptersOf(lab)[0].steps[1].verdicts;
    return [chips.map(({ text, result }) => MARKS[result] + text).join(' '), ...reasons.map(plainText)];
  }

  test.each([
    ['topic', 'a.b.*', 'a.c.d', ['+a -b ?*', 'word 2 is c, not b']],
    ['topic', '#.z', 'a.b.c', ['+# -z', 'word 3 is c, not z']],
    ['topic', '*.#', 'a', ['+* +#', '* stands for a', '# stands for no word at all']],
    ['topic', 'a.*', 'a', ['+a -*', 'the key has no word left for *']],
    ['topic', 'a', 'a.b.c', ['+a', 'the key goes on with b.c, but the binding has ended']],
    ['topic', 'a*', 'ab', ['-a*', 'a wildcard must be a whole word, so a* is plain text and not ab']],
    ['topic', '', '', ['+""']],
    ['direct', 'a.*', 'a.b', ['-a.*', '* and # are wildcards only on a topic exchange']],
    ['direct', 'Red', 'red', ['-Red', 'the key is red, and case matters']],
    ['direct', 'red', 'red ', ['-red', 'the key is "red "']],
  ])('of a %s binding %j on the key %j', (type, pattern, key, expected) => {
    expect(verdict(type, { routing_key: pattern }, { key })).toEqual(expected);
  });

  test('of a headers binding goes header by header', () => {
    const wanted = { 'x-match': 'all', format: 'pdf', pages: '1', lang: 'en', 'x-tag': 1 };
    expect(verdict('headers', { arguments: wanted }, { headers: { format: 'pdf', pages: 1 } })).toEqual([
      '+format="pdf" -pages="1" -lang="en" ?x-tag=1',
      'every header must match',
      'pages is 1, not "1": the types differ',
      'the message has no header lang',
      'x-tag is ignored, as it starts with x-',
    ]);
  });
});
