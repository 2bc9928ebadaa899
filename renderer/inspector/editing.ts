import type { ZodType } from 'zod';
import {
  type EditResult,
  type Edited,
  type ItemKey,
  type Lab,
  type Named,
  addOperatorPolicy,
  addPolicy,
  addUser,
  labSchema,
  replaceItem,
} from '../../core';
import { problemWith } from '../../core/present/fields/input';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';

/** Takes a changed item, or says why not. `unit` is that of the field that was typed in. */
export type Save = (changed: unknown, unit?: string) => string | undefined;

/** Lets through only what the schema accepts. */
export function checked<Item>(schema: ZodType<Item>, take: (changed: Item) => string | undefined): Save {
  return (changed, unit) => problemWith(t, schema, changed, unit) ?? take(changed as Item);
}

/** Makes an edit of the lab from what the schema accepts. */
export const saveEdit = <Item>(schema: ZodType<Item>, edit: (lab: Lab, changed: Item) => Lab): Save =>
  checked(schema, (changed) => {
    workspace.document.edit((lab) => edit(lab, changed));
    return undefined;
  });

export const saveLab: Save = saveEdit(labSchema, (_lab, changed) => changed);

export const saveItem = <Item extends Named>(schema: ZodType<Item>, item: Item): Save =>
  saveEdit(schema, (lab, changed) => replaceItem(lab, item, changed));

let rekeyed: { key: ItemKey; identity: ItemKey } | undefined;

/** Stays the same when an edit here gives the item another key, so that its form keeps the focus. */
export const identityOf = (key: ItemKey): ItemKey => (key === rekeyed?.key ? rekeyed.identity : key);

/** Makes an edit that may change the key of the selected item, and keeps that item selected. */
export function rekey(oldKey: ItemKey, result: EditResult): string | undefined {
  if ('problem' in result) return t(`canvas.problem.${result.problem}`);
  rekeyed = { key: result.key, identity: identityOf(oldKey) };
  workspace.document.edit(() => result.lab);
  selection.select([result.key]);
  return undefined;
}

function create(add: (lab: Lab, vhost: string) => Edited): void {
  const { lab, key } = add(workspace.lab, workspace.vhost);
  workspace.document.edit(() => lab);
  selection.select([key]);
}

export const createPolicy = (): void => create(addPolicy);
export const createOperatorPolicy = (): void => create(addOperatorPolicy);
export const createUser = (): void => create(addUser);
