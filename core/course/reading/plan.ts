import { type Document, LineCounter, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { excessesOf } from '../limits';
import { type Plan, planSchema } from '../schema/lesson';
import { PLAN_FILE } from '../source';
import type { Locate, Path } from './problem';
import { problemsIn, wordIssue } from './schema-problems';
import { type Slip, doubtfulSlipsIn, fatalSlipIn } from './yaml-slips';

/** More would bury the first, and each takes a search of the file. */
const MAX_PROBLEMS = 20;

export interface ReadPlan {
  plan: Plan;
  locate: Locate;
  /** Likely slips of the keyboard, which may explain why the lesson does not play as it should. */
  doubts: string[];
}

/** The plan, or why there is none. */
export function readPlan(text: string): ReadPlan | { problems: string[] } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const at = ({ offset, problem }: Slip): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${PLAN_FILE}:${line}:${col}: ${problem}`;
  };
  const locate: Locate = ([path, problem]) =>
    at({ offset: offsetOf(document, path), problem: path.length > 0 ? `${path.join('.')}: ${problem}` : problem });

  let written: unknown;
  let doubts: string[];
  // The library throws on what is nested too deep, on aliases that expand too far, and on a merge of what is no table.
  try {
    doubts = doubtfulSlipsIn(document).slice(0, MAX_PROBLEMS).map(at);
    const slip = fatalSlipIn(document);
    if (slip) return { problems: [...doubts, at(slip)] };
    written = document.toJS();
  } catch (error) {
    return { problems: [`${PLAN_FILE}: ${(error as Error).message}`] };
  }

  const { data: plan, error } = planSchema.safeParse(written, { error: wordIssue });
  const problems = plan ? excessesOf(plan) : problemsIn(error.issues);
  if (plan && problems.length === 0) return { plan, locate, doubts };
  return { problems: [...doubts, ...problems.slice(0, MAX_PROBLEMS).map(locate)] };
}

/** A field is shown at its name, and one that is missing at whatever lacks it. */
function offsetOf(document: Document, path: Path): number {
  let offset = 0;
  let node: unknown = document.contents;
  for (const part of path) {
    // A single value may stand for a list of one.
    if (part === 0 && !isSeq(node)) continue;
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part) : undefined;
    node = isSeq(node) ? node.get(part, true) : pair?.value;
    const shown = pair?.key ?? node;
    if (!isNode(shown)) break;
    offset = shown.range?.[0] ?? offset;
  }
  return offset;
}
