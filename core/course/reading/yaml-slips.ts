import { type Document, type ErrorCode, type Node, isScalar, isSeq, visit } from 'yaml';

export interface Slip {
  offset: number;
  problem: string;
}

const LAYOUT = 'Indent each line like its neighbours, with ": " after its name, and close every bracket and quote';

/** What to do about the library's complaints, which speak of YAML's grammar. */
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Use spaces',
  DUPLICATE_KEY: 'Give the field once, with a list if it has several values',
  BAD_INDENT: `${LAYOUT}. Put a # in quotes`,
  MISSING_CHAR: LAYOUT,
  BLOCK_AS_IMPLICIT_KEY: `${LAYOUT}. Put text that has ": " in quotes`,
  MULTILINE_IMPLICIT_KEY: LAYOUT,
};

/** What a Chinese keyboard or a word processor types in place of YAML's punctuation. */
const LOOKALIKES = new Map(
  Object.entries({
    '：': 'a plain colon and a space',
    '，': 'a plain comma',
    '、': 'a plain comma',
    '【': '[',
    '】': ']',
    '｛': '{',
    '｝': '}',
    '‘': 'straight quotes',
    '“': 'straight quotes',
  }),
);
/** After Chinese, such a mark is most likely part of a text. */
const LOOKALIKE = /^[‘“]|(?<!\p{Script=Han})[：，、【】｛｝]/u;

const slipAt = ({ range }: Node, problem: string): Slip => ({ offset: range?.[0] ?? 0, problem });

/** Why the file is no YAML, or else the first alias or merge that no lesson can be made of. */
export function fatalSlipIn(document: Document): Slip | undefined {
  const [error] = document.errors;
  if (error) return { offset: error.pos[0], problem: [error.message, REMEDIES[error.code] ?? []].flat().join('. ') };
  const anchored = new Map<string | undefined, Node>();
  const slips: Slip[] = [];
  visit(document, {
    Value: (_, node) => void anchored.set(node.anchor, node),
    Alias(_, node, path) {
      const { source } = node;
      const target = anchored.get(source);
      // To YAML, an unquoted `*.error` is an alias.
      if (!target) slips.push(slipAt(node, `There is no anchor "${source}". Put a pattern with * in quotes`));
      else if (path.includes(target)) slips.push(slipAt(node, `"${source}" is used inside itself`));
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || key.source !== '<<' || key.type !== 'PLAIN' || !isScalar(value)) return;
      slips.push(slipAt(key, '"<<" takes an alias, as in "<<: *defaults"'));
    },
  });
  return slips[0];
}

/** Text that was probably meant as punctuation. It may be meant as it is, so it is only told beside a real mistake. */
export function doubtfulSlipsIn(document: Document): Slip[] {
  const slips: Slip[] = [];
  visit(document, {
    Scalar(role, node, path) {
      const doubt = node.type === 'PLAIN' && doubtAbout(node.source ?? '', role === 'key', isSeq(path.at(-1)));
      if (doubt) slips.push(slipAt(node, doubt));
    },
  });
  return slips;
}

function doubtAbout(text: string, isKey: boolean, isListed: boolean): string | undefined {
  if (/^\s/.test(text)) return 'This is a wide or non-breaking space, which YAML takes for text. Use plain spaces';
  const mark = LOOKALIKE.exec(text)?.[0] ?? (isListed ? /[，、]/.exec(text)?.[0] : undefined);
  if (mark) return `YAML takes ${mark} for text. As punctuation, type ${LOOKALIKES.get(mark)}`;
  return isKey && /^[\w-]+:\S/.test(text) ? 'A colon needs a space after it' : undefined;
}
