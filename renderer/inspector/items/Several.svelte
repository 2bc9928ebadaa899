<script lang="ts">
  import { type ItemKey, refOf } from '../../../core';
  import { roleOf } from '../../../core/present/clients';
  import { wordName } from '../../../core/present/phrase';
  import { subjectOf } from '../../../core/present/subject';
  import { run } from '../../state/run.svelte';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Header from '../Header.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';

  const nameOf = (key: ItemKey): string => wordName(t, refOf(key)?.name ?? '');

  function describe(key: ItemKey): { name: string; kind?: string } {
    const subject = subjectOf(workspace.lab, run.topology.vhosts, key);
    const kind = subject && t(`inspector.kind.${subject.kind === 'client' ? roleOf(subject.item) : subject.kind}`);
    if (subject?.kind === 'binding') return { kind, name: `${subject.item.source} → ${subject.item.destination}` };
    if (subject?.kind === 'link') return { kind, name: `${nameOf(subject.link.from)} → ${nameOf(subject.link.to)}` };
    return { kind, name: nameOf(key) };
  }
</script>

<Header kind={t('inspector.several.title', { number: selection.keys.length })} deletable />
<p class="muted">{t('inspector.several.hint')}</p>
<LongList items={selection.keys}>
  {#snippet children(key)}
    {const { name, kind } = $derived(describe(key))}
    <ItemLink {key}>{name}</ItemLink>
    <span class="muted">{kind}</span>
  {/snippet}
</LongList>
