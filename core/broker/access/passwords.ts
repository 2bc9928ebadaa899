import { md5 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { type Chance, drawIndex } from '../../sim/chance';

const DIGESTS = {
  rabbit_password_hashing_sha256: sha256,
  rabbit_password_hashing_sha512: sha512,
  rabbit_password_hashing_md5: md5,
};

export type HashingAlgorithm = keyof typeof DIGESTS;

export const DEFAULT_HASHING: HashingAlgorithm = 'rabbit_password_hashing_sha256';
export const SALT_BYTES = 4;

const isHashingAlgorithm = (name: string): name is HashingAlgorithm => Object.hasOwn(DIGESTS, name);

export const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);

export const drawSalt = (chance: Chance): Uint8Array =>
  Uint8Array.from({ length: SALT_BYTES }, () => drawIndex(chance, 256));

/** RabbitMQ's form: the salt, then the digest of salt and password, in Base64. */
export function hashPassword(password: string, salt: Uint8Array, algorithm = DEFAULT_HASHING): string {
  const digest = DIGESTS[algorithm](concatBytes(salt, utf8ToBytes(password)));
  return fromUint8Array(concatBytes(salt, digest));
}

/** A blank password never fits, and nor does any under an algorithm that RabbitMQ does not ship. */
export function fitsHash(password: string, hash: string, algorithm: string): boolean {
  if (password === '' || !isHashingAlgorithm(algorithm) || !isBase64(hash)) return false;
  const salt = toUint8Array(hash).subarray(0, SALT_BYTES);
  return hashPassword(password, salt, algorithm) === hash;
}
