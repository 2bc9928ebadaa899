import { printJson } from '../../../formats/json';
import { exportDefinitions } from '../../definitions/export';
import { importDefinitions } from '../../definitions/import';
import { type Job, type OptionTypes, TIMEOUT, command, optional } from '../command';
import { EXIT, badArgument, invalid, mustGoThrough, tooFew } from '../failures';
import { tableIn } from '../json';

const FORMAT: OptionTypes = { format: ['json'] };
const STANDARD_STREAM = '-';

function checkFormat({ options }: Job): void {
  if ((options.get('format') ?? 'json') !== 'json')
    throw badArgument('Warren reads and writes definitions only as JSON');
}

function inputOf({ call, rest: [path] }: Job): string {
  if (call.input !== undefined) return call.input.replace(/^\ufeff/, '');
  throw path === undefined ? tooFew({}) : invalid(`Bad argument: File ${path} does not exist`, EXIT.data, { path });
}

export const definitions = {
  export_definitions: command({
    usage: `<file_path | "-"> [--format <json | erlang>] ${TIMEOUT}`,
    words: [[STANDARD_STREAM]],
    options: FORMAT,
    banner: (_, path) =>
      path === STANDARD_STREAM ? undefined : `Exporting definitions in JSON to a file at "${path}" ...`,
    run(job, path) {
      checkFormat(job);
      const text = printJson(exportDefinitions(job.world, job.node)).trimEnd();
      return path === STANDARD_STREAM ? { text, json: tableIn(text) } : { file: { path, text } };
    },
  }),
  import_definitions: command({
    usage: `<file_path> [--format <json | erlang>] [--skip-if-unchanged] ${TIMEOUT}`,
    rest: optional('text'),
    options: { ...FORMAT, 'skip-if-unchanged': 'flag' },
    changes: 'definitions',
    banner: ({ rest: [path] }) =>
      `Importing definitions in JSON from ${path === undefined ? 'standard input' : `a file at "${path}"`} ...`,
    run(job) {
      checkFormat(job);
      // RabbitMQ would only write a refusal to its log, which Warren does not have.
      mustGoThrough(() => importDefinitions(job.world, tableIn(inputOf(job))));
      return 'Successfully started definition import. This process is asynchronous and can take some time. Watch target node logs for completion.';
    },
  }),
};
