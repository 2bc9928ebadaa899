import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import * as en from '../core/present/wording/en';
import * as zhCN from '../core/present/wording/zh-CN';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const exists = (path: string) => existsSync(join(ROOT, path));
const found = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1]);
const pagesIn = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

const MANUAL = pagesIn('docs');
const PAGES = ['README.md', 'README.zh-CN.md', ...MANUAL, ...pagesIn('examples'), ...pagesIn('test')];

const markdown = new MarkdownIt();
const BLOCKS = new Map(PAGES.map((page) => [page, markdown.parse(read(page), {})]));

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  BLOCKS.get(page)
    .filter((_, index, blocks) => blocks[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );

const linksOf = (page: string) =>
  BLOCKS.get(page)
    .flatMap(({ children }) => children ?? [])
    .map((token) => String(token.attrGet('href') ?? token.attrGet('src') ?? ''))
    .filter((link) => link !== '' && !link.startsWith('https:'))
    .map((link) => {
      const [file, anchor] = decodeURI(link).split('#');
      return { link, anchor, path: file ? relative(ROOT, join(ROOT, dirname(page), file)) : page };
    });

test('links lead to files and headings that exist', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(({ path, anchor }) => !exists(path) || (anchor && !anchorsOf(path).includes(anchor)))
      .map(({ link }) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the paths and npm scripts that are named exist', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const missing = PAGES.flatMap((page) =>
    [
      ...found(read(page), /[` ]((?:core|electron|renderer|test|\.ci)\/[\w./-]*\w)/g).filter((path) => !exists(path)),
      ...found(read(page), /npm run (?:-s )?([\w:]+)/g).filter((script) => !(script in scripts)),
    ].map((name) => `${page}: ${name}`),
  );
  expect(missing).toEqual([]);
});

test.each(['README.md', 'README.zh-CN.md'])('%s lists every page of the manual', (readme) => {
  expect(linksOf(readme).map(({ path }) => path)).toEqual(expect.arrayContaining(MANUAL));
});

test('the architecture names every folder of the core and of the hosts', () => {
  const folders = ['core', 'electron'].flatMap((top) =>
    readdirSync(join(ROOT, top), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${top}/${name}`),
  );
  expect(folders.filter((folder) => !read('docs/architecture.md').includes(`\`${folder}\``))).toEqual([]);
});

test.each([
  ['docs/guide.md', en],
  ['docs/guide.zh-CN.md', zhCN],
])('what %s has in bold is a label in the window', (guide, wording) => {
  const textsOf = (table) => (typeof table === 'string' ? [table] : Object.values(table).flatMap(textsOf));
  const labels = new Set(textsOf(wording));
  const named = found(read(guide), /\*\*(.+?)\*\*/g).flatMap((path) => path.split(' → '));
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((label) => !labels.has(label))).toEqual([]);
});
