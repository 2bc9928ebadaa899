import { test } from 'vitest';
import { expectTranscript } from './group';

const THREE = `found a b c
  > a leads term 1
  run`;

test('a group of one commits at once, and leads again as soon as it restarts', () => {
  expectTranscript(`
    found a
    > a leads term 1
    propose a x
    kill a
    start a
    > a leads term 2
    show a
    > a leader 2: · x ·
  `);
});

test('an entry is committed once a majority has it, and the followers hear of that a hop later', () => {
  expectTranscript(`${THREE}
    kill c
    propose a x
    run 1
    show a b
    > a leader 1: · (x)
    > b follower 1: · (x)
    run 1
    show a b
    > a leader 1: · x
    > b follower 1: · (x)
    run 1
    show b
    > b follower 1: · x
  `);
});

test('a leader without a majority goes on leading, and commits when one is back', () => {
  expectTranscript(`${THREE}
    kill b c
    propose a x
    run
    show a
    > a leader 1: · (x)
    start b
    run
    show a b
    > a leader 1: · x
    > b follower 1: · x
  `);
});

test('only a member that has every committed entry can be elected', () => {
  expectTranscript(`${THREE}
    kill b
    propose a x
    run
    kill a
    start b
    run
    > c leads term 2
    show b
    > b follower 2: · x ·
  `);
});

test('what a leader took on the minority side makes way for the log of the majority', () => {
  expectTranscript(`${THREE}
    cut a
    propose a x y
    run
    > c leads term 2
    propose c z
    run
    show a c
    > a leader 1: · (x) (y)
    > c leader 2: · · z
    heal
    run
    > a drops x,y
    show a
    > a follower 2: · · z
  `);
});

test('a new leader commits what the old one left with it', () => {
  expectTranscript(`${THREE}
    kill c
    propose a x
    run 1
    kill a
    start c
    run
    > b leads term 2
    show c
    > c follower 2: · x ·
  `);
});

test('a member that is cut off, or wrong about its leader, raises no term', () => {
  expectTranscript(`${THREE}
    cut c
    run
    heal
    run
    mislead b a
    run 5000
    show a b c
    > a leader 1: ·
    > b pre-candidate 1: ·
    > c follower 1: ·
  `);
});

test('a member that is further behind than the log goes back is sent a snapshot', () => {
  expectTranscript(`${THREE}
    kill c
    propose a ${Array.from({ length: 300 }, (_, n) => `m${n}`).join(' ')}
    run
    start c
    run
    > a sends c a snapshot
    propose a x
    run
    count c
    > c has applied 301
  `);
});

test('a member that is added gets the whole log, and counts towards the majority at once', () => {
  expectTranscript(`
    found a
    > a leads term 1
    propose a x
    add a b
    show a
    > a leader 1: · x (a+b)
    run
    show b
    > b follower 1: · x a+b
  `);
});

test('removing a dead member shrinks the majority', () => {
  expectTranscript(`${THREE}
    kill c
    remove a c
    run
    kill b
    remove a b
    propose a x
    show a
    > a leader 1: · a+b a x
  `);
});

test('a leader hands over without a timeout, and loses nothing that it had begun', () => {
  expectTranscript(`${THREE}
    propose a x
    hand-over a c
    run 3
    > c leads term 2
    run
    show a
    > a follower 2: · x ·
  `);
});
