import { asTable } from '../../broker/validation';
import type { SectionName } from '../../export/order';
import { valueAt } from '../../formats/json';
import { type ImportProblem, placeholderIn, warning } from '../problem';
import type { Rehearsal, Taken } from '../rehearsal';
import { ofUser, ofVhost } from './access';
import { omissions, overwritings, passedOver } from './outcomes';
import { misspeltFields, misspeltSections } from './spelling';
import { ofBinding, ofExchange, ofParameter, ofPolicy, ofQueue } from './topology';

const OF_SECTION: Partial<Record<SectionName, (taken: Taken, rehearsal: Rehearsal) => Generator<ImportProblem>>> = {
  users: ofUser,
  vhosts: ofVhost,
  exchanges: ofExchange,
  policies: ofPolicy,
  parameters: ofParameter,
  queues: ofQueue,
  bindings: ofBinding,
};

/** Where a thing is named, and not at each mention of it. Topic permissions have `{username}` and the like for real. */
function* placeholders({ entry, path }: Taken): Generator<ImportProblem> {
  const settings = Object.keys(asTable(entry.value) ?? {}).map((key) => ['value', key]);
  for (const field of [['name'], ['password'], ...settings]) {
    const word = placeholderIn(valueAt(entry, field));
    if (word !== undefined) yield warning('placeholder-kept', [...path, ...field], { word });
  }
}

/** What RabbitMQ takes without a word, and then does other than the file's author meant. */
export function* silentMistakes(rehearsal: Rehearsal): Generator<ImportProblem> {
  yield* passedOver(rehearsal);
  yield* misspeltSections(rehearsal.importing.file);
  yield* overwritings(rehearsal);
  for (const taken of rehearsal.taken) {
    yield* omissions(taken);
    if (taken.omission) continue;
    yield* placeholders(taken);
    yield* misspeltFields(taken);
    yield* OF_SECTION[taken.section]?.(taken, rehearsal) ?? [];
  }
}
