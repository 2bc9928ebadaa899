import { type Node, findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { FileProblem, JsonPath } from './problem';

/** Gives a problem that has only a JSON path its line and column. The text is parsed again at most once. */
export function locator(text: string): (problem: FileProblem) => FileProblem {
  let tree: Node | undefined;
  return (problem) => {
    if (problem.path === undefined || problem.line !== undefined) return problem;
    tree ??= parseTree(text, [], { allowTrailingComma: true });
    const lines = text.slice(0, tree && nearestNode(tree, problem.path).offset).split(/\r\n?|\n/);
    return { ...problem, line: lines.length, column: (lines.at(-1) ?? '').length + 1 };
  };
}

/** A field that is missing is shown at the object that lacks it. */
const nearestNode = (tree: Node, path: JsonPath): Node =>
  findNodeAtLocation(tree, [...path]) ?? nearestNode(tree, path.slice(0, -1));
