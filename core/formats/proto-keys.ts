import { type JsonObject, isObject } from './json';

// zod drops an unknown key named `__proto__`. So in the objects that it rebuilds, that key and its look-alikes carry
// one more underscore for as long as they are in a lab. Tables and unknown values pass through zod untouched.

const SECTIONS = new Set(['vhosts', 'policies', 'queues', 'exchanges', 'bindings']);
const PROTO_KEY = /^__proto__+$/;

export const hideProtoKeys = (definitions: JsonObject): JsonObject => renameProtoKeys(definitions, (key) => `${key}_`);

export const showProtoKeys = (definitions: JsonObject): JsonObject =>
  renameProtoKeys(definitions, (key) => key.slice(0, -1));

function renameProtoKeys(object: JsonObject, rename: (key: string) => string): JsonObject {
  const renamed = (value: unknown): unknown => (isObject(value) ? renameProtoKeys(value, rename) : value);
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => {
      if (PROTO_KEY.test(key)) return [rename(key), value];
      if (SECTIONS.has(key) && Array.isArray(value)) return [key, value.map(renamed)];
      return [key, key === 'metadata' ? renamed(value) : value];
    }),
  );
}
