import { Document, visit } from 'yaml';
import { withoutSecrets } from '../../export/secrets';
import type { Lab } from '../../lab/lab';
import { type Language, translator } from '../../present/language';
import { AFTER_WARRENS_OWN } from '../schema/lesson';
import { type LessonText, PLAN_FILE, wordsFile } from '../source';
import { JSON_SCHEMA_FILE } from './json-schema';
import { labAsChange } from './lab-as-change';

const DRAFT_TRACK = 'my-lessons';
/** How deep in the plan a table or a list is written on one line: the fields of an item, and an action. */
const FLOW_DEPTH = 7;

/** A lesson that opens on this lab and plays one message through it, for a teacher to go on with. */
export function draftLesson(lab: Lab, id: string, language: Language): LessonText {
  const t = translator(language);
  const sender = lab.clients.find((client) => client.kind === 'producer' && client.targets.length > 0)?.name;
  const watching = sender !== undefined && {
    id: 'watch',
    spotlight: [sender],
    play: [{ publish: sender }],
    claims: [{ count: { event: 'published', client: sender }, is: { min: 1 } }],
  };
  const parameters = withoutSecrets(lab).definitions.parameters;
  const opening = labAsChange({ ...lab, definitions: { ...lab.definitions, parameters } });
  const steps = [{ id: 'situation' }, ...(watching ? [watching] : [])];

  const plan = new Document({ order: AFTER_WARRENS_OWN, lab: opening, steps }, { aliasDuplicateObjects: false });
  plan.commentBefore = ` yaml-language-server: $schema=../../${JSON_SCHEMA_FILE}`;
  visit(plan, {
    Collection(_, node, path) {
      node.flow = path.length >= FLOW_DEPTH;
    },
  });
  const words = [
    `# ${id}`,
    t('course.draft.summary'),
    `## ${t('course.draft.situation')} {#situation}`,
    t('course.draft.situationText'),
    ...(watching ? [`## ${t('course.draft.watch')} {#watch}`, t('course.draft.watchText')] : []),
  ];
  const files = {
    [PLAN_FILE]: plan.toString({ lineWidth: 120, singleQuote: true }),
    [wordsFile(language)]: `${words.join('\n\n')}\n`,
  };
  return { track: DRAFT_TRACK, id, files };
}
