import { DEFAULT_HASHING, SALT_BYTES } from '../../broker/access/passwords';
import { isQueueTypeName } from '../../broker/queues/types';
import { asTable } from '../../broker/validation';
import { findVhost } from '../../control/definitions/entries/importing';
import { defaultHashingOf } from '../../control/definitions/entries/users';
import { type ImportProblem, warning } from '../problem';
import type { Rehearsal, Taken } from '../rehearsal';

const HASHING_BY_DIGEST_BYTES = new Map([
  [16, 'rabbit_password_hashing_md5'],
  [32, 'rabbit_password_hashing_sha256'],
  [64, 'rabbit_password_hashing_sha512'],
]);

export function* ofUser({ given, entry, path }: Taken, { importing }: Rehearsal): Generator<ImportProblem> {
  const { password_hash: hash, hashing_algorithm: named = defaultHashingOf(importing.file) ?? DEFAULT_HASHING } = entry;
  const name = typeof entry.name === 'string' ? entry.name : '';
  if (!('password' in given || 'password_hash' in given)) yield warning('no-password', path, { name });
  // An empty hash is how RabbitMQ exports a user who logs in by certificate.
  if (typeof hash !== 'string' || hash === '') return;
  const fitting = HASHING_BY_DIGEST_BYTES.get(atob(hash).length - SALT_BYTES);
  if (fitting !== named)
    yield warning('other-hash', [...path, 'password_hash'], { name, word: typeof named === 'string' ? named : '' });
}

export function* ofVhost({ entry, path }: Taken, { importing }: Rehearsal): Generator<ImportProblem> {
  const { name, default_queue_type: type, limits } = entry;
  const vhost = findVhost(importing, name);
  if (isQueueTypeName(type) && type !== vhost?.defaultQueueType) {
    const word = 'default_queue_type';
    yield warning('misplaced', [...path, word], { word, wanted: `metadata.${word}` });
  }
  const isSet = (key: string): boolean => Object.hasOwn(vhost?.limits ?? {}, key);
  if (!Object.keys(asTable(limits) ?? {}).every(isSet)) yield warning('ignored-limits', [...path, 'limits']);
}
