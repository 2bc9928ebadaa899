<script lang="ts">
  import { splitName } from '../../core/present/cluster/faces';

  const { name }: { name: string } = $props();

  const [head, tail] = $derived(splitName(name));
</script>

<span class="name"><span class="head">{head}</span>{tail}</span>

<style>
  .name {
    display: flex;
    min-width: 0;
    overflow: hidden;
    white-space: pre;
  }

  .head {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
