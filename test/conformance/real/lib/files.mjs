// Reads and writes scenario files, one step per line.
import fs from 'node:fs';
import path from 'node:path';

/** Every *.json at or under `location`, as {file, scenarios}. */
export function readScenarioFiles(location) {
  if (!fs.statSync(location).isDirectory()) {
    const scenarios = JSON.parse(fs.readFileSync(location, 'utf8'));
    if (!Array.isArray(scenarios) || !scenarios.every((s) => s?.id && s.title && s.steps?.length > 0)) {
      throw new Error(`${location} is not a list of scenarios`);
    }
    return [{ file: location, scenarios }];
  }
  return fs
    .readdirSync(location, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || entry.name.endsWith('.json'))
    .map((entry) => entry.name)
    .sort()
    .flatMap((name) => readScenarioFiles(path.join(location, name)));
}

export function writeScenarioFile({ file, scenarios }) {
  const blocks = scenarios.map(({ steps, ...heading }) => {
    const lines = steps.map((step) => `  ${JSON.stringify(step)}`);
    return `${JSON.stringify(heading).slice(0, -1)},"steps":[\n${lines.join(',\n')}\n]}`;
  });
  fs.writeFileSync(file, `[\n${blocks.join(',\n')}\n]\n`);
}
