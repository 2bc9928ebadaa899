<script lang="ts">
  import { colourOf } from '../../core/present/colours';

  /** As on the canvas, a message that waits is solid and an unacked one hollow. */
  const { routingKey, hollow }: { routingKey: string; hollow?: boolean } = $props();
</script>

<span class={{ hollow }} style:color={colourOf(routingKey)}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 13px;
    height: 9px;
    border: 1.5px solid;
    border-radius: 3px;
    background: currentColor;
  }

  .hollow {
    background: none;
  }
</style>
