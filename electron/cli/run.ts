import {
  type Lab,
  MAX_BACKLOG,
  type RunReport,
  type Topology,
  bringToLife,
  createEngine,
  refOf,
  runLab,
} from '../../core';
import { formatDuration } from '../../core/present/units';
import { Failure } from './failure';
import { type SharedOptions, loadLab } from './input';

export interface RunOptions extends SharedOptions {
  for: number;
  seed?: number;
  json?: true;
}

const MAX_REFUSALS_SHOWN = 10;

/** The run goes ahead without what the broker refuses, as it does in the app, where that is drawn as a ghost. */
function warnOfRefusals(lab: Lab): void {
  let absent: Topology['absent'] = {};
  const engine = createEngine({ lessons: [], emit: ({ topology }) => (absent = topology?.absent ?? absent) });
  engine.send({ type: 'open', lab: { ...lab, clients: [] } });
  const refusals = Object.entries(absent).flatMap(([key, absence]) => {
    const ref = refOf(key);
    const item = ref ? `${ref.kind} ${JSON.stringify(ref.name)}` : 'a binding';
    return absence.why === 'refused' ? [`${item} is left out: ${absence.reason.trim().replace(/\n+/g, ': ')}`] : [];
  });
  const rest = refusals.splice(MAX_REFUSALS_SHOWN);
  for (const refusal of refusals) console.error(`warning: ${refusal}`);
  if (rest.length > 0) console.error(`warning: and ${rest.length} more.`);
}

function tabulate(report: RunReport): string {
  const rows = [
    [report.published, 'published'],
    [report.copies, 'copies, of which'],
    [report.processed, '  processed'],
    [report.waiting, '  waiting'],
    [report.deadLettered, '  dead-lettered'],
    [report.refused, '  refused'],
    [report.lost, '  lost'],
    [report.repeated, 'repeated deliveries'],
    [report.duplicated, 'duplicated'],
    [report.skipped, 'skipped as duplicates'],
    [report.reordered, 'out of order'],
  ] as const;
  const width = Math.max(...rows.map(([count]) => String(count).length));
  return [...rows.map(([count, word]) => `${String(count).padStart(width)}  ${word}`), `hash ${report.hash}`].join(
    '\n',
  );
}

export async function runFile(path: string, options: RunOptions): Promise<void> {
  const given = await loadLab(path, options);
  warnOfRefusals(given);
  const seeded = { ...given, seed: options.seed ?? given.seed };
  const lab = seeded.clients.length > 0 ? seeded : bringToLife(seeded);
  if (lab.clients.length === 0) console.error(`${path} has no clients, and no queue to make up traffic for.`);
  else if (lab !== seeded && !options.json) console.error(`${path} has no clients, so the traffic is made up.`);

  const report = runLab(lab, options.for);
  if (report.overfullAtMs !== undefined) {
    const backlog = `more than ${MAX_BACKLOG} messages were waiting`;
    throw new Failure(`After ${formatDuration(report.overfullAtMs)}, ${backlog}. Publish less, or run for less time.`);
  }
  const heading = `${formatDuration(options.for)} on the virtual clock, seed ${lab.seed}, profile ${lab.profile}`;
  console.log(options.json ? JSON.stringify(report) : `${heading}\n${tabulate(report)}`);
}
