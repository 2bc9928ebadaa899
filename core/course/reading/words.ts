import MarkdownIt from 'markdown-it';
import type { Plan, Step } from '../schema/lesson';
import type { StepWords } from '../views';

export interface Words {
  title: string;
  summary: string;
  /** In the order of the plan's steps. */
  steps: StepWords[];
}

/** A heading, and the Markdown between it and the next. */
interface Section {
  heading: string;
  line: number;
  text: string;
  children: Section[];
}

type Complain = (line: number, problem: string) => void;

const STEP_ID = /[{｛]\s*[#＃]([^{}｛｝]*)[}｝]$/;
/** Chinese is typed without spaces, or with wide ones, and Markdown then sees no heading. */
const CRAMPED_HEADING = /(?<![\s\S])#(?=[^# ])|^#{2,3}(?=[^# \t\r\n])/gm;

const markdown = new MarkdownIt();

/** Reads one language's file, which must have exactly the texts that the plan calls for. */
export function readWords(text: string, plan: Plan, complain: Complain): Words {
  const [top, ...others] = outline(text, complain);
  if (!top) {
    complain(1, 'The file must begin with the title, as "# Title"');
    return { title: '', summary: '', steps: [] };
  }
  for (const { line } of others) complain(line, 'Only the title has a single #');
  const parts = partsOf(top, (heading) => STEP_ID.exec(heading)?.[1]?.trim() ?? heading, complain);
  const steps = plan.steps.flatMap((step) => {
    const section = parts.take(step.id);
    if (!section) complain(top.line, `The step "## Its title {#${step.id}}" is missing`);
    return section ? [readStep(section, step, complain)] : [];
  });
  parts.refuseRest();
  return { title: top.heading, summary: textOf(top, complain), steps };
}

/** `Choice: A` is `choice a`. */
const partName = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s:]+/g, ' ')
    .trim();

function readStep(section: Section, { play, ask, goal }: Step, complain: Complain): StepWords {
  const parts = partsOf(section, partName, complain);
  const optional = (heading: string): string | undefined => {
    const part = parts.take(heading);
    return part && textOf(part, complain);
  };
  const required = (heading: string): string => {
    const text = optional(heading);
    if (text === undefined) complain(section.line, `"### ${heading}" is missing under "${section.heading}"`);
    return text ?? '';
  };
  const explained = (heading: string): [string, string] => {
    const [first = '', ...rest] = required(heading).split(/\n\s*\n/);
    if (first && rest.length === 0)
      complain(section.line, `"### ${heading}" needs a second paragraph, which explains it, after an empty line`);
    return [first, rest.join('\n\n')];
  };
  const beliefs: [string, string][] = [];
  while (play && parts.has('belief')) beliefs.push(explained('belief'));
  const hints = goal ? [required('hint')] : [];
  while ((goal ?? ask) && parts.has('hint')) hints.push(required('hint'));

  const words = {
    title: section.heading.replace(STEP_ID, '').trim(),
    text: textOf(section, complain),
    button: play && !ask ? optional('button') : undefined,
    question: ask && required('question'),
    choices: (ask?.choices ?? []).map((id) => {
      const [label, explanation] = explained(`choice ${id}`);
      return { id, label, explanation };
    }),
    checks: Object.keys(goal?.checks ?? {}).map((id) => ({ id, text: required(`check ${id}`) })),
    hints,
    solution: goal && required('solution'),
    after: (play ?? goal) && optional('after'),
    beliefs: beliefs.map(([belief, truth]) => ({ belief, truth })),
  };
  parts.refuseRest();
  return words;
}

function textOf({ heading, line, text }: Section, complain: Complain): string {
  if (text === '') complain(line, `There is no text under "${heading}"`);
  return text;
}

interface Parts {
  has(name: string): boolean;
  take(name: string): Section | undefined;
  refuseRest(): void;
}

/** Hands out each subsection once, so that those which nothing asked for are noticed. */
function partsOf({ children }: Section, nameOf: (heading: string) => string, complain: Complain): Parts {
  const left = [...children];
  const indexOf = (name: string): number => left.findIndex(({ heading }) => nameOf(heading) === name);
  return {
    has: (name) => indexOf(name) >= 0,
    take: (name) => (indexOf(name) >= 0 ? left.splice(indexOf(name), 1)[0] : undefined),
    refuseRest() {
      for (const { heading, line } of left) complain(line, `Nothing in lesson.yaml calls for "${heading}"`);
    },
  };
}

/** The headings of the first three levels, as a tree. */
function outline(text: string, complain: Complain): Section[] {
  const lines = text.split(/\r\n?|\n/);
  const headings = markdown
    .parse(text.replace(CRAMPED_HEADING, '$& '), {})
    .flatMap(({ type, tag, level, map }, index, tokens) => {
      const depth = Number(tag.slice(1));
      if (type !== 'heading_open' || level > 0 || depth > 3 || !map) return [];
      return [{ depth, start: map[0], end: map[1], heading: tokens[index + 1]?.content ?? '' }];
    });
  const root: Pick<Section, 'children'> = { children: [] };
  const open = [root];
  headings.forEach(({ depth, start, end, heading }, index) => {
    const body = lines.slice(end, headings[index + 1]?.start).join('\n');
    const section = { heading, line: start + 1, text: body.trim(), children: [] };
    const parent = open[depth - 1];
    if (parent) {
      parent.children.push(section);
      open.splice(depth, Infinity, section);
    } else complain(section.line, `"${heading}" has no heading of the level above it`);
  });
  return root.children;
}
