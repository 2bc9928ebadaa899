import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { writeDefinitions } from '../../core/formats';
import { bringToLife } from '../../core/life';
import { opened } from '../formats/files';
import { NO_HARM, play } from '../life/play';
import { HAS_PUBLIC_FILES, PUBLIC_FILES, publicFile } from './public-files';

describe.runIf(HAS_PUBLIC_FILES)("other projects' definitions", () => {
  test.each(PUBLIC_FILES)('%s opens, and all that it holds comes out again', (name) => {
    const { lab, warnings } = opened(publicFile(name));
    const original = parse(new TextDecoder().decode(publicFile(name)));
    delete original.rabbitmq_definition_format;
    expect(warnings).toEqual([]);
    expect(JSON.parse(writeDefinitions(lab))).toMatchObject(original);
  });

  test.each(PUBLIC_FILES)('%s comes to life, and loses nothing', (name) => {
    const { run, events, totals } = play(bringToLife(opened(publicFile(name)).lab));
    // A shovel or a link asks passively at its start, and declares what the 404 says is missing.
    const isProbe = ({ client, atMs, replyCode }) =>
      run.world.relays.byName.has(client) && atMs === 0 && replyCode === 404;
    expect(events('closed').filter((event) => !isProbe(event))).toEqual([]);
    expect(totals).toMatchObject(NO_HARM);
    expect(totals.processed > 0).toBe(events('declared').some(({ kind }) => kind === 'queue'));
    expect(totals.waiting).toBeLessThanOrEqual(totals.copies / 10);
  });
});
