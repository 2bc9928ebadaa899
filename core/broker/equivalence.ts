import { type AmqpError, type Refusal, preconditionFailed } from '../amqp/errors';
import { type FieldTable, type FieldValue, bareValue, fieldOf, isSameValue, wireType } from '../amqp/table';
import { fieldTerm } from './terms';

// Declaring what already exists succeeds only if the two declarations are equivalent.

const inequivalent = (resource: string, name: string, received: string, current: string): AmqpError =>
  preconditionFailed(`inequivalent arg '${name}' for ${resource}: received ${received} but current is ${current}`);

export const checkSameField = <Value extends string | boolean>(
  resource: string,
  name: string,
  received: Value,
  current: Value,
): Refusal => (received === current ? undefined : inequivalent(resource, name, `'${received}'`, `'${current}'`));

function quote(value: FieldValue): string {
  const bare = bareValue(value);
  return `'${typeof bare === 'string' ? bare : fieldTerm(value)}'`;
}

const quoteWithType = (value: FieldValue | undefined): string =>
  value === undefined ? 'none' : `the value ${quote(value)} of type '${wireType(value)}'`;

function checkSameArgument(resource: string, name: string, received?: FieldValue, current?: FieldValue): Refusal {
  if (received === current) return undefined;
  if (received === undefined || current === undefined) {
    return inequivalent(resource, name, quoteWithType(received), quoteWithType(current));
  }
  return isSameValue(received, current) ? undefined : inequivalent(resource, name, quote(received), quote(current));
}

export function checkSameArguments(
  resource: string,
  names: readonly string[],
  received: FieldTable,
  current: FieldTable,
): Refusal {
  return names
    .map((name) => checkSameArgument(resource, name, fieldOf(received, name), fieldOf(current, name)))
    .find(Boolean);
}
