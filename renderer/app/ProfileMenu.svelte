<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { handlesPartitions } from '../../core/present/fields/profile';
  import Menu from '../parts/Menu.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { profileActions } from './profile-actions';

  const { lab } = $derived(workspace);
</script>

<Menu class="button quiet" actions={profileActions()}>
  RabbitMQ {lab.profile}
  {#if handlesPartitions(lab) && lab.nodes.length > 1}<span class="mono muted">{lab.partitionHandling}</span>{/if}
  <ChevronDown size={14} />
</Menu>
