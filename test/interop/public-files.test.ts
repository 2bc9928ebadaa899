import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { writeDefinitions } from '../../core/formats';
import { opened } from '../formats/files';
import { HAS_PUBLIC_FILES, PUBLIC_FILES, publicFile } from './public-files';

describe.runIf(HAS_PUBLIC_FILES)("other projects' definitions", () => {
  test.each(PUBLIC_FILES)('%s opens, and all that it holds comes out again', (name) => {
    const { lab, warnings } = opened(publicFile(name));
    const original = parse(new TextDecoder().decode(publicFile(name)));
    delete original.rabbitmq_definition_format;
    expect(warnings).toEqual([]);
    expect(JSON.parse(writeDefinitions(lab))).toMatchObject(original);
  });
});
