// The window is held to the same lab by test/e2e/screens.spec.ts.
import ELK from 'elkjs/lib/elk.bundled.js';
import { expect, test } from 'vitest';
import { readLab } from '../../core';
import { writeCsv } from '../../core/present/csv';
import { translator } from '../../core/present/language';
import { drawPicture } from '../../core/present/picture';
import { MARKUP } from './dice';
import { markupLab } from './markup-lab';

function pictureWith(text) {
  const { lab } = readLab(new TextEncoder().encode(JSON.stringify(markupLab(text))));
  return drawPicture(lab, { theme: 'light', t: translator('en'), elk: (graph) => new ELK().layout(graph) });
}

/** The names of its elements and their attributes. */
const vocabularyOf = (svg) => new Set(svg.match(/<[^>]*>/g).flatMap((tag) => tag.match(/^<\/?[^\s/>]+|[\w-]+(?==")/g)));

test('markup in every name, key and note stays text in the SVG', async () => {
  const plain = vocabularyOf(await pictureWith('x'.repeat(MARKUP.length)));
  // A long name is cut short, so each kind of markup has to come first once.
  for (const text of [MARKUP, '"><a b="', '<!--]]>&']) {
    const svg = await pictureWith(text);
    expect([...vocabularyOf(svg)].filter((word) => !plain.has(word))).toEqual([]);
    expect(svg).not.toMatch(/&(?!amp;|lt;|gt;|quot;)/);
    if (text === MARKUP) expect(svg).toContain('&lt;script&gt;throw 2&lt;/script&gt;&amp;amp;');
  }
});

test('markup, a formula and a line break each stay in one cell of a CSV', () => {
  expect(writeCsv([['<a b="c">,', '=1+1', 'a\r\nb']])).toBe('\ufeff"<a b=""c"">,","\'=1+1","a\r\nb"\r\n');
});
