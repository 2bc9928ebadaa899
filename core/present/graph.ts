import { linkOf } from '../edits/links';
import type { ItemKey } from '../lab/keys';

/** The item whose settings make an edge that is not a binding. */
export function ownerOf(edgeKey: ItemKey): ItemKey | undefined {
  const link = linkOf(edgeKey);
  if (!link) return undefined;
  return link.kind === 'consume' || link.kind === 'subscription' || link.kind === 'implicit' ? link.to : link.from;
}
