import { type Document, LineCounter, type Node, isMap, isNode, isScalar, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { type Plan, planSchema } from '../schema/lesson';
import { PLAN_FILE } from '../source';

export type Path = readonly PropertyKey[];
/** Words a problem with the file, line and column of a place in the plan. */
export type Locate = (path: Path, problem: string) => string;

type Issue = z.core.$ZodIssue;
type Slip = { node: Node; problem: string };

export function readPlan(text: string, problems: string[]): { plan: Plan; locate: Locate } | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number, problem: string): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${PLAN_FILE}:${line}:${col}: ${problem}`;
  };
  const locate: Locate = (path, problem) =>
    at(offsetOf(document, path), path.length > 0 ? `${path.join('.')}: ${problem}` : problem);

  const [syntaxError] = document.errors;
  if (syntaxError) {
    problems.push(at(syntaxError.pos[0], syntaxError.message));
    return undefined;
  }
  const slip = slipIn(document);
  if (slip) {
    problems.push(at(slip.node.range?.[0] ?? 0, slip.problem));
    return undefined;
  }
  const written = resolved(document, problems);
  const result = written && planSchema.safeParse(written.value);
  if (result?.success) return { plan: result.data, locate };
  problems.push(...(result?.error.issues ?? []).flatMap(plainest).map(({ path, message }) => locate(path, message)));
  return undefined;
}

/** The library resolves aliases and merges last, and throws if they expand too far or merge what is no table. */
function resolved(document: Document, problems: string[]): { value: unknown } | undefined {
  try {
    return { value: document.toJS() };
  } catch (error) {
    problems.push(`${PLAN_FILE}: ${(error as Error).message}`);
    return undefined;
  }
}

/** The first alias or merge that is good YAML, and that no lesson can be made of. */
function slipIn(document: Document): Slip | undefined {
  const anchored = new Map<string | undefined, Node>();
  const slips: Slip[] = [];
  visit(document, {
    Value: (_, node) => void anchored.set(node.anchor, node),
    Alias(_, node, path) {
      const { source } = node;
      const target = anchored.get(source);
      // To YAML, an unquoted `*.error` is an alias.
      if (!target) slips.push({ node, problem: `There is no anchor "${source}". Put a pattern with * in quotes` });
      else if (path.includes(target)) slips.push({ node, problem: `"${source}" is used inside itself` });
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || key.source !== '<<' || key.type !== 'PLAIN' || !isScalar(value)) return;
      slips.push({ node: key, problem: '"<<" takes an alias, as in "<<: *defaults"' });
    },
  });
  return slips[0];
}

/** Of the forms that an action or a check can take, reports only on the one that the author came nearest to. */
function plainest(issue: Issue): Pick<Issue, 'path' | 'message'>[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...issue.path, key], message: 'Unknown field' }));
  }
  if (issue.code !== 'invalid_union') return [issue];
  const [nearest = [issue]] = issue.errors.toSorted((a, b) => strayKeyCount(a) - strayKeyCount(b));
  return nearest.flatMap(plainest).map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

const strayKeyCount = (issues: Issue[]): number =>
  issues.flatMap((issue) => (issue.code === 'unrecognized_keys' && issue.path.length === 0 ? issue.keys : [])).length;

/** A field is shown at its name, and one that is missing at whatever lacks it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
