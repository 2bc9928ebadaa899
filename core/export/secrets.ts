import { type FieldValue, fieldOf, isList } from '../amqp/table';
import { isJsonObject } from '../control/json-values';
import type { Definitions } from '../lab/definitions';
import type { Lab } from '../lab/lab';
import { entriesIn, entryKey } from '../lab/sections';
import { isSame } from '../sim/same';

/**
 * `u:12/x@h` is a host with a port and a path, or a user with a password. To give a password away is the worse mistake,
 * so digits are a port only if they are like RabbitMQ's, or if a query or the URI's end comes before any `@`.
 */
const PORT = /\d?567\d[/?\s"]|\d*(?:\/[^?@]*)?\?\w+=|\d*(?:[/?\s][^@"]*)?(?:"|:\/\/)/;
/** A password whose `/` or `?` was not encoded reaches to the last `@`. */
const URI_PASSWORD = new RegExp(String.raw`(://[^:/?\s[]*):(?:[^/?\s]*|(?!${PORT.source}).*)@`, 'g');
/** The same where the scheme is missing or mistyped, as in `amqp//me:pw@host`. */
const MISTYPED_URI_PASSWORD = /((?:^|")(?![^"\s]*:\/\/)(?:amqps?:\/*)?[^:"\s]*):[^"\s]*@/g;
/** That of a client certificate's key. */
const QUERY_PASSWORD = /([?&]password=)[^&\s"]*/g;
/** As other plugins name them in their parameters. */
const SECRET_KEY = /(password|passphrase|secret|token)$/i;
/** The same in an Erlang term. A password that was put in place of its hash is `not_base64`; a placeholder may show. */
const SECRET_TERM = /(\{(?:<<"[\w.-]*(?:password|passphrase|secret|token)">>|not_base64),\s*<<")(?![$<{%]).*?(?=">>)/gi;
const URI_KEY = /ur[il]s?$/i;

export const MASK = '***';

const ACCOUNT_SECTIONS = new Set(['users', 'permissions', 'topic_permissions']);
const PARAMETER_SECTIONS = ['parameters', 'global_parameters'] as const;

export const isSecretKey = (key: string): boolean => SECRET_KEY.test(key);

/** For text that is shown, and may quote a URI or a setting. */
export const maskPasswords = (text: string): string =>
  text
    .replace(URI_PASSWORD, `$1:${MASK}@`)
    .replace(MISTYPED_URI_PASSWORD, `$1:${MASK}@`)
    .replace(QUERY_PASSWORD, `$1${MASK}`)
    .replace(SECRET_TERM, `$1${MASK}`);

/** `name` is that of the value's field. Only where it says so is a text without `://` taken for a URI. */
export function withoutPasswords(value: FieldValue, name = ''): FieldValue {
  if (typeof value === 'string') {
    const text = value.replace(URI_PASSWORD, '$1@').replace(QUERY_PASSWORD, '$1');
    return URI_KEY.test(name) ? text.replace(MISTYPED_URI_PASSWORD, '$1@') : text;
  }
  if (isList(value)) return value.map((item) => withoutPasswords(item, name));
  if (!isJsonObject(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !isSecretKey(key));
  return Object.fromEntries(kept.map(([key, field]) => [key, withoutPasswords(field, key)]));
}

/** Users go whole: importing one without a password would take that user's password away on the broker. */
export function withoutSecrets(lab: Lab): Lab {
  const kept = Object.entries(lab.definitions).filter(([section]) => !ACCOUNT_SECTIONS.has(section));
  const definitions = Object.fromEntries(kept) as Lab['definitions'];
  for (const section of PARAMETER_SECTIONS) {
    if (Array.isArray(definitions[section]))
      definitions[section] = entriesIn(definitions, section).map((entry) => withoutPasswords(entry));
  }
  return { ...lab, definitions, clients: lab.clients.map((client) => ({ ...client, user: undefined })) };
}

/** A password only ever goes back where all that stood with it is unchanged, so it never reaches another host. */
function restored(value: FieldValue, whole: FieldValue | undefined, name = ''): FieldValue {
  if (whole === undefined) return value;
  if (isSame(value, withoutPasswords(whole, name))) return whole;
  if (!isJsonObject(value) || !isJsonObject(whole)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, restored(field, fieldOf(whole, key), key)]),
  );
}

/** Gives parameters back the passwords that `withoutSecrets` would take from those of `source`. */
export function withPasswordsOf(source: Definitions, definitions: Definitions): Definitions {
  const sections = PARAMETER_SECTIONS.filter((section) => Array.isArray(definitions[section])).map((section) => {
    const whole = new Map(entriesIn(source, section).map((entry) => [entryKey(section, entry), entry]));
    const entries = entriesIn(definitions, section);
    return [section, entries.map((entry) => restored(entry, whole.get(entryKey(section, entry))))] as const;
  });
  return { ...definitions, ...Object.fromEntries(sections) };
}
