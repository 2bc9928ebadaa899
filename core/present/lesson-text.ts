import MarkdownIt from 'markdown-it';

// A lesson may come from anyone: its text runs no script, loads nothing and leads nowhere.
const markdown = new MarkdownIt({ html: false }).disable(['image', 'link', 'autolink']);

/** HTML for a lesson's Markdown. `inline` leaves out the paragraph around it. */
export const renderLessonText = (text: string, { inline = false } = {}): string =>
  inline ? markdown.renderInline(text) : markdown.render(text);
