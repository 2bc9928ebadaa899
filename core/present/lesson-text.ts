import MarkdownIt from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { type TermId, findTerms } from './glossary';
import type { Language } from './language';

// A lesson may come from anyone: its text runs no script, loads nothing and leads nowhere.
const markdown = new MarkdownIt({ html: false }).disable(['image', 'link', 'autolink']).use(cjkFriendly);
const { escapeHtml } = markdown.utils;

/** Code that is longer than this, such as a command, would not fit the panel on one line. */
const MAX_UNBROKEN_CODE = 28;

markdown.renderer.rules.code_inline = (tokens, index) => {
  const content = tokens[index]?.content ?? '';
  return `<code${content.length > MAX_UNBROKEN_CODE ? ' class="long"' : ''}>${escapeHtml(content)}</code>`;
};

interface Options {
  /** Leaves out the paragraph around it. */
  inline?: boolean;
  /** Marks the first mention of each of the glossary's terms in this language. */
  termsIn?: Language | undefined;
}

/** HTML for a lesson's Markdown. */
export function renderLessonText(text: string, { inline = false, termsIn }: Options = {}): string {
  const seen = new Set<TermId>();
  markdown.renderer.rules.text = (tokens, index) => {
    const content = tokens[index]?.content ?? '';
    if (!termsIn) return escapeHtml(content);
    return findTerms(content, termsIn, seen, tokens[index - 1]?.type === 'strong_open')
      .map(({ text, term }) =>
        term ? `<span tabindex="0" data-term="${term}">${escapeHtml(text)}</span>` : escapeHtml(text),
      )
      .join('');
  };
  return inline ? markdown.renderInline(text) : markdown.render(text);
}
